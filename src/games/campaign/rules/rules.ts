import type { Dice } from '../../../lib/dice/dice.ts';
import { Refusal } from '../../../lib/refusal.ts';
import type { RuleSet } from '../../../lib/rule-set.ts';
import { settleBattle } from './battles/aftermath.ts';
import { type WarEvent, warEventSchema } from './events.ts';
import { type Ledger, ledgerOf } from './ledger.ts';
import { rehearse } from './orders/carry-out.ts';
import { contenders, realmOf } from './realms.ts';
import { checkSide } from './rulings/find.ts';
import { makeRuling } from './rulings/ruled.ts';
import { type War, type WarInput, type WarView, warInputSchema, warSchema } from './state.ts';
import { awaited, isReady, resolveTurn } from './turn.ts';
import { resultOf } from './victory.ts';
import { eventsFor, view } from './view.ts';

function takeFromSeat({ war, events }: Ledger, input: Extract<WarInput, { seat: number }>): Refusal | null {
  const { seat } = input;
  if (!contenders(war).includes(seat))
    return new Refusal('out', 'You are out of this war, unless the GM brings you back.');
  const realm = realmOf(war, seat);
  if (input.type === 'concede') {
    Object.assign(realm, { conceded: true, orders: null, offers: [] });
    events.push({ type: 'conceded', seat });
    return null;
  }
  if (war.turn > war.turns)
    return new Refusal('last-battles', 'The last turn has been played. The war is scored when its battles end.');
  if (input.type === 'retract') {
    if (realm.orders === null) return new Refusal('nothing-committed', 'You have nothing to take back.');
    if (isReady(war)) return new Refusal('held', 'Everyone has committed, and the turn is with the GM.');
    realm.orders = null;
    events.push({ type: 'retracted', seat });
    return null;
  }
  if (realm.orders) return new Refusal('committed', 'You have committed this turn. Take that back first to change it.');
  const [first] = rehearse(war, seat, input.orders).refused;
  if (first) return first.refusal;
  realm.orders = input.orders;
  events.push({ type: 'committed', seat });
  return null;
}

function take(now: Ledger, input: WarInput, dice: Dice): Refusal | null {
  const { war } = now;
  if (input.type === 'release') {
    if (!isReady(war)) return new Refusal('not-held', 'No turn is waiting for review.');
    resolveTurn(now, input.narration, dice);
    return null;
  }
  if (input.type === 'ruling') return makeRuling(now, input.ruling, input.secret);
  if (input.type === 'end') {
    war.result = { winner: input.winner, by: 'ruling' };
    return input.winner === null ? null : checkSide(war, input.winner);
  }
  if (input.type !== 'result') return takeFromSeat(now, input);
  const meeting = war.meetings.find(({ id }) => id === input.battle);
  if (!meeting) return new Refusal('no-battle', `Battle ${input.battle} is not under way.`);
  settleBattle(now, meeting, input.outcome, dice);
  return null;
}

export const campaign: RuleSet<War, WarInput, WarEvent, WarView> = {
  version: 1,
  schemas: { state: warSchema, input: warInputSchema, event: warEventSchema },
  seldom: ({ system, terms, refits, numbers, battlefields, realms }) => [
    system,
    terms,
    refits,
    numbers,
    battlefields,
    ...realms.map(({ navy }) => navy),
  ],
  apply(before, input, dice) {
    if (before.result) return new Refusal('over', 'This war is over.');
    const now = ledgerOf(before);
    const { war, events } = now;
    const refusal = take(now, input, dice);
    if (refusal) return refusal;
    war.result ??= resultOf(war);
    if (isReady(war) && !war.review) resolveTurn(now, '', dice);
    else if (isReady(war) && !isReady(before)) events.push({ type: 'held' });
    war.result ??= resultOf(war);
    if (war.result) events.push({ type: 'ended', result: war.result });
    return { state: war, events };
  },
  awaited,
  inPlay: contenders,
  stepKey: ({ turn, turns }) => (turn > turns ? 'last' : `${turn}`),
  stepName: ({ turn, turns }) => (turn > turns ? 'The last battles' : `Turn ${turn}`),
  isOver: ({ result }) => result !== null,
  view,
  eventsFor,
};
