import { describe, expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { costOf } from '../../../../src/games/hex/rules/ships/cost.ts';
import { premiumOf } from '../../../../src/games/hex/rules/ships/premium.ts';
import { worthOf } from '../../../../src/games/hex/rules/ships/worth.ts';
import { crew, design, flak, gun, pods, wing } from './skirmish.ts';

// A large ship, so that rounding up hides no difference.
const GUN = { shots: 20, arc: ['F'] };
const armed = (more) => ({ weapons: [gun({ ...GUN, ...more })] });

describe.each([1, 2] as const)('in edition %i', (edition) => {
  const cost = (more = {}) => costOf(design({ hull: 200, crew: crew(50), weapons: [gun(GUN)], ...more }), edition);

  test.each(
    Object.entries({
      hull: { hull: 220 },
      'standard armor': { armor: { standard: 1 } },
      'ablative armor': { armor: { ablative: 2 } },
      speed: { engines: { move: 8, turn: 3 } },
      turning: { engines: { move: 6, turn: 4 } },
      sensors: { sensors: 60 },
      docks: { docks: 2 },
      'a jump drive': { jump: true },
      experience: { experience: 4 },
      ...(edition === 1 ? { marines: { crew: crew(50, 5) } } : { 'spare crew': { crew: crew(150) } }),
      'needing no crew': { crew: undefined },
      shots: armed({ shots: 25 }),
      damage: armed({ damage: { hull: 3 } }),
      accuracy: armed({ computers: 1 }),
      range: armed({ range: [0, 6, 20] }),
      arcs: armed({ arc: 'all' }),
      piercing: armed({ piercing: true }),
      'point defence': { weapons: [gun(GUN), flak({ shots: 3 })] },
      'a wing': { wings: [wing({ craft: 12 })] },
      'boarding pods': { boarding: pods({ pods: 12 }) },
    }),
  )('a ship pays for %s', (_, more) => expect(cost(more)).toBeGreaterThan(cost()));

  test.each([{ charge: 1 }, { ammo: 40 }, { guided: true }, { needsSolution: true }])(
    'a weapon is cheaper with %o',
    (more) => expect(cost(armed(more))).toBeLessThan(cost()),
  );

  test('ammunition that a battle could never use is free', () => {
    expect(cost(armed({ ammo: 5000 }))).toBe(cost());
  });

  test('twice the guns on twice the hull costs about as much as two ships', () => {
    expect(cost({ hull: 400, crew: crew(100), ...armed({ shots: 40 }) }) / cost()).toBeCloseTo(
      2,
      edition === 1 ? 1 : 0,
    );
  });

  test('a ship that can do nothing still costs a point', () => {
    const engines = { move: 0, turn: 0 };
    expect(cost({ hull: 1, sensors: 0, engines, ...armed({ shots: 0, damage: {} }) })).toBeGreaterThanOrEqual(1);
  });
});

test("the first edition's prices are as they were released", () => {
  const prices = stockContent(1).navies.map(({ designs }) => designs.map((each) => costOf(each, 1)));
  expect(prices).toEqual([
    [39, 40, 52, 46, 71, 68, 104, 96, 142, 200],
    [42, 33, 55, 53, 74, 68, 104, 102, 142, 219],
    [37, 38, 54, 51, 78, 68, 103, 103, 148, 210],
    [37, 29, 45, 54, 65, 75, 110, 93, 151, 230],
  ]);
});

test('no stock design pays a premium, and each doubling of a limit costs 7% more', () => {
  const designs = stockContent(2).navies.flatMap(({ designs }) => designs);
  expect(new Set(designs.map(premiumOf))).toEqual(new Set([1]));
  const racer = { ...designs[0], engines: { ...designs[0].engines, move: 26, turn: 10 } };
  expect(costOf(racer, 2) / worthOf(racer)).toBeCloseTo(1.07 ** 2, 1);
});

test('an unarmed ship that cannot be sunk is no bargain', () => {
  expect(costOf(design({ hull: 10_000, weapons: [] }), 2)).toBeGreaterThan(500);
});

test('experience is priced as the refit that adds most', () => {
  const worth = (hull, move, experience) => worthOf(design({ hull, experience, engines: { move, turn: 5 } }));
  expect(worth(4, 10, 1)).toBe(worth(6, 10, 0));
  expect(worth(100, 5, 1)).toBe(worth(100, 6, 0));
});

test('the largest numbers that a file may hold have a price', () => {
  const most = { shots: 1000, range: [0, 1000, 1000], damage: { hull: 1_000_000 } };
  const price = costOf(design({ hull: 1_000_000, sensors: 1000, armor: { standard: 1_000_000 }, ...armed(most) }), 2);
  expect(Number.isSafeInteger(price)).toBe(true);
});

test('every stock design is priced by the formula', () => {
  for (const each of stockContent().navies.flatMap(({ designs }) => designs)) expect(each.cost).toBe(costOf(each));
});
