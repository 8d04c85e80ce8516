import { checkOrder, unordered } from '../../rules/battle/check.ts';
import { readyWeapons } from '../../rules/battle/equipment.ts';
import { findShip } from '../../rules/battle/field.ts';
import type { Order } from '../../rules/battle/order.ts';
import { isPresent, type Ship } from '../../rules/battle/ship.ts';
import type { BattleView } from '../../rules/battle/state.ts';
import { Situation } from '../situation.ts';
import { followStanding, type Standing } from './standing.ts';

/** An order less its targets that have gone and its weapons that are not ready. */
function trimmed(view: BattleView, ship: Ship, order: Order): Order {
  const remaining = (targets: string[]): string[] =>
    targets.filter((id) => [findShip(view, id)].some((target) => target && isPresent(target)));
  if (order.kind === 'board')
    return { ...order, targets: remaining(order.targets), marines: Math.min(order.marines, ship.marines) };
  if (order.kind === 'wings' && order.launch)
    return { ...order, launch: { ...order.launch, targets: remaining(order.launch.targets) } };
  if (order.kind !== 'fire') return order;
  const ready = new Set(readyWeapons(ship).map(({ id }) => id));
  const volleys = order.volleys.map(({ weapon, targets }) => ({ weapon, targets: remaining(targets) }));
  return { ...order, volleys: volleys.filter(({ weapon, targets }) => ready.has(weapon) && targets.length > 0) };
}

export interface Settled {
  /** All legal: the draft's, then those from standing orders. */
  orders: Order[];
  /** Those of them that come from standing orders. */
  standing: Order[];
  /** Drafted orders of which nothing could be kept. */
  lapsed: { order: Order; why: string }[];
}

/** What a draft comes to as things now are. Ships that it leaves without an order follow their `standing` ones. */
export function settle(view: BattleView, seat: number, draft: Order[], standing: Record<string, Standing>): Settled {
  const free = new Map(unordered(view, seat).map((ship) => [ship.id, ship]));
  const settled: Settled = { orders: [], standing: [], lapsed: [] };
  const { orders } = settled;
  for (const order of draft) {
    const ship = free.get(order.ship);
    if (!ship) continue;
    const refusal = checkOrder(view, seat, order, orders);
    const kept = refusal ? trimmed(view, ship, order) : order;
    if (refusal && checkOrder(view, seat, kept, orders)) settled.lapsed.push({ order, why: refusal.message });
    else orders.push(kept);
  }
  for (const { ship } of orders) free.delete(ship);
  let now: Situation | undefined;
  for (const ship of free.values()) {
    const wanted = standing[ship.id];
    if (!wanted) continue;
    now ??= new Situation(view, seat);
    const order = followStanding(now, ship, wanted, orders);
    if (!order) continue;
    orders.push(order);
    settled.standing.push(order);
  }
  return settled;
}
