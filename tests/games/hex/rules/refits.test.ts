import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { refitted } from '../../../../src/games/hex/rules/ships/refits.ts';
import { accepted, crew, design, flak, gun, wing } from './skirmish.ts';

const refit = (stat, more = {}) => ({ id: stat, name: stat, cost: 1, limit: 2, stat, amount: 2, ...more });
const ship = design({
  experience: 3,
  crew: crew(10, 1, 1, 3),
  weapons: [flak(), gun({ ammo: 4 }), gun({ id: 'beam' })],
  wings: [wing()],
});

test.each([
  ['hull', { hull: 14 }],
  ['armor', { armor: { kind: 'standard', value: 2 } }],
  ['move', { engines: { move: 8, turn: 3 } }],
  ['turn', { engines: { move: 6, turn: 5 } }],
  ['sensors', { sensors: 32 }],
  ['crew', { crew: { total: 12, marines: 1 } }],
  ['marines', { crew: { total: 12, marines: 3 } }],
  ['ammo', { weapons: [{ ammo: null }, { ammo: 6 }, { ammo: null }] }],
  ['computers', { weapons: [{ computers: 2 }, { computers: 0 }, { computers: 0 }] }],
  ['craft', { wings: [{ craft: 5 }], crew: { pilots: 5 } }],
])('a refit of %s changes that, and not the cost', (stat, changed) => {
  const before = structuredClone(ship);
  expect(refitted(ship, [refit(stat)])).toMatchObject({ ...changed, cost: ship.cost });
  expect(ship).toEqual(before);
});

test.each(['crew', 'marines', 'ammo', 'computers', 'craft'])('a ship with no %s cannot refit them', (stat) => {
  expect(refitted(design({ experience: 3 }), [refit(stat)])).toMatchObject({ code: 'no-fit' });
});

test('refits add up, as far as their limit', () => {
  expect(accepted(refitted(ship, [refit('hull'), refit('hull')])).hull).toBe(16);
  expect(refitted(ship, [refit('hull'), refit('hull'), refit('hull')])).toMatchObject({ code: 'refit-limit' });
});

test('refits are paid for in experience', () => {
  const dear = [refit('hull', { cost: 3 }), refit('move')];
  expect(accepted(refitted(ship, dear.slice(0, 1))).hull).toBe(14);
  expect(refitted(ship, dear)).toMatchObject({ code: 'no-experience' });
  expect(accepted(refitted(ship, dear, 4)).engines.move).toBe(8);
});

test('every stock refit suits some stock design', () => {
  const { navies, refits } = stockContent();
  const designs = navies.flatMap((navy) => navy.designs);
  expect(refits.filter((each) => !designs.some((one) => 'hull' in refitted(one, [each])))).toEqual([]);
});
