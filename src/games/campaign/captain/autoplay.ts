import type { Dice } from '../../../lib/dice/dice.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { captain, playOut } from '../../hex/captain/autoplay.ts';
import { Fight } from '../../quick/rules/round.ts';
import { hexBattleOf, hexOutcome, quickBattleOf, quickOutcome } from '../rules/battles/battles.ts';
import type { CampaignEvent } from '../rules/events.ts';
import { campaignRules } from '../rules/rules.ts';
import type { Campaign, CampaignInput, Meeting, Outcome } from '../rules/state.ts';
import { admiraltyOrders } from './admiralty.ts';

/** A meeting's battle, fought to its end by veteran captains. */
export function fightMeeting(campaign: Campaign, meeting: Meeting, dice: Dice): Outcome {
  if (meeting.kind === 'hex')
    return hexOutcome(campaign, meeting, playOut(hexBattleOf(campaign, meeting, 'sealed'), [captain('veteran')], dice));
  const fight = new Fight(quickBattleOf(campaign, meeting), dice);
  for (const side of fight.battle.sides) side.defaults = true;
  fight.playOn();
  return quickOutcome(campaign, meeting, fight.battle, fight.events);
}

/** What the captains would do next: fight the oldest battle, else commit a seat, else release a held turn. */
function nextInput(campaign: Campaign, dice: Dice, ordersOf: typeof admiraltyOrders): CampaignInput {
  const [meeting] = campaign.meetings;
  if (meeting) return { type: 'result', battle: meeting.id, outcome: fightMeeting(campaign, meeting, dice) };
  const [seat] = campaignRules.awaited(campaign);
  if (seat === undefined) return { type: 'release', narration: '' };
  return { type: 'commit', seat, orders: ordersOf(campaignRules.view(campaign, seat), seat) };
}

/** Plays a campaign to its end, each seat from its own view. `watch` sees every input, its events and the state after. */
export function playCampaign(
  start: Campaign,
  dice: Dice,
  watch?: (events: CampaignEvent[], campaign: Campaign, input: CampaignInput) => void,
  ordersOf = admiraltyOrders,
): Campaign {
  let campaign = start;
  while (!campaign.result) {
    const input = nextInput(campaign, dice, ordersOf);
    const applied = campaignRules.apply(campaign, input, dice);
    if (applied instanceof Refusal) throw new Error(`The captains' ${input.type} was refused: ${applied.message}`);
    campaign = applied.state;
    watch?.(applied.events, campaign, input);
  }
  return campaign;
}
