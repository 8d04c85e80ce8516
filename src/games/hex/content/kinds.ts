import { z } from 'zod';
import { type Edition, editionOf, LATEST } from '../../../lib/edition.ts';
import { type ContentFile, type ContentKind, valuesOf } from '../../../lib/files/content-kind.ts';
import { caseless } from '../../../lib/names.ts';
import { badFile, Refusal } from '../../../lib/refusal.ts';
import { type Scenario, scenarioSchema } from '../rules/scenario.ts';
import type { Design } from '../rules/ships/design.ts';
import { fleetSchema } from '../rules/ships/fleet.ts';
import { refitted } from '../rules/ships/refits.ts';
import { designWarnings } from './design-warnings.ts';
import { readFleetFile } from './fleet-file.ts';
import { HULL_STYLES, type Navy, writtenNavy } from './navy-schema.ts';
import { muster, type Roster, refitsOf, rosterOf } from './roster.ts';
import { writtenScenario } from './scenario-schema.ts';
import { type Content, stockContent } from './stock.ts';
import { storedAs } from './stored.ts';

const MOST_WARNINGS = 20;

function warningsOf(designs: Design[]): string[] {
  const warnings = [...new Set(designs.flatMap(designWarnings))];
  const more = warnings.length - MOST_WARNINGS;
  return more > 0 ? [...warnings.slice(0, MOST_WARNINGS), `There are ${more} more.`] : warnings;
}

/** A stored navy's ready fleets have plain designs, and only the ids of their refits. */
function withRefits(navy: Navy): Navy {
  const stock = stockContent(editionOf(navy));
  for (const ship of navy.fleets.flatMap(({ ships }) => ships)) {
    const design = refitted(ship.design, refitsOf(stock, ship.refits));
    if (!(design instanceof Refusal)) ship.design = design;
  }
  return navy;
}

export const NAVY: ContentKind<Navy> = {
  ...storedAs('navy', (design) =>
    fleetSchema.shape.navy
      .extend({
        edition: scenarioSchema.shape.edition,
        hull: z.enum(HULL_STYLES),
        about: z.string(),
        designs: z.array(design),
        shipNames: z.array(z.string()),
        fleets: z.array(fleetSchema.extend({ ships: z.array(fleetSchema.shape.ships.element.extend({ design })) })),
      })
      .transform(withRefits),
  ),
  module: import.meta.url,
  claims: () => true,
  read(file, keys) {
    if (keys.includes('ships'))
      return badFile(
        'This is a fleet, not a navy, a scenario or a star system. Use /fleet register or "hexfleet fleet check".',
      );
    const navy = file.read(writtenNavy);
    if (navy instanceof Refusal) return navy;
    for (const [index, fleet] of navy.fleets.entries()) {
      const [problem] = muster(rosterOf(fleet), { ...stockContent(editionOf(navy)), navies: [navy] }).problems;
      if (problem) return badFile(`${file.where(['fleets', index])}: ${problem}`);
    }
    return navy;
  },
  stock: () => stockContent().navies,
  describe: (navy) => [
    `Navy ${navy.name} (${navy.id}):`,
    ...navy.designs.map(({ name, id, size, cost }) => `${name} (${id}), ${size}: ${cost} points`),
  ],
  warnings: ({ designs }) => warningsOf(designs),
  // Ready fleets are chosen by name alone.
  clash(navy, others) {
    const names = new Set(navy.fleets.map(({ name }) => caseless(name)));
    const rival = others.flatMap(({ fleets }) => fleets).find(({ name }) => names.has(caseless(name)));
    if (!rival) return null;
    return new Refusal('fleet-exists', `${rival.navy.name} has a ready fleet called "${rival.name}". Rename yours.`);
  },
};

export const SCENARIO: ContentKind<Scenario> = {
  ...storedAs('scenario', (design) => {
    const seat = scenarioSchema.shape.seats.element;
    const given = z.array(seat.shape.ships.unwrap().element.extend({ design }));
    return scenarioSchema.extend({ seats: z.array(seat.extend({ ships: given.optional() })) });
  }),
  module: import.meta.url,
  claims: (keys) => !keys.includes('ships') && (keys.includes('seats') || keys.includes('points')),
  read: (file) => file.read(writtenScenario),
  stock: () => stockContent().scenarios,
  describe: ({ name, id, seats, points, turns, board }) => [
    `Scenario ${name} (${id}): ${seats.length} seats, ${points} points, ${turns} turns, ${board.cols}x${board.rows}.`,
  ],
  warnings: ({ seats }) => warningsOf(seats.flatMap(({ ships = [] }) => ships.map(({ design }) => design))),
};

export const CONTENT_KINDS: ContentKind[] = [NAVY, SCENARIO];

/** An edition's stock, with every upload of either edition. One that has a later stock scenario's id hides it. */
export function hexContent(uploads: readonly ContentFile[], edition: Edition): Content {
  const stock = stockContent(edition);
  const own = valuesOf(SCENARIO, uploads);
  return {
    ...stock,
    navies: [...stock.navies, ...valuesOf(NAVY, uploads)],
    scenarios: [...stock.scenarios.filter(({ id }) => own.every((each) => caseless(each.id) !== id)), ...own],
  };
}

/** What a navy's fleets are judged by: an uploaded navy's own edition, and otherwise the one given. */
export function navyContent(uploads: readonly ContentFile[], navy: string, edition: Edition): Content {
  const uploaded = valuesOf(NAVY, uploads).find(({ id }) => caseless(id) === caseless(navy));
  return hexContent(uploads, uploaded ? editionOf(uploaded) : edition);
}

/** For the reading thread, which is sent navies as they are stored, since text is copied fastest. */
export function readFleetOf(source: string, fileName: string, navies: string[]): Roster | Refusal {
  const uploads = navies.map((data) => ({ kind: NAVY, value: NAVY.decode(data) }));
  return readFleetFile(source, fileName, hexContent(uploads, LATEST));
}

export const FLEET_READER = { module: import.meta.url, read: readFleetOf };
