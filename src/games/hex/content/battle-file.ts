import { z } from 'zod';
import {
  expecting,
  fields,
  id,
  isMapping,
  list,
  name,
  named,
  oneOf,
  report,
  reportRepeats,
  text,
  turns,
  whole,
} from '../../../lib/files/fields.ts';
import { type FieldPath, YamlFile } from '../../../lib/files/yaml-file.ts';
import { byId, notOneOf } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { MOST_SHIPS } from '../../../lib/ships.ts';
import { boardOf } from '../rules/board/board.ts';
import { hexName } from '../rules/board/hex.ts';
import type { Numbers } from '../rules/numbers.ts';
import type { Scenario } from '../rules/scenario.ts';
import { blankBattle, newShip, newSide } from '../rules/setup.ts';
import type { Design } from '../rules/ships/design.ts';
import { OFFICERS, type Ship } from '../rules/ships/ship.ts';
import type { Battle } from '../rules/state.ts';
import { board, hex, reportOffBoard } from './board-fields.ts';
import { findDesign, writtenDesigns } from './design-schema.ts';
import { ground, groundOf } from './ground-fields.ts';
import { facing, withTeamsAligned } from './scenario-schema.ts';
import { stockContent } from './stock.ts';

export interface BattleFile {
  /** At the start of its first phase. */
  battle: Battle;
  /** The face that every die shows, the faces in order, or a seed. */
  dice: number | number[] | { seed: string };
  /** Each step's order lines, under the names of sides as the file spells them. */
  steps: Map<string, string[]>[];
  where(path: FieldPath): string;
}

const face = whole(1, 10);
const dice = z.union(
  [face, list(face, 'dice', 0, 100_000), fields({ seed: text(1000) })],
  expecting('a face from 1 to 10 for every die, or a list of such faces, or {seed: TEXT}'),
);

/** YAML reads "A1: hold" as a field. */
function asLine(written: unknown): unknown {
  const entries = isMapping(written) ? Object.entries(written) : [];
  return entries.length === 1 && typeof entries[0]?.[1] === 'string' ? entries[0].join(' ') : (written ?? '');
}

const queue = z.preprocess(
  (written) => (typeof written === 'string' ? [written] : (written ?? [])),
  list(
    z.preprocess(asLine, z.string(expecting('an order line, such as "A1 move F3"'))),
    'order lines',
    0,
    2 * MOST_SHIPS,
  ),
);

const ship = fields({
  id,
  name: name.optional(),
  design: name,
  at: hex,
  facing,
  officer: oneOf(OFFICERS, 'an officer').optional(),
});

const writtenBattle = fields({
  name: name.default('Battle'),
  board,
  turns,
  ...ground,
  dice,
  designs: writtenDesigns.default([]),
  sides: list(fields({ name, team: name.optional(), ships: list(ship, 'ships', 0, MOST_SHIPS) }), 'sides', 2, 4),
  steps: list(named(queue, "each side's name with its list of orders, or {} for none"), 'steps', 1, 5000),
});
type WrittenBattle = z.output<typeof writtenBattle>;

function commission(file: WrittenBattle, designs: Design[], numbers: Numbers, context: z.RefinementCtx): Ship[] {
  const listed = file.sides.flatMap(({ ships }, seat) =>
    ships.map((ship, index) => ({ ship, seat, path: ['sides', seat, 'ships', index] })),
  );
  reportRepeats(
    context,
    listed.map(({ ship, path }) => ({ name: ship.id, path: [...path, 'id'] })),
  );
  const board = boardOf({ scenario: file, numbers });
  return listed.flatMap(({ ship, seat, path }) => {
    if (board.kindAt(ship.at) === 'planet')
      report(context, [...path, 'at'], `${hexName(ship.at)} is in a planet. Put the ship beside it.`);
    reportOffBoard(context, [...path, 'at'], ship.at, file.board);
    const design = findDesign(file.designs, ship.design) ?? findDesign(designs, ship.design);
    if (design)
      return newShip({ ...ship, seat, design, name: ship.name ?? null, officer: ship.officer ?? null, refits: [] });
    report(context, [...path, 'design'], notOneOf(ship.design, 'a design', [...file.designs, ...designs].map(byId)));
    return [];
  });
}

function setUp(file: WrittenBattle, context: z.RefinementCtx): Battle {
  const { navies, numbers } = stockContent(file.edition === 2 ? 2 : 1);
  const sides = withTeamsAligned(file.sides.map((side) => ({ ...side, team: side.team ?? side.name })));
  reportRepeats(
    context,
    sides.map(({ name }, seat) => ({ name, path: ['sides', seat, 'name'] })),
  );
  if (new Set(sides.filter(({ ships }) => ships.length > 0).map(({ team }) => team)).size < 2) {
    report(context, ['sides'], 'A battle needs at least two teams that have ships.');
  }
  const stock = navies.flatMap(({ designs }) => designs);
  const ships = commission(file, stock, numbers, context);

  /** A side is drawn in the style of its first ship, if that is a stock one. */
  const navyOf = (seat: number): Battle['sides'][number]['navy'] => {
    const first = ships.find((ship) => ship.seat === seat);
    const navy = navies.find(({ designs }) => first && designs.includes(first.design));
    return { id: navy?.id ?? 'independent', name: navy?.name ?? 'Independent', hull: navy?.hull ?? 'line' };
  };
  const scenario: Scenario = {
    id: 'file',
    name: file.name,
    about: '',
    board: file.board,
    turns: file.turns,
    points: 0,
    ...groundOf(file, context),
    seats: sides.map(({ team }) => ({ team, zone: { at: { col: 1, row: 1 }, radius: 0, facing: 'N' } })),
  };
  const blank = blankBattle({ scenario, numbers, mode: 'sealed', fog: false });
  return { ...blank, step: 1, sides: sides.map(({ name, team }, seat) => newSide(name, team, navyOf(seat))), ships };
}

/** Reads a battle that is written out whole. Its order lines are judged later, each in its own step. */
export function readBattleFile(source: string): BattleFile | Refusal {
  const yaml = YamlFile.parse(source);
  if (yaml instanceof Refusal) return yaml;
  return yaml.read(
    writtenBattle.transform((file, context) => ({
      battle: setUp(file, context),
      dice: file.dice,
      steps: file.steps,
      where: (path: FieldPath) => yaml.where(path),
    })),
  );
}
