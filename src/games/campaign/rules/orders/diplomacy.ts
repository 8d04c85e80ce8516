import type { Refusal } from '../../../../lib/refusal.ts';
import type { Ledger } from '../ledger.ts';
import { players, realmOf } from '../realms.ts';
import type { Campaign } from '../state.ts';
import { pay } from './find.ts';
import type { OrderOf } from './order.ts';
import { refuse, work } from './refusals.ts';

function checkOther(campaign: Campaign, seat: number, other: number): Refusal | null {
  const others = players(campaign).flatMap((realm) => (realm.seat === seat || realm.conceded ? [] : realm.seat));
  if (others.includes(other)) return null;
  return refuse('no-seat', others);
}

/** The credits arrive with the turn's income. */
export function give({ campaign, events }: Ledger, seat: number, order: OrderOf<'give'>): Refusal | null {
  if (order.credits < 1) return refuse('no-gift');
  const refusal = checkOther(campaign, seat, order.seat) ?? pay(realmOf(campaign, seat), order.credits, work('gift'));
  if (!refusal) events.push({ type: 'gave', seat, to: order.seat, cost: order.credits });
  return refusal;
}

export function ally({ campaign, events }: Ledger, seat: number, order: OrderOf<'ally'>): Refusal | null {
  if (campaign.teams) return refuse('fixed-teams');
  const realm = realmOf(campaign, seat);
  const others = realm.offers.filter((each) => each !== order.seat);
  const refusal = order.on ? checkOther(campaign, seat, order.seat) : null;
  if (refusal) return refusal;
  if (order.on && others.length === realm.offers.length) events.push({ type: 'offered', seat: order.seat, by: seat });
  realm.offers = order.on ? [...others, order.seat] : others;
  return null;
}
