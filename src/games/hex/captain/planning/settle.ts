import type { Words } from '../../../../lib/phrase.ts';
import { checkOrder, unordered } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import { salvaged } from '../../rules/orders/salvage.ts';
import type { BattleView } from '../../rules/state.ts';
import { Situation } from '../situation.ts';
import { PROMPT } from '../style.ts';
import { followStanding, type Standing } from './standing.ts';

export interface Settled {
  /** All legal: the draft's, then those from standing orders. */
  orders: Order[];
  /** Those of them that come from standing orders. */
  standing: Order[];
  /** Drafted orders of which nothing could be kept. */
  lapsed: { order: Order; why: Words }[];
}

/** What a draft comes to as things now are. Ships that it leaves without an order follow their `standing` ones. */
export function settle(view: BattleView, seat: number, draft: Order[], standing: Record<string, Standing>): Settled {
  const free = new Map(unordered(view, seat).map((ship) => [ship.id, ship]));
  const settled: Settled = { orders: [], standing: [], lapsed: [] };
  const { orders } = settled;
  for (const order of draft) {
    if (!free.has(order.ship)) continue;
    const kept = salvaged(view, seat, order, orders);
    if (kept) orders.push(kept);
    else settled.lapsed.push({ order, why: checkOrder(view, seat, order, orders)?.words ?? '' });
  }
  for (const { ship } of orders) free.delete(ship);
  let now: Situation | undefined;
  for (const ship of free.values()) {
    const wanted = standing[ship.id];
    if (!wanted) continue;
    now ??= new Situation(view, seat, { style: PROMPT });
    const order = followStanding(now, ship, wanted, orders);
    if (!order) continue;
    orders.push(order);
    settled.standing.push(order);
  }
  return settled;
}
