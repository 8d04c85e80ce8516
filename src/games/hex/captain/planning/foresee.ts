import type { Dice } from '../../../../lib/dice/dice.ts';
import { areFriends, shipOf, sideOf } from '../../rules/field.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { BattleView } from '../../rules/state.ts';
import { resolvePhase } from '../../rules/steps/phase.ts';
import { Resolution } from '../../rules/steps/resolution.ts';
import { assumedSheet } from '../assume.ts';
import { draftFor, type Plan, stepsLeft, type TurnStep } from './plan.ts';
import { settle } from './settle.ts';

const ALL_MISS: Dice = { stream: () => (faces) => faces };

/** The view of the next step if the seat's `orders` are carried out, nobody else acts and every die misses. */
export function afterOrders(view: BattleView, seat: number, orders: Order[]): BattleView {
  const given = [...view.designated, ...sideOf(view, seat).queue, ...orders];
  const now = new Resolution({ ...view, ships: view.ships.map((ship) => assumedSheet(view, ship)) }, ALL_MISS);
  const own = given.filter(({ ship }) => shipOf(view, ship).seat === seat);
  resolvePhase(now, own);
  return {
    ...view,
    step: stepsLeft(view)[1] ?? 'end',
    designated: [],
    marks: now.battle.marks,
    sides: view.sides.map((side) => ({ ...side, committed: false, queue: [] })),
    ships: view.ships.map((ship) => (areFriends(view, seat, ship) ? { ...ship, ...now.ship(ship.id) } : ship)),
  };
}

/** How a plan leaves things at the start of each step, from the open one to `last`. */
export function foresee(view: BattleView, seat: number, plan: Plan, last: TurnStep): BattleView[] {
  const views = [view];
  for (let now = view; now.step !== last && typeof now.step === 'number'; views.push(now)) {
    now = afterOrders(now, seat, settle(now, seat, draftFor(plan, now.step), plan.standing).orders);
  }
  return views;
}
