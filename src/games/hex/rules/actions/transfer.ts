import { Refusal } from '../../../../lib/refusal.ts';
import type { OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { findTarget } from '../orders/targets.ts';
import { moveHands } from '../ships/crew.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';

export function checkTransfer(field: Field, ship: Ship, order: OrderOf<'transfer'>): Refusal | null {
  const target = findTarget(field, ship, order.target, 'friendly');
  if (target instanceof Refusal) return target;
  if (ship.dockedTo !== target.id && target.dockedTo !== ship.id) return refuse('not-docked', ship.id, target.id);
  return order.hands >= 1 ? null : refuse('no-hands', order.hands);
}

export function resolveTransfer(now: Resolution, order: OrderOf<'transfer'>): void {
  moveHands(now, now.ship(order.ship), now.ship(order.target), order.hands);
}
