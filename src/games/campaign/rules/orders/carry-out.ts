import type { Refusal } from '../../../../lib/refusal.ts';
import { type Ledger, ledgerOf } from '../ledger.ts';
import { realmOf } from '../realms.ts';
import type { Campaign } from '../state.ts';
import { ally, give } from './diplomacy.ts';
import { build, restore } from './dockyard.ts';
import { merge, move, split } from './fleet.ts';
import type { Order } from './order.ts';
import { refuse } from './refusals.ts';
import { appoint, refit, rename } from './ships.ts';

export const MOST_ORDERS = 200;

/** Changes the ledger or, if it refuses, nothing. It reads only what the seat may know, so a view will do for a campaign. */
export function carryOut(now: Ledger, seat: number, order: Order): Refusal | null {
  switch (order.kind) {
    case 'move':
      return move(now, seat, order);
    case 'split':
      return split(now, seat, order);
    case 'merge':
      return merge(now, seat, order);
    case 'build':
      return build(now, seat, order);
    case 'repair':
    case 'resupply':
      return restore(now, seat, order);
    case 'refit':
      return refit(now, seat, order);
    case 'appoint':
      return appoint(now, seat, order);
    case 'rename':
      return rename(now, seat, order);
    case 'give':
      return give(now, seat, order);
    case 'ally':
      return ally(now, seat, order);
    case 'doctrine':
      realmOf(now.campaign, seat).doctrine = order.doctrine;
      return null;
  }
}

export interface Rehearsal<Seen extends Campaign> {
  /** As the orders would leave it before anything moves: with headings, slips and what is left in the treasury. */
  campaign: Seen;
  /** To whom the seat would offer alliance. Treaties change after all other orders, so `campaign` still has the old ones. */
  offers: number[];
  accepted: Order[];
  refused: { order: Order; refusal: Refusal }[];
}

export function rehearse<Seen extends Campaign>(
  campaign: Seen,
  seat: number,
  orders: readonly Order[],
): Rehearsal<Seen> {
  const now = ledgerOf(campaign);
  const treaties = ledgerOf({ ...campaign, forces: [] });
  const accepted: Order[] = [];
  const refused: Rehearsal<Seen>['refused'] = [];
  for (const order of orders) {
    const refusal =
      accepted.length < MOST_ORDERS
        ? carryOut(order.kind === 'ally' ? treaties : now, seat, order)
        : refuse('too-many-orders', MOST_ORDERS);
    if (refusal) refused.push({ order, refusal });
    else accepted.push(order);
  }
  return {
    campaign: { ...campaign, ...now.campaign },
    offers: realmOf(treaties.campaign, seat).offers,
    accepted,
    refused,
  };
}
