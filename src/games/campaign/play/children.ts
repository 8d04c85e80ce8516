import type { Children } from '../../../engine/children/child.ts';
import { clockOf } from '../../../engine/clock/clock.ts';
import { phrasebook } from '../../../lib/phrase.ts';
import { BATTLE } from '../../hex/play/kind.ts';
import type { Battle } from '../../hex/rules/state.ts';
import { QUICK } from '../../quick/play/kind.ts';
import type { QuickBattle, QuickEvent } from '../../quick/rules/state.ts';
import { hexBattleOf, hexOutcome, quickBattleOf, quickOutcome } from '../rules/battles/battles.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { realmName, realmOf } from '../rules/realms.ts';
import type { Campaign, CampaignInput, Meeting } from '../rules/state.ts';
import { placeOf } from '../rules/system.ts';
import { settingsOf } from './settings.ts';

const reason = phrasebook('war-battle', {
  'war-over': () => 'The war is over',
  settled: () => 'It was settled in the campaign',
});

function meetingOf({ meetings }: Campaign, key: number): Meeting {
  const meeting = meetings.find(({ id }) => id === key);
  if (meeting) return meeting;
  throw new Error(`The campaign has no meeting ${key}`);
}

/** Each meeting of fleets is fought as a battle, held by those who hold its sides. */
export const battles: Children<Campaign, CampaignInput, CampaignEvent> = {
  noun: 'battle',
  misplaced:
    "That command is for battles. The war is played with /campaign, and /campaign status links to its battles' threads.",
  wanted: (campaign) =>
    campaign.meetings.map(({ id, sides }) => ({
      key: id,
      isPart: true,
      seats: sides.map(({ seat, byCaptain }) => ({
        parentSeat: seat,
        byCaptain: byCaptain || realmOf(campaign, seat).conceded,
      })),
    })),
  opening(campaign, key, parent) {
    const meeting = meetingOf(campaign, key);
    const { battleMode: mode, battleMinutes: minutes } = settingsOf(parent);
    const name = `Battle of ${placeOf(campaign.system, meeting.place).name}`;
    const clock = { ...clockOf(parent), minutes };
    const sideNames = meeting.sides.map(({ seat }) => realmName(campaign, seat));
    if (meeting.kind === 'quick') {
      const state = quickBattleOf(campaign, meeting);
      for (const [seat, side] of state.sides.entries()) side.name = sideNames[seat];
      return { kind: QUICK.id, name, clock, settings: {}, state, sideNames };
    }
    const state = hexBattleOf(campaign, meeting, mode);
    return { kind: BATTLE.id, name, clock, settings: { scenario: state.scenario, mode, fog: true }, state, sideNames };
  },
  finished(campaign, key, { state, events }) {
    const meeting = meetingOf(campaign, key);
    const outcome =
      meeting.kind === 'hex'
        ? hexOutcome(campaign, meeting, state as Battle)
        : quickOutcome(campaign, meeting, state as QuickBattle, events as QuickEvent[]);
    return { type: 'result', battle: key, outcome };
  },
  calledOff(key, events) {
    const decided = events.filter((event) => event.type === 'decided').find(({ meeting }) => meeting.id === key);
    if (!decided) return { winner: null, why: 'war-over', reason: reason('war-over') };
    const won = decided.meeting.sides.findIndex(({ team }) => team === decided.winner);
    return { winner: won < 0 ? null : won, why: 'settled', reason: reason('settled') };
  },
};
