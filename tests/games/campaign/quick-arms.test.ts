import { expect, test } from 'vitest';
import { quickBattleOf } from '../../../src/games/campaign/rules/battles/battles.ts';
import { armsByPrice, underStaff } from '../../../src/games/campaign/rules/battles/quick-arms.ts';
import { DEFAULT_COMMANDER, quickHull } from '../../../src/games/quick/rules/fleet.ts';
import { tally } from '../../../src/games/quick/rules/odds.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';
import { smallCampaign } from './small-campaign.ts';

const fleet = (count, design) =>
  underStaff(Array(count).fill({ name: null, hull: quickHull(design), weapons: armsByPrice(design) }));
const won = (blue, red) => tally([blue, red], 400, seededDice('arms')).wins[0] / 400;

test('a design keeps the weapons that it names where they suit its price, and no more than it pays for', () => {
  const quick = ['anti-ship-gun', 'anti-ship-gun', 'anti-ship-gun'];
  expect(armsByPrice({ size: 'dreadnought', cost: 215, quick })).toEqual(quick);
  expect(armsByPrice({ size: 'dreadnought', cost: 120, quick })).toEqual(['anti-ship-gun']);
  expect(armsByPrice({ size: 'frigate', cost: 46, quick: ['drop-pods'] })).toEqual(['drop-pods']);
});

test('fleets of one price are a match, whatever their ships, and a dearer one wins', () => {
  const [cruiser, dreadnought] = [
    { size: 'cruiser', cost: 100 },
    { size: 'dreadnought', cost: 200 },
  ];
  for (const other of [fleet(2, dreadnought), fleet(8, { size: 'frigate', cost: 50 })])
    expect(Math.abs(won(fleet(4, cruiser), other) - 0.5)).toBeLessThan(0.2);
  expect(won(fleet(4, cruiser), fleet(4, { size: 'destroyer', cost: 70 }))).toBeGreaterThan(0.8);
});

test("only a second-edition war's quick battle is fought by price, and under one commander", () => {
  const game = smallCampaign(['tender @hub', 'tender @hub']).turn();
  const side = (system) => quickBattleOf({ ...game.campaign, system }, game.campaign.meetings[0]).sides[0];
  const { system } = game.campaign;
  expect(side(system)).toMatchObject({
    commander: DEFAULT_COMMANDER,
    ships: [{ weapons: ['missile-barrage', 'missile-barrage'] }],
  });
  expect(side({ ...system, edition: 2 })).toMatchObject({
    commander: { intelligence: 12 },
    ships: [{ weapons: ['anti-ship-gun'] }],
  });
});
