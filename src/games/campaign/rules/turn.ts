import type { Dice } from '../../../lib/dice/dice.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { meet } from './battles/meetings.ts';
import type { Ledger } from './ledger.ts';
import { moveForces } from './movement.ts';
import { carryOut } from './orders/carry-out.ts';
import { areAllied, contenders, incomeOf, players, realmOf, station } from './realms.ts';
import type { Campaign } from './state.ts';
import { steerNeutrals } from './story/neutrals.ts';
import { tellStory } from './story/story.ts';
import { holdsMost } from './victory.ts';

/** Why a player who is in the war can give no orders. */
export const CLOSED = {
  lastBattles: new Refusal('last-battles', 'The last turn has been played. The war is scored when its battles end.'),
  held: new Refusal('held', 'Everyone has committed, and the turn is with the GM.'),
  committed: new Refusal('committed', 'You have committed this turn. Take that back first to change it.'),
};

/** The seats that have yet to commit the open turn. */
export function awaited(campaign: Campaign): number[] {
  if (campaign.result || campaign.turn > campaign.turns) return [];
  return contenders(campaign).filter((seat) => realmOf(campaign, seat).orders === null);
}

/** Everyone has committed, so only the GM's review can be holding the turn up. */
export function isReady(campaign: Campaign): boolean {
  return !campaign.result && campaign.turn <= campaign.turns && awaited(campaign).length === 0;
}

function alliances(campaign: Campaign): string[] {
  const seats = players(campaign).map(({ seat }) => seat);
  return seats.flatMap((a) => seats.flatMap((b) => (a < b && areAllied(campaign, a, b) ? `${a} ${b}` : [])));
}

/** Treaties change last, so that no seat's work depends on what another has ordered. */
function carryOutOrders(now: Ledger, version: number): void {
  const { campaign, events } = now;
  const before = alliances(campaign);
  const all = players(campaign).flatMap(({ seat, orders }) => (orders ?? []).map((order) => ({ seat, order })));
  for (const { seat, order } of all.sort((a, b) => Number(a.order.kind === 'ally') - Number(b.order.kind === 'ally'))) {
    const refusal = carryOut(now, seat, order);
    if (refusal) events.push({ type: 'dropped', seat, order, why: refusal.words });
  }
  for (const realm of campaign.realms) realm.orders = null;
  const after = alliances(campaign);
  for (const pair of new Set([...before, ...after])) {
    const [a = 0, b = 0] = pair.split(' ').map(Number);
    if (before.includes(pair) !== after.includes(pair))
      events.push({ type: 'allied', seats: [a, b], on: after.includes(pair) });
    // A break ends both offers, or whoever broke a treaty could restore it alone.
    if (version >= 2 && !after.includes(pair))
      for (const realm of [realmOf(campaign, a), realmOf(campaign, b)])
        realm.offers = realm.offers.filter((other) => other !== a && other !== b);
  }
}

function payIncome({ campaign, events }: Ledger): void {
  for (const gift of events.filter((event) => event.type === 'gave')) {
    realmOf(campaign, gift.to).treasury += gift.cost;
    events.push({ type: 'received', seat: gift.to, from: gift.seat, credits: gift.cost });
  }
  for (const seat of contenders(campaign)) {
    const credits = incomeOf(campaign, seat);
    realmOf(campaign, seat).treasury += credits;
    events.push({ type: 'income', seat, credits });
  }
}

export function resolveTurn(now: Ledger, narration: string, dice: Dice, version: number): void {
  const { campaign, events } = now;
  events.push({ type: 'resolving', turn: campaign.turn, narration });
  steerNeutrals(campaign, dice);
  carryOutOrders(now, version);
  moveForces(now, dice);
  for (const { seat, place, ship } of campaign.slips.splice(0)) station(campaign, seat, place, ship);
  meet(now);
  payIncome(now);
  for (const realm of players(campaign)) realm.streak = holdsMost(campaign, realm.seat) ? realm.streak + 1 : 0;
  tellStory(now);
  campaign.turn++;
}
