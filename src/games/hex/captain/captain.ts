import type { Dice } from '../../../lib/dice/dice.ts';
import type { Strength } from '../../../lib/seats.ts';
import { FORMATIONS, type FormationName, formation } from '../rules/board/deployment.ts';
import { checkOrder, unordered } from '../rules/orders/check.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleInput, BattleView } from '../rules/state.ts';
import { carryOut, planTurn } from './choices.ts';
import { forecastFor } from './forecast.ts';
import { endOfTurn } from './retreat.ts';
import { type Choice, type Outlook, Situation } from './situation.ts';
import { CADET } from './style.ts';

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

export function seedOf({ turn, step }: BattleView, seat: number, dice: Dice): number {
  return dice.stream([turn, step, 'whim', seat])(2 ** 30);
}

export function captainOrders(
  view: BattleView,
  seat: number,
  strength: Strength,
  given: Order[] = [],
  seed = 0,
): Order[] {
  const choices =
    strength === 'cadet' ? choose(view, seat, { style: CADET, seed }, given) : veteranChoices(view, seat, given, seed);
  return choices.map(({ order }) => order);
}

/** The captain's whole answer to the open step. It rolls for its formation, so that nobody can deploy against it. */
export function captainInput(view: BattleView, seat: number, strength: Strength, dice: Dice): BattleInput {
  if (view.step !== 'deploy')
    return {
      type: 'commit',
      seat,
      orders: captainOrders(view, seat, strength, [], seedOf(view, seat, dice)),
      rest: true,
    };
  const shapes = Object.keys(FORMATIONS) as FormationName[];
  const shape = shapes[dice.stream([1, 'deploy', 'formation', seat])(shapes.length) - 1] ?? 'line';
  return { type: 'deploy', seat, placements: formation(view, seat, shape) };
}
