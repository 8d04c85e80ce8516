import { describe, expect, test } from 'vitest';
import { captain, playOut } from '../../../../src/games/hex/captain/autoplay.ts';
import { captainOrders } from '../../../../src/games/hex/captain/captain.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { checkOrders, unordered } from '../../../../src/games/hex/rules/orders/check.ts';
import { orderSchema } from '../../../../src/games/hex/rules/orders/order.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { pointsFor } from '../../../../src/games/hex/rules/scenario.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { fleetCost } from '../../../../src/games/hex/rules/ships/fleet-limits.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';
import { STRENGTHS } from '../../../../src/lib/seats.ts';
import { Skirmish } from '../rules/skirmish.ts';

const { scenarios } = stockContent();
const standard = scenarios.find(({ id }) => id === 'standard');

/** Each seat has the largest ready fleet that fits. `round` changes who meets whom. */
function battleOf(scenario, round: number, mode = 'sealed', { navies, numbers } = stockContent()) {
  const fleets = scenario.seats
    .filter(({ neutral, captain }) => !neutral && !captain)
    .map((_, seat) =>
      navies[(round + seat * (1 + (round >> 2))) % navies.length].fleets
        .filter((fleet) => fleetCost(fleet) <= pointsFor(scenario, seat))
        .sort((a, b) => fleetCost(b) - fleetCost(a))
        .at(0),
    );
  return newBattle({ scenario, numbers, mode, fog: true, fleets });
}

const ordersOf = ({ battle }, strength = 'veteran') =>
  captain(strength)(hexBattle.view(battle, 0), 0, seededDice('orders')).orders;

/** A captain that must give a legal order for every ship in every phase. */
const checked = (strength) => (view, seat, dice) => {
  const input = captain(strength)(view, seat, dice);
  if (input.type !== 'commit') return input;
  expect(checkOrders(view, seat, input.orders)).toBeNull();
  if (view.step !== 'end') expect(input.orders).toHaveLength(unordered(view, seat).length);
  return input;
};

describe.each(['cadet', 'veteran'])('a %s', (strength) => {
  test.each(scenarios)('plays $name to its end, with a legal order for every ship in every phase', (scenario) => {
    for (const [round, mode] of [
      [0, 'sealed'],
      [2, 'round-robin'],
    ]) {
      expect(playOut(battleOf(scenario, round, mode), [checked(strength)], seededDice(mode)).result).not.toBeNull();
    }
  });
});

describe('in the second edition', () => {
  const second = stockContent(2);
  const play = (scenario, strengths, mode) => {
    const battle = battleOf(scenario, scenario.id.length, mode, second);
    return playOut(battle, strengths.map(checked), seededDice(scenario.id));
  };

  test.each(second.scenarios)('a veteran and a cadet play $name to its end', (scenario) => {
    expect(play(scenario, ['veteran', 'cadet'], 'sealed').result).not.toBeNull();
  });

  test.each([
    ['duel', 'round-robin'],
    ['hulk', 'sealed'],
  ])('an admiral plays %s to its end, with %s orders', (wanted, mode) => {
    const scenario = second.scenarios.find(({ id }) => id === wanted);
    expect(play(scenario, ['cadet', 'admiral'], mode).result).not.toBeNull();
  });
});

test('a veteran uses every kind of order', () => {
  const used = new Set();
  const note = (order) => used.add(order.dock ? 'dock' : order.kind);
  const noting = (view, seat, dice) => {
    const input = captain('veteran')(view, seat, dice);
    input.orders?.forEach(note);
    return input;
  };

  // The orders that few battles call for.
  const crew = { total: 20, minimum: 4, marines: 4 };
  const hulk = { crew, at: '1011', now: { status: 'disabled', crew: 2, marines: 0 } };
  const boarding = { pods: 4, range: [0, 2, 6], accuracy: [7, 6, 3], damage: 1 };
  const lance = {
    id: 'lance',
    range: [0, 4, 9],
    accuracy: [5, 5, 5],
    shots: 1,
    arc: 'all',
    damage: { hull: 12 },
    charge: 3,
  };
  const charging = { weapons: [{ id: 'lance', ammo: null, wait: 3 }] };
  for (const skirmish of [
    new Skirmish({ A1: { crew, boarding }, A2: hulk, B1: { at: '2828' } }),
    new Skirmish(
      { A1: { crew, docks: 1, at: '1011' }, A2: { ...hulk, now: { ...hulk.now, dockedTo: 'A1' } }, B1: {} },
      { step: 'end' },
    ),
    new Skirmish({ A1: { officer: 'commander', weapons: [lance], now: charging }, B1: { cost: 90 } }),
  ]) {
    ordersOf(skirmish).forEach(note);
  }
  const kinds = new Set(['dock', ...orderSchema.options.map(({ shape }) => shape.kind.value)]);
  for (let round = 0; round < 24 && used.size < kinds.size; round++)
    playOut(battleOf(standard, round), [noting], seededDice(`kinds ${round}`));
  expect(used).toEqual(kinds);
});

test('orders that the player has given are kept, and the captain fills in the rest', () => {
  const view = hexBattle.view({ ...battleOf(standard, 0), step: 1 }, 0);
  const orders = captainOrders(view, 0, 'veteran', [{ ship: 'A2', kind: 'hold' }]);
  expect(orders.map(({ ship }) => ship)).toEqual(['A1', 'A3', 'A4', 'A5', 'A6']);
});

describe('what is hidden from its seat', () => {
  const gun = { id: 'gun', range: [0, 4, 9], accuracy: [5, 5, 5], shots: 2, arc: 'all', damage: { hull: 3 } };
  const facing = (sensors: number, B2) =>
    new Skirmish({ A1: { sensors, weapons: [gun] }, B1: { at: '0604' }, B2: { at: '1404', ...B2 } });
  const [worthless, precious] = [
    { cost: 1, weapons: [gun] },
    { cost: 500, hull: 2 },
  ];

  test('an enemy sheet sways the captain only within sensor range', () => {
    expect(ordersOf(facing(5, precious))).toEqual(ordersOf(facing(5, worthless)));
    expect(ordersOf(facing(30, precious))).not.toEqual(ordersOf(facing(30, worthless)));
  });

  test.each(STRENGTHS)("a %s's orders are the same whatever the enemy has committed", (strength) => {
    const after = (lines: string) => ordersOf(facing(30, worthless).commit(lines, true), strength);
    expect(after('B1 move RRRF5; B2 fire gun A1')).toEqual(after('B1 hold; B2 hold'));
    expect(after('B1 hold')).toHaveLength(1);
  });
});
