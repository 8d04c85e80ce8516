import { z } from 'zod';
import { caseless, quoted } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { counted } from '../../../lib/wording.ts';
import { withdrawalsFor } from '../rules/actions/withdraw.ts';
import type { Design } from '../rules/ships/design.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { checkFleet, dockPoints, fleetCost } from '../rules/ships/fleet-limits.ts';
import { type Refit, refitted } from '../rules/ships/refits.ts';
import { OFFICERS } from '../rules/ships/ship.ts';
import type { Content, Navy } from './stock.ts';

/** A fleet as its player keeps it: by ids, so that it follows its navy's designs. */
export const rosterSchema = z.object({
  name: z.string(),
  navy: z.string(),
  ships: z.array(
    z.object({
      design: z.string(),
      name: z.string().nullable(),
      officer: z.enum(OFFICERS).nullable(),
      refits: z.array(z.string()),
    }),
  ),
});
export type Roster = z.infer<typeof rosterSchema>;
export type RosterShip = Roster['ships'][number];

export function rosterOf({ name, navy, ships }: Fleet): Roster {
  return { name, navy: navy.id, ships: ships.map((ship) => ({ ...ship, design: ship.design.id })) };
}

/** A navy that is uploaded again may spell its id in another case. */
export function rosterNavy({ navies }: Content, { navy }: Roster): Navy | undefined {
  return navies.find(({ id }) => caseless(id) === caseless(navy));
}

export function refitsOf({ refits }: Content, ids: readonly string[]): Refit[] {
  return ids.flatMap((id) => refits.find((refit) => refit.id === id) ?? []);
}

export function shipDesign(content: Content, navy: Navy, ship: RosterShip): Design | Refusal {
  const design = navy.designs.find(({ id }) => caseless(id) === caseless(ship.design));
  return design
    ? refitted(design, refitsOf(content, ship.refits))
    : new Refusal('no-design', `${navy.name} no longer has the design ${quoted(ship.design)}. Remove that ship.`);
}

/** The one judgement of a fleet, for the builder, files and the command line. */
export interface Verdict {
  /** The ships that could be built. It may fight only if there are no problems. */
  fleet: Fleet;
  points: number;
  dockPoints: number;
  problems: string[];
  warnings: string[];
}

export function muster(roster: Roster, content: Content): Verdict {
  const navy = rosterNavy(content, roster);
  const { id, name, hull } = navy ?? { id: roster.navy, name: roster.navy, hull: 'line' };
  const fleet: Fleet = { name: roster.name, navy: { id, name, hull }, ships: [] };
  if (!navy) {
    const problems = [`This server no longer has the navy ${quoted(id)}. A GM can upload it again.`];
    return { fleet, points: 0, dockPoints: 0, problems, warnings: [] };
  }
  const problems: string[] = [];
  for (const [index, ship] of roster.ships.entries()) {
    const design = shipDesign(content, navy, ship);
    if (design instanceof Refusal) problems.push(`Ship ${index + 1}: ${design.message}`);
    else fleet.ships.push({ ...ship, design });
  }
  const refusal = checkFleet(fleet, content.numbers);
  if (refusal) problems.push(refusal.message);
  const jumpers = fleet.ships.filter(({ design }) => design.jump).length;
  const stranded = fleet.ships.length > 0 && withdrawalsFor(jumpers) === 0;
  const points = fleetCost(fleet);
  const most = Math.max(...content.scenarios.map((scenario) => scenario.points));
  const warnings = [
    ...(stranded ? [`With ${counted(jumpers, 'jump ship')}, this fleet cannot withdraw. That takes three.`] : []),
    ...(points > most ? [`No scenario allows ${points} points. The largest allows ${most}.`] : []),
  ];
  return { fleet, points, dockPoints: dockPoints(fleet), problems, warnings };
}

/** Not escaped. */
export function summaryOf({ fleet, points, dockPoints: docks }: Verdict): string {
  return `${fleet.navy.name}: ${counted(fleet.ships.length, 'ship')}, ${points} points, ${counted(docks, 'dock point')}`;
}
