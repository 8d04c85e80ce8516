import { expect, test } from 'vitest';
import { admiraltyOrders } from '../../../src/games/campaign/captain/admiralty.ts';
import { fightMeeting } from '../../../src/games/campaign/captain/autoplay.ts';
import { setupFor } from '../../../src/games/campaign/content/setup.ts';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { quickBattleOf } from '../../../src/games/campaign/rules/battles/battles.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';
import { smallCampaign } from './small-campaign.ts';

function warOf(edition, fleets) {
  const system = { ...smallCampaign().campaign.system, ...(edition === 2 && { edition }) };
  return smallCampaign(fleets, { ...setupFor(campaignStock(edition), system), battles: 'quick' });
}
const clash = (edition) => warOf(edition, Array(2).fill('tender tender tender @hub')).turn();
const outcomes = ({ campaign }) =>
  Array.from({ length: 100 }, (_, seed) => fightMeeting(campaign, campaign.meetings[0], seededDice(`${seed}`)));

test.each([
  [1, 2],
  [2, 6],
])('in edition %i, 2 experience from a battle is %i in the war', (edition, gained) => {
  const game = clash(edition);
  const before = game.ship('A1').experience;
  expect(game.decide(0, { A1: { experience: 2 } }).ship('A1').experience - before).toBe(gained);
});

test.each([
  [1, 3],
  [2, 6],
])('in edition %i, the captain fits a veteran with Bulkheads %i times in a turn', (edition, times) => {
  const game = warOf(edition, ['tender', 'tender']);
  game.ship('A1').experience = 30;
  game.turn(admiraltyOrders(game.view(0), 0));
  expect(game.ship('A1').refits.filter((id) => id === 'bulkheads')).toHaveLength(times);
});

test.each([
  ['refits', (ship) => Object.assign(ship, { refits: ['gunners', 'plating'] })],
  ['officers', (ship, nth) => Object.assign(ship, { officer: ['admiral', 'commander', null][nth] })],
])('%s win quick battles in the second edition, and change nothing in the first', (_, improve) => {
  const [first, second] = [clash(1), clash(2)];
  const battle = () => quickBattleOf(first.campaign, first.campaign.meetings[0]);
  const plain = battle();
  for (const game of [first, second]) game.forceOf('A1').ships.forEach(improve);
  expect(battle()).toEqual(plain);
  expect(outcomes(second).filter(({ winner }) => winner === 0).length).toBeGreaterThan(65);
});

test('the loser of a quick battle has to get away only in the second edition', () => {
  const fates = (edition) => new Set(outcomes(clash(edition)).flatMap(({ ships }) => ships.map(({ fate }) => fate)));
  expect([1, 2].map((edition) => fates(edition).has('beaten'))).toEqual([false, true]);
});
