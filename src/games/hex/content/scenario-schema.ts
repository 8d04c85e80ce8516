import { z } from 'zod';
import { fields, flag, id, list, name, oneOf, report, text, turns, whole } from '../../../lib/files/fields.ts';
import { byId, folded, notOneOf } from '../../../lib/names.ts';
import { FACINGS } from '../rules/board/hex.ts';
import { givenShips, isWorthPoints } from '../rules/given-ships.ts';
import { EDGES, type Scenario } from '../rules/scenario.ts';
import { board, hex } from './board-fields.ts';
import { findDesign, pricedDesigns, pricedIn } from './design-schema.ts';
import { area, ground, groundOf } from './ground-fields.ts';
import { HULL_STYLES } from './navy-schema.ts';
import { checkScenario } from './scenario-checks.ts';
import { stockNavies } from './stock-navies.ts';

export const facing = oneOf(FACINGS, 'a facing');

/** Spells each team as its first seat does, so that a slip of letter case does not part two allies. */
export function withTeamsAligned<Seat extends { team: string }>(seats: Seat[]): Seat[] {
  return seats.map((seat) => ({
    ...seat,
    team: (seats.find(({ team }) => folded(team) === folded(seat.team)) ?? seat).team,
  }));
}

/** A list of areas, or `random`. Not a union, which would lose the line of a mistake in the list. */
export const eitherTerrain = z.unknown();
const terrainOrRandom = eitherTerrain.optional().transform((written, context) => {
  if (typeof written === 'string' && folded(written) === 'random') return 'random' as const;
  const { data, error } = ground.terrain.safeParse(written);
  for (const { path, message } of error?.issues ?? [])
    report(context, path, typeof written === 'string' ? `${message} Or give "random".` : message);
  return data;
});

const budget = whole(1, 1_000_000);
const reward = whole(1, 1000);

const writtenShip = fields({
  name: name.optional(),
  design: name,
  arrives: whole(2, 1000).optional(),
  at: hex.optional(),
  facing: facing.optional(),
  prize: reward.optional(),
  bounty: reward.optional(),
  exit: fields({ edge: oneOf(EDGES, 'an edge'), points: reward.default(1) }).optional(),
});

const writtenSeat = fields({
  team: name,
  zone: fields({ ...area, facing }),
  points: budget.optional(),
  neutral: oneOf(['gm', 'captain'], 'a commander of neutrals').optional(),
  hull: oneOf(HULL_STYLES, 'a style of hull').optional(),
  ships: list(writtenShip, 'ships', 0, 20).default([]),
});

export const writtenScenario: z.ZodType<Scenario> = fields({
  id,
  name,
  about: text(1000).default(''),
  board,
  turns,
  points: budget,
  ...ground,
  terrain: terrainOrRandom,
  escort: fields({ team: name, deliver: flag }).optional(),
  designs: pricedDesigns.optional(),
  seats: list(writtenSeat, 'seats', 2, 5),
}).transform(({ designs = [], escort, terrain, ...written }, context) => {
  const edition = written.edition === 2 ? 2 : 1;
  const own = pricedIn(edition, designs);
  const stock = () => stockNavies(edition).flatMap((navy) => navy.designs);
  let given = 0;
  const seats = withTeamsAligned(written.seats).map(({ neutral, ...seat }, index) => ({
    ...seat,
    ...(neutral && (neutral === 'gm' ? { neutral: true } : { captain: true })),
    ships: seat.ships.flatMap(({ name = null, design: wanted, ...role }, place) => {
      const design = findDesign(own, wanted) ?? findDesign(stock(), wanted);
      if (design) return { id: `X${++given}`, name, design, ...role };
      const message = notOneOf(wanted, 'a design in this file or a stock navy', [...own, ...stock()].map(byId));
      report(context, ['seats', index, 'ships', place, 'design'], message);
      return [];
    }),
  }));
  const escorts = seats.filter(({ team }) => escort && folded(team) === folded(escort.team));
  const escorted = escorts.flatMap(({ ships }) => ships.filter(({ arrives }) => !arrives).map(byId));
  if (escort && escorted.length === 0)
    report(context, ['escort', 'team'], 'Name a team whose seat is given ships to escort.');
  if (escort?.deliver && !written.objective)
    report(context, ['escort', 'deliver'], 'Give an objective to deliver them to.');
  const isRandom = terrain === 'random';
  const { id, name, about, board, turns, points } = written;
  const scenario: Scenario = {
    ...{ id, name, about, board, turns, points },
    seats,
    ...(givenShips({ seats }).some(isWorthPoints) && { objectives: [] }),
    ...groundOf({ ...written, terrain: isRandom ? [] : terrain }, context),
    ...(isRandom && { randomTerrain: true as const }),
    escort: escort && { team: escorts[0]?.team ?? '', ships: escorted, deliver: escort.deliver },
  };
  // A ship that was left out would put the later ones on the wrong lines.
  if (given === written.seats.flatMap(({ ships }) => ships).length) checkScenario(scenario, context);
  return scenario;
});
