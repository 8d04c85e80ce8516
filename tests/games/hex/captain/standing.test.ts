import { expect, test } from 'vitest';
import { afterOrders } from '../../../../src/games/hex/captain/planning/foresee.ts';
import { intentsFor } from '../../../../src/games/hex/captain/planning/intents.ts';
import { settle } from '../../../../src/games/hex/captain/planning/settle.ts';
import { STANCES } from '../../../../src/games/hex/captain/planning/standing.ts';
import { distance } from '../../../../src/games/hex/rules/board/hex.ts';
import { shipOf } from '../../../../src/games/hex/rules/field.ts';
import { checkOrder, checkOrders, unordered } from '../../../../src/games/hex/rules/orders/check.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { worded } from '../../../../src/lib/phrase.ts';
import { positions } from './positions.ts';

const views = positions.map((battle) => view(battle, 0));
const phases = views.filter(({ step }) => step !== 'end');
const forAll = (seen, standing) => Object.fromEntries(seen.ships.map(({ id }) => [id, standing]));
const changed = (seen, id, change) => ({
  ...seen,
  ships: seen.ships.map((ship) => (ship.id === id ? { ...ship, ...change } : ship)),
});

test('every intent is legal, and every ship in a phase has some', () => {
  for (const seen of views) {
    for (const ship of unordered(seen, 0)) {
      const intents = intentsFor(seen, ship, []);
      expect(intents.filter(({ order }) => checkOrder(seen, 0, order))).toEqual([]);
      if (seen.step !== 'end') expect(intents.length).toBeGreaterThan(0);
    }
  }
});

test.each(STANCES)('the standing order to %s gives every ship a legal order', (stance) => {
  for (const seen of phases) {
    const { orders } = settle(seen, 0, [], forAll(seen, { stance, ward: 'A1' }));
    expect(checkOrders(seen, 0, orders)).toBeNull();
    expect(orders).toHaveLength(unordered(seen, 0).length);
  }
});

test('a ship that holds position attacks, and never moves', () => {
  const kinds = phases.flatMap((seen) =>
    settle(seen, 0, [], forAll(seen, { stance: 'hold' })).orders.map(({ kind }) => kind),
  );
  expect(kinds).toContain('fire');
  expect(kinds).not.toContain('move');
});

function rangeAfter(seen, standing, id, other) {
  const next = afterOrders(seen, 0, settle(seen, 0, [], { [id]: standing }).orders);
  return distance(shipOf(next, id).at, shipOf(next, other).at);
}

test('an escort closes on its ward', () => {
  const { at } = shipOf(views[0], 'A1');
  const strayed = changed(views[0], 'A2', { at: { col: at.col, row: at.row + 6 } });
  expect(rangeAfter(strayed, { stance: 'escort', ward: 'A1' }, 'A2', 'A1')).toBeLessThanOrEqual(2);
});

test('a ship that keeps range draws away from an enemy that is too near', () => {
  const { at } = shipOf(views[0], 'A1');
  const pressed = changed(views[0], 'B1', { at: { col: at.col, row: at.row + 1 } });
  expect(rangeAfter(pressed, { stance: 'range' }, 'A1', 'B1')).toBeGreaterThan(3);
});

test('ships withdraw under their share of hull, as far as the rules allow', () => {
  const ending = { ...views[0], step: 'end' };
  const { hull } = shipOf(ending, 'A1');
  const withdrawing = (seen) => settle(seen, 0, [], forAll(seen, { withdrawBelow: 50 })).orders;
  expect(withdrawing(changed(ending, 'A1', { hull: Math.ceil(hull / 2) }))).toEqual([]);
  expect(withdrawing(changed(ending, 'A1', { hull: Math.ceil(hull / 2) - 1 }))).toEqual([
    { ship: 'A1', kind: 'withdraw' },
  ]);
  const battered = { ...ending, ships: ending.ships.map((ship) => ({ ...ship, hull: 1 })) };
  expect(checkOrders(battered, 0, withdrawing(battered))).toBeNull();
});

test('a queued attack goes on to its next target, and lapses only when it has none', () => {
  const [{ id: weapon }] = shipOf(views[0], 'A1').design.weapons;
  const fire = (...targets) => ({ ship: 'A1', kind: 'fire', volleys: [{ weapon, targets }] });
  const seen = changed(views[0], 'B1', { status: 'destroyed' });
  expect(settle(seen, 0, [fire('B1', 'B2')], {})).toEqual({ orders: [fire('B2')], standing: [], lapsed: [] });
  expect(worded(settle(seen, 0, [fire('B1')], {}))).toMatchObject({
    orders: [],
    lapsed: [{ why: expect.stringContaining('B1 is destroyed') }],
  });
});

test('looking ahead reveals no hidden sheet, and leaves the enemy where it is', () => {
  const contact = view(positions[0], 'public').ships.find(({ id }) => id === 'B1');
  const seen = { ...views[0], ships: views[0].ships.map((ship) => (ship.id === 'B1' ? contact : ship)) };
  const next = afterOrders(seen, 0, settle(seen, 0, [], forAll(seen, { stance: 'engage' })).orders);
  expect(next.step).toBe(2);
  expect(next.ships.filter(({ seat }) => seat === 1)).toEqual(seen.ships.filter(({ seat }) => seat === 1));
});
