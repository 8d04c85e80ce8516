import { say } from '../../../../lib/phrase.ts';
import { boardOf } from '../../rules/board/board.ts';
import { pathCost } from '../../rules/board/path.ts';
import { obstacle } from '../../rules/combat/aim.ts';
import { likelyTarget, strikesOf } from '../../rules/combat/strikes.ts';
import type { Obstacle } from '../../rules/events.ts';
import { shipOf } from '../../rules/field.ts';
import { findOwnShip } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { asDeclared } from './declared.ts';
import { type Plan, reasonFor } from './plan.ts';
import type { Settled } from './settle.ts';

export const OBSTACLES: Record<Obstacle, string> = {
  sensors: 'beyond sensors',
  'too-near': 'too near',
  'too-far': 'out of range',
  arc: 'out of arc',
  planet: 'behind a planet',
  nebula: 'hidden by a nebula',
  gone: 'gone',
};

export interface Warning {
  ship: string;
  text: string;
  /** As little as will do beside the order. */
  brief?: string;
}

function aboutOrder(view: BattleView, ship: Ship, order: Order): Warning[] {
  const spent = order.kind === 'move' && pathCost(boardOf(view), ship, order.path).move;
  if (spent === ship.move && spent > 0 && view.step !== 4)
    return [{ ship: ship.id, text: 'spends all its movement for the turn', brief: 'last move point' }];
  const { field } = asDeclared(view, ship.seat);
  const strikes = strikesOf(view, ship, order);
  const [first] = strikes;
  // Guns that cannot bear cost nothing, so long as one can.
  if (!first || strikes.some((strike) => likelyTarget(field, ship, strike))) return [];
  const target = shipOf(field, first.targets[0] ?? '');
  const why = OBSTACLES[obstacle(field, ship, first.aim, target) ?? 'gone'];
  return [{ ship: ship.id, text: `${target.id} is ${why} as things stand`, brief: '' }];
}

/** What a player may not have meant by a step's orders. Standing and suggested orders are meant. */
export function warningsFor(view: BattleView, seat: number, plan: Plan, settled: Settled): Warning[] {
  const { orders, standing, lapsed } = settled;
  return [
    ...lapsed.map(({ order, why }): Warning => ({ ship: order.ship, text: say(why) })),
    ...orders
      .filter((order) => !standing.includes(order) && !reasonFor(plan, view.step, order))
      .flatMap((order) => aboutOrder(view, findOwnShip(view, seat, order.ship) as Ship, order)),
  ];
}
