import { z } from 'zod';
import { fields, flag, id, list, name, oneOf, report, text, turns, whole } from '../../../lib/files/fields.ts';
import { folded, notOneOf } from '../../../lib/names.ts';
import { FACINGS } from '../rules/board/hex.ts';
import { symmetriesOf } from '../rules/board/symmetry.ts';
import type { Scenario } from '../rules/scenario.ts';
import { board, reportOffBoard } from './board-fields.ts';
import { findDesign, pricedDesigns } from './design-schema.ts';
import { area, ground, groundOf } from './ground-fields.ts';

export const facing = oneOf(FACINGS, 'a facing');

/** Spells each team as its first seat does, so that a slip of letter case does not part two allies. */
export function withTeamsAligned<Seat extends { team: string }>(seats: Seat[]): Seat[] {
  return seats.map((seat) => ({
    ...seat,
    team: (seats.find(({ team }) => folded(team) === folded(seat.team)) ?? seat).team,
  }));
}

const NOT_SYMMETRIC =
  'A random map is the same from each seat, so the zones and objectives must be too. Set them evenly about one centre, or list the terrain.';

/** Not a union, which would lose the line of a mistake in the list. */
const terrainOrRandom = z
  .unknown()
  .optional()
  .transform((written, context) => {
    if (typeof written === 'string' && folded(written) === 'random') return 'random' as const;
    const { data, error } = ground.terrain.safeParse(written);
    for (const { path, message } of error?.issues ?? [])
      report(context, path, typeof written === 'string' ? `${message} Or give "random".` : message);
    return data;
  });

const givenShip = fields({ name: name.optional(), design: name });

export const writtenScenario: z.ZodType<Scenario> = fields({
  id,
  name,
  about: text(1000).default(''),
  board,
  turns,
  points: whole(1, 1_000_000),
  ...ground,
  terrain: terrainOrRandom,
  escort: fields({ team: name, deliver: flag }).optional(),
  designs: pricedDesigns.optional(),
  seats: list(
    fields({ team: name, zone: fields({ ...area, facing }), ships: list(givenShip, 'ships', 0, 20).default([]) }),
    'seats',
    2,
    4,
  ),
}).transform(({ designs = [], escort, terrain, ...scenario }, context) => {
  let given = 0;
  const seats = withTeamsAligned(scenario.seats).map((seat, index) => ({
    ...seat,
    ships: seat.ships.flatMap((ship, place) => {
      const design = findDesign(designs, ship.design);
      if (design) return { id: `X${++given}`, name: ship.name ?? null, design };
      const ids = designs.map((each) => each.id);
      report(context, ['seats', index, 'ships', place, 'design'], notOneOf(ship.design, 'a design in this file', ids));
      return [];
    }),
  }));
  const escorts = seats.filter(({ team }) => escort && folded(team) === folded(escort.team));
  const escorted = escorts.flatMap(({ ships }) => ships.map((ship) => ship.id));
  if (escort && escorted.length === 0)
    report(context, ['escort', 'team'], 'Name a team whose seat is given ships to escort.');
  if (escort?.deliver && !scenario.objective)
    report(context, ['escort', 'deliver'], 'Give an objective to deliver them to.');
  if (new Set(seats.map(({ team }) => team)).size < 2) report(context, ['seats'], 'A battle needs two teams or more.');
  for (const [seat, { zone }] of seats.entries()) {
    reportOffBoard(context, ['seats', seat, 'zone', 'at'], zone.at, scenario.board);
  }
  const isRandom = terrain === 'random';
  const laid = groundOf({ ...scenario, terrain: isRandom ? [] : terrain }, context);
  if (isRandom && !symmetriesOf({ seats, ...laid })) report(context, ['terrain'], NOT_SYMMETRIC);
  const { id, name, about, board, turns, points } = scenario;
  return {
    ...{ id, name, about, board, turns, points },
    seats,
    ...laid,
    ...(isRandom && { randomTerrain: true as const }),
    escort: escort && { team: escorts[0]?.team ?? '', ships: escorted, deliver: escort.deliver },
  };
});
