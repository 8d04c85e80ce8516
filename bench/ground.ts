import { fightMeeting } from '../src/games/campaign/captain/autoplay.ts';
import { captainsCampaign } from '../src/games/campaign/content/setup.ts';
import { campaignStock } from '../src/games/campaign/content/stock.ts';
import { meet } from '../src/games/campaign/rules/battles/meetings.ts';
import { ledgerOf } from '../src/games/campaign/rules/ledger.ts';
import type { Campaign, Meeting } from '../src/games/campaign/rules/state.ts';
import { neighbours, type StarSystem } from '../src/games/campaign/rules/system.ts';
import { seededDice } from '../src/lib/dice/seeded.ts';
import type { Benchmark } from './benchmark.ts';

const BATTLES = 48;
const SHIPYARDS = ['crucible', 'ashfall'];

/** Two like fleets at a place of the Tessaly Reach, which one of them holds. Navies, seats and lanes take turns. */
export function assault(place: string, nth: number): { war: Campaign; meeting: Meeting; defender: number } {
  const content = campaignStock(2);
  const system = content.systems.find(({ id }) => id === 'tessaly') as StarSystem;
  const navies = content.navies.filter((_, index) => index === nth % 4);
  const now = ledgerOf({ ...captainsCampaign(content, system, [...navies, ...navies]), battles: 'hex' });
  const defender = Math.floor(nth / 4) % 2;
  const lanes = neighbours(system, place);
  const lane = lanes[Math.floor(nth / 8) % lanes.length];
  now.campaign.owners[place] = defender;
  for (const force of now.campaign.forces)
    Object.assign(force, { at: place, from: force.seat === defender ? null : lane });
  meet(now);
  return { war: now.campaign, meeting: now.campaign.meetings[0] as Meeting, defender };
}

/** What a shipyard is worth to the side that defends it, between veteran captains. */
export const run: Benchmark = async ({ seed }) => {
  const results = { defender: 0, attacker: 0, draws: 0 };
  for (const place of SHIPYARDS)
    for (let nth = 0; nth < BATTLES; nth++) {
      const { war, meeting, defender } = assault(place, nth);
      const { winner } = fightMeeting(war, meeting, seededDice(`${seed}/${place}/${nth}`));
      results[winner === null ? 'draws' : winner === defender ? 'defender' : 'attacker']++;
    }
  return results;
};
