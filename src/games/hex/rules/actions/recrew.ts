import { Refusal } from '../../../../lib/refusal.ts';
import { acquire } from '../combat/attack.ts';
import type { OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { findTarget } from '../orders/targets.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';
import { checkPods } from './board.ts';

export function checkRecrew(field: Field, ship: Ship, order: OrderOf<'recrew'>): Refusal | null {
  const target = checkPods(ship, order.hands) ?? findTarget(field, ship, order.target, 'friendly');
  if (target instanceof Refusal) return target;
  if (target.status === 'disabled') return null;
  return refuse('not-disabled', target.id);
}

/** Judged with the attacks, before any damage, though the hands cross after it. */
export function recrewReaches(now: Resolution, order: OrderOf<'recrew'>): boolean {
  const ship = now.ship(order.ship);
  const aim = ship.design.boarding;
  return aim !== null && acquire(now, ship, { means: 'boarding', aim }, [order.target]) !== null;
}
