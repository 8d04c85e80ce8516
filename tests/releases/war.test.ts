import { expect, test } from 'vitest';
import { playCampaign } from '../../src/games/campaign/captain/autoplay.ts';
import { campaignSchema } from '../../src/games/campaign/rules/state.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';
import { recordedBy } from './recorded.ts';

test('a war of the first release plays on to its end, from its battles under way', () => {
  const { log } = JSON.parse(recordedBy('0.1.0').records.war);
  const { state } = log.findLast(
    ({ state }) => state && !state.result && state.turn < state.turns && state.meetings.length > 0,
  );
  const { result, turn } = playCampaign(campaignSchema.parse(state), seededDice('on'));
  expect(['dominion', 'income', 'conquest']).toContain(result.by);
  expect(turn).toBeGreaterThan(state.turn);
});
