import { checkOrder, unordered } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleView } from '../rules/state.ts';
import { carryOut, planTurn } from './choices.ts';
import { forecastFor } from './forecast.ts';
import { endOfTurn } from './retreat.ts';
import { type Choice, type Outlook, Situation } from './situation.ts';

/** Legal orders, with their reasons, for each of a seat's ships that is not designated, queued or in `given`. */
export function choose(view: BattleView, seat: number, outlook: Outlook, given: Order[] = []): Choice[] {
  const now = new Situation(view, seat, outlook);
  const ordered = new Set(given.map(({ ship }) => ship));
  const free = new Set(unordered(view, seat).map(({ id }) => id));
  const ships = now.friends.filter(({ id }) => free.has(id) && !ordered.has(id));
  if (view.step !== 'end') return carryOut(now, planTurn(now, ships, given), given);
  const orders = [...given];
  for (const ship of ships) {
    for (const order of endOfTurn(now, ship, orders)) if (!checkOrder(view, seat, order, orders)) orders.push(order);
  }
  return orders
    .slice(given.length)
    .map((order) => ({ order, worth: 0, reason: order.kind === 'withdraw' ? 'leaves' : 'rescues' }));
}

/** A veteran's choices. A `seed` gives it whims, so that it cannot be read. */
export function veteranChoices(view: BattleView, seat: number, given: Order[] = [], seed = 0): Choice[] {
  return choose(view, seat, { seed, forecast: view.step === 'end' ? undefined : forecastFor(view, seat) }, given);
}
