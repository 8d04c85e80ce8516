import type { Dice } from '../../../lib/dice/dice.ts';
import { widened } from '../../../lib/format.ts';
import { phrasebook, say } from '../../../lib/phrase.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { RuleSet } from '../../../lib/rule-set.ts';
import { settleBattle } from './battles/aftermath.ts';
import { type CampaignEvent, campaignEventSchema } from './events.ts';
import { type Ledger, ledgerOf } from './ledger.ts';
import { rehearse } from './orders/carry-out.ts';
import { contenders, players, realmOf, whyOut } from './realms.ts';
import { checkSide } from './rulings/find.ts';
import { makeRuling } from './rulings/ruled.ts';
import { teamsOf } from './setup.ts';
import { type Campaign, type CampaignInput, type CampaignView, campaignInputSchema, campaignSchema } from './state.ts';
import { awaited, CLOSED, isReady, resolveTurn } from './turn.ts';
import { resultOf, wonBy } from './victory.ts';
import { eventsFor, view } from './view.ts';

/** In version 2, a broken treaty ends both sides' offers. */
const VERSION = 2;

const phrase = phrasebook('war', { turn: (turn: number) => `Turn ${turn}`, 'last-battles': () => 'The last battles' });

function takeFromSeat({ campaign, events }: Ledger, input: Extract<CampaignInput, { seat: number }>): Refusal | null {
  const { seat } = input;
  if (!contenders(campaign).includes(seat)) return new Refusal('out', whyOut(campaign, seat));
  const realm = realmOf(campaign, seat);
  if (input.type === 'concede') {
    Object.assign(realm, { conceded: true, orders: null, offers: [] });
    events.push({ type: 'conceded', seat });
    return null;
  }
  if (campaign.turn > campaign.turns) return CLOSED.lastBattles;
  if (input.type === 'retract') {
    if (realm.orders === null) return new Refusal('nothing-committed', 'You have nothing to take back.');
    if (isReady(campaign)) return CLOSED.held;
    realm.orders = null;
    events.push({ type: 'retracted', seat });
    return null;
  }
  if (realm.orders) return CLOSED.committed;
  const [first] = rehearse(campaign, seat, input.orders).refused;
  if (first) return first.refusal;
  realm.orders = input.orders;
  events.push({ type: 'committed', seat });
  return null;
}

function take(now: Ledger, input: CampaignInput, dice: Dice, version: number): Refusal | null {
  const { campaign } = now;
  if (input.type === 'release') {
    if (!isReady(campaign)) return new Refusal('not-held', 'No turn is waiting for review.');
    resolveTurn(now, input.narration, dice, version);
    return null;
  }
  if (input.type === 'ruling') return makeRuling(now, input.ruling, input.secret);
  if (input.type === 'end') {
    const refusal = input.winner === null ? null : checkSide(campaign, input.winner);
    if (!refusal) campaign.result = wonBy(campaign, input.winner, 'ruling');
    return refusal;
  }
  if (input.type !== 'result') return takeFromSeat(now, input);
  const meeting = campaign.meetings.find(({ id }) => id === input.battle);
  if (!meeting) return new Refusal('no-battle', `Battle ${input.battle} is not under way.`);
  settleBattle(now, meeting, input.outcome, dice);
  return null;
}

export const campaignRules: RuleSet<Campaign, CampaignInput, CampaignEvent, CampaignView> = {
  version: VERSION,
  schemas: { state: campaignSchema, input: campaignInputSchema, event: campaignEventSchema },
  upgrades: { event: [widened] },
  seldom: ({ system, terms, refits, numbers, battlefields, realms }) => [
    system,
    terms,
    refits,
    numbers,
    battlefields,
    ...realms.map(({ navy }) => navy),
  ],
  apply(before, input, dice, version = VERSION) {
    if (before.result) return new Refusal('over', 'This war is over.');
    const now = ledgerOf(before);
    const { campaign, events } = now;
    const refusal = take(now, input, dice, version);
    if (refusal) return refusal;
    campaign.result ??= resultOf(campaign);
    if (isReady(campaign) && !campaign.review) resolveTurn(now, '', dice, version);
    else if (isReady(campaign) && !isReady(before)) events.push({ type: 'held' });
    campaign.result ??= resultOf(campaign);
    if (campaign.result) events.push({ type: 'ended', result: campaign.result });
    return { state: campaign, events };
  },
  awaited,
  inPlay: contenders,
  teamOf: (campaign, seat) =>
    teamsOf(players(campaign).length, campaign.teams ?? 0)
      .find((team) => team.includes(seat))
      ?.join(),
  stepKey: ({ turn, turns }) => (turn > turns ? 'last' : `${turn}`),
  stepName: (campaign) => say(campaignRules.stepPhrase(campaign)),
  stepPhrase: ({ turn, turns }) => (turn > turns ? phrase('last-battles') : phrase('turn', turn)),
  isOver: ({ result }) => result !== null,
  view,
  eventsFor,
};
