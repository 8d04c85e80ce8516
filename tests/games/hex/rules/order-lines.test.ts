import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { parseOrders } from '../../../../src/games/hex/rules/lines/parse-orders.ts';
import { parsePlacements } from '../../../../src/games/hex/rules/lines/parse-placements.ts';
import { printOrder } from '../../../../src/games/hex/rules/lines/print-order.ts';
import { newBattle, newShip } from '../../../../src/games/hex/rules/setup.ts';
import { didYouMean } from '../../../../src/lib/names.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';

const { navies, scenarios, numbers } = stockContent();
const aim = { computers: 0, range: [0, 5, 9], accuracy: [5, 5, 5], damage: { hull: 1, crew: 0 }, crew: 0 };
const gun = { ...aim, shots: 1, arc: ['F'], charge: 0, ammo: null };
const design = {
  ...navies[0].designs[0],
  crew: { total: 9, marines: 2, minimum: 1, pilots: 4 },
  engines: { move: 8, turn: 3, crew: 0 },
  weapons: [
    { ...gun, id: 'gun' },
    { ...gun, id: 'torpedo', needsSolution: true },
    { ...gun, id: 'flak', defensive: true },
    { ...gun, id: 'Fire' },
  ],
  wings: ['bombers', 'fighters'].map((id) => ({ ...aim, id, craft: 2 })),
  boarding: { ...aim, pods: 3, damage: 1 },
};
const ship = (id, seat) =>
  newShip({ id, seat, design, name: null, refits: [], officer: null, at: { col: 10, row: 10 }, facing: 'N' });
const fleets = [navies[0].fleets[0], navies[1].fleets[0]];
const field = {
  ...newBattle({ scenario: scenarios.find(({ id }) => id === 'standard'), numbers, mode: 'sealed', fog: true, fleets }),
  step: 1,
  ships: [
    ...['A1', 'A2', 'constructor', '7'].map((id) => ship(id, 0)),
    ...['B1', 'B2', 'or', 'at'].map((id) => ship(id, 1)),
  ],
};
const plainField = { ...field, ships: field.ships.filter(({ id }) => /^[AB]/.test(id)) };

const read = (text, from = plainField) =>
  parseOrders(from, 0, text).map(({ order }) => (order instanceof Refusal ? order.message : printOrder(order)));

describe('a line is read as it was meant', () => {
  test.each([
    ['a1   MOVE f3 r F2 l2  # flank them', 'A1 move F3 R F2 L2'],
    ['A1 move F3RFF', 'A1 move F3 R F2'],
    ['A1 move forward 3, right', 'A1 move F3 R'],
    ['A1 move to 1007', 'A1 move F3'],
    ['A1 move to 1007 face ne dock a2', 'A1 move F3 R dock A2'],
    ['A1 move dock A2', 'A1 dock A2'],
    ['A1: fire GUN at b1 or b2,torpedo B2.', 'A1 fire gun B1 or B2, torpedo B2'],
    ['A1 fire all B2 or B1', 'A1 fire gun B2 or B1, Fire B2 or B1'],
    ['A1 recover fighters, launch bombers B1', 'A1 launch bombers B1, recover fighters'],
    ['A1 recover fighters, bombers', 'A1 recover fighters bombers'],
    ['A1 board B1', 'A1 board B1 2'],
    ['“A1\u00a0repair\u200b Hull”', 'A1 repair hull'],
    ['```text\r\n- A1 — evade!\r\n```', 'A1 evade'],
    ['```A1 flank```', 'A1 flank'],
    ['1. **A1** hold…', 'A1 hold'],
  ])('%j', (typed, meant) => expect(read(typed)).toEqual([meant]));
});

describe('a mistake is named, with what would work', () => {
  test.each([
    ['A1 mvoe F3', 'Did you mean move?'],
    ['A9 hold', 'Choose from: A1, A2.'],
    ['B1 fire nothing A1', 'not one of your ships'],
    ['A1 fire torp B1', 'Did you mean torpedo?'],
    ['A1 fire gun B7', 'not a ship in this battle'],
    ['A1 fire B1', 'Name a weapon, or "all"'],
    ['A1 fire gun B1 or', 'needs a ship'],
    ['A1 move', 'needs its steps'],
    ['A1 move F0', 'a count is 1 or more'],
    ['A1 move F99999999999999999999', 'over 2000 steps'],
    ['A1 move F3 B2', '"B2" is not a step'],
    ['A1 move F -3', 'not a step'],
    ['A1 move 1007', 'say "move to"'],
    ['A1 move to 1030', 'cannot reach 1030'],
    ['A1 move to 9999', 'off the board'],
    ['A1 move to 1007 face E', 'not a facing'],
    ['A1 board B1 0', '1 or more'],
    ['A1 recrew A2', 'needs a number of hands'],
    ['A1 transfer A2 1.5', 'whole number'],
    ['A1 launch bombers B1, launch fighters B1', 'one wing'],
    ['A1 hold fast', '"fast" does not belong'],
    ['A1 constructor', 'not an action'],
  ])('%j', (typed, said) => expect(read(typed)).toEqual([expect.stringContaining(said)]));

  test('"fire all" says why nothing can fire', () => {
    const withFirst = (change) => ({ ...plainField, ships: plainField.ships.with(0, { ...ship('A1', 0), ...change }) });
    expect(read('A1 fire all B1', withFirst({ knockedOut: ['gun', 'Fire'] }))[0]).toContain('no weapon that is ready');
    expect(read('A1 fire all B1', withFirst({ dockedTo: 'A2' }))[0]).toContain('docked');
  });

  test('no name is offered when none is near', () => expect(didYouMean('banana', ['move', 'fire'])).toBe(''));
});

test('a bad line keeps its number and loses none of the others', () => {
  const lines = parseOrders(field, 0, 'A1 hold; A2 dance\n\n# wait\n7 evade');
  expect(lines.map(({ line, text, order }) => [line, text, order instanceof Refusal])).toEqual([
    [1, 'A1 hold', false],
    [1, 'A2 dance', true],
    [4, '7 evade', false],
  ]);
});

test('orders parted by semicolons are numbered one by one', () => {
  const places = (text) => parseOrders(field, 0, text).map(({ place }) => place);
  expect(places('A2 mvoe F2;; A9 hold;')).toEqual(['Order 1', 'Order 2']);
  expect(places('A1 hold;\n\nA2 hold; 7 hold')).toEqual(['Line 1', 'Line 3, order 1', 'Line 3, order 2']);
});

describe('a name will do for an id', () => {
  const called = (...names) => ({ ...plainField, ships: plainField.ships.map((it, n) => ({ ...it, name: names[n] })) });
  test.each([
    ['toll keeper move F8', ['Toll', 'Toll Keeper'], 'A2 move F8'],
    ['Toll move F8', ['Toll', 'Toll Keeper'], 'A1 move F8'],
    ['"Widow’s Due" fire gun at Old Rust or B2', ["Widow's Due", null, 'Old Rust'], 'A1 fire gun B1 or B2'],
    ['A2 hold', ['A2'], 'A2 hold'],
    ['Twin hold', [null, 'Twin', 'Twin'], 'A2 hold'],
    ['Twin hold', ['Twin', 'Twin'], 'Several ships are called "Twin". Say A1 or A2.'],
  ])('%j among %j', (typed, names, meant) => expect(read(typed, called(...names))).toEqual([meant]));
});

test("an order for another side's ship says whose it is", () => {
  expect(read('B1 hold')).toEqual(["B1 is the enemy's, not one of your ships. Choose from: A1, A2."]);
  const allied = { ...plainField, sides: plainField.sides.map((side) => ({ ...side, team: 'Blue' })) };
  expect(read('B1 hold', allied)[0]).toContain("B1 is an ally's");
});

test('"fire all" says what holds up each weapon, and for how long', () => {
  const first = ship('A1', 0);
  Object.assign(first.weapons[0], { wait: 2 });
  Object.assign(first.weapons[3], { ammo: 0 });
  expect(read('A1 fire all B1', { ...plainField, ships: plainField.ships.with(0, first) })[0]).toMatch(
    /gun is charging. It can fire in 2 phases.*torpedo needs a firing solution.*Fire is out of ammunition.$/,
  );
});

test('text past the limits is refused', () => {
  expect(read('A1 hold\n'.repeat(600)).slice(499)).toEqual(['A1 hold', expect.stringContaining('Only 500 lines')]);
  expect(read(`A1 move ${'F '.repeat(3000)}`)[0]).toContain('4000 characters');
  expect(read('x'.repeat(100_001))[0]).toContain('100000 characters');
});

test('printing an order and reading it back gives the same order, whatever the ids', () => {
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
  const target = fc.constantFrom(...field.ships.map(({ id }) => id));
  const weapon = fc.constantFrom(...design.weapons.map(({ id }) => id));
  const wing = fc.constantFrom('bombers', 'fighters');
  const count = fc.integer({ min: 1, max: 99 });
  const launch = fc.record({ wing, targets: some(target) });
  const of = (kinds, fields = {}) =>
    fc.record({
      ship: fc.constantFrom('A1', 'constructor', '7'),
      kind: fc.constantFrom(...kinds.split(' ')),
      ...fields,
    });
  const order = fc.oneof(
    of('hold evade flank withdraw'),
    of('move', { path: fc.stringMatching(/^[FLR]{1,20}$/), dock: fc.option(target) }),
    of('move', { path: fc.constant(''), dock: target }),
    of('fire', { volleys: some(fc.record({ weapon, targets: some(target) })) }),
    of('solution overload', { weapon }),
    of('wings', { launch, recover: fc.array(wing, { maxLength: 2 }) }),
    of('wings', { launch: fc.constant(null), recover: some(wing) }),
    of('board', { targets: some(target), marines: count }),
    of('recrew transfer', { target, hands: count }),
    of('repair', { item: fc.oneof(weapon, wing, fc.constantFrom('hull', 'engines', 'sensors')) }),
    of('mark', { target }),
  );
  fc.assert(
    fc.property(order, (given) => {
      expect(parseOrders(field, 0, printOrder(given)).map((line) => line.order)).toEqual([given]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a placement faces its zone's way unless it says otherwise", () => {
  expect(
    parsePlacements(field, 1, 'b1 1012 ne\nB2 at 0907\nA1 1012\nB1 12').map(({ placement }) => placement),
  ).toMatchObject([
    { ship: 'B1', at: { col: 10, row: 12 }, facing: 'NE' },
    { ship: 'B2', at: { col: 9, row: 7 }, facing: 'SW' },
    { code: 'not-your-ship' },
    { code: 'bad-line' },
  ]);
});
