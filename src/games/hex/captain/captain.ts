import type { Dice } from '../../../lib/dice/dice.ts';
import type { Strength } from '../../../lib/seats.ts';
import { FORMATIONS, type FormationName, formation } from '../rules/board/deployment.ts';
import { checkOrder, unordered } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleInput, BattleView } from '../rules/state.ts';
import { choicesFor } from './choices.ts';
import { endOfTurn } from './retreat.ts';
import { Situation } from './situation.ts';

/** Legal orders for each of a seat's ships that is not designated, queued or in `given`. */
export function captainOrders(view: BattleView, seat: number, strength: Strength, given: Order[] = []): Order[] {
  const now = new Situation(view, seat);
  const orders = [...given];
  const isLegal = (order: Order): boolean => checkOrder(view, seat, order, orders) === null;
  const ordered = new Set(given.map(({ ship }) => ship));
  for (const ship of unordered(view, seat).filter(({ id }) => !ordered.has(id))) {
    if (view.step === 'end') {
      for (const order of endOfTurn(now, ship, orders)) if (isLegal(order)) orders.push(order);
      continue;
    }
    const choice = choicesFor(now, ship, strength, orders).find(({ order }) => isLegal(order));
    if (!choice) continue;
    now.adopt(choice);
    orders.push(choice.order);
  }
  return orders.slice(given.length);
}

/** The captain's whole answer to the open step. It rolls for its formation, so that nobody can deploy against it. */
export function captainInput(view: BattleView, seat: number, strength: Strength, dice: Dice): BattleInput {
  if (view.step !== 'deploy') return { type: 'commit', seat, orders: captainOrders(view, seat, strength), rest: true };
  const shapes = Object.keys(FORMATIONS) as FormationName[];
  const shape = shapes[dice.stream([1, 'deploy', 'formation', seat])(shapes.length) - 1] ?? 'line';
  return { type: 'deploy', seat, placements: formation(view, seat, shape) };
}
