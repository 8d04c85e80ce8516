import { grouped } from '../../../../lib/grouped.ts';
import { byId } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { checkBoard } from '../actions/board.ts';
import { checkFire } from '../actions/fire.ts';
import { checkMove } from '../actions/move.ts';
import { checkRecrew } from '../actions/recrew.ts';
import { checkSolution } from '../actions/solution.ts';
import { checkSpecial } from '../actions/special.ts';
import { checkTransfer } from '../actions/transfer.ts';
import { checkWings } from '../actions/wings.ts';
import { checkWithdraw, checkWithdrawalLimit } from '../actions/withdraw.ts';
import { findShip, shipsOf, sideOf } from '../field.ts';
import { type Contact, hasSheet, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Order } from './order.ts';
import { refuse } from './refusals.ts';
import { firstRefusal } from './targets.ts';

/** Orders that are past drafting: designated, or in the seat's queue. */
function committed(field: Field, seat: number): Order[] {
  return [...field.designated, ...sideOf(field, seat).queue];
}

/** The seat's active ships that are not yet designated or queued. */
export function unordered(field: Field, seat: number): Ship[] {
  const ordered = new Set(committed(field, seat).map(({ ship }) => ship));
  return shipsOf(field, seat)
    .filter(hasSheet)
    .filter(({ id, status }) => status === 'active' && !ordered.has(id));
}

/** Whether the seat may add this order to those that it has committed, and to its `others` for this step. */
export function checkOrder(field: Field, seat: number, order: Order, others: readonly Order[] = []): Refusal | null {
  const earlier = [...committed(field, seat), ...others];
  const refusal = checkAfter(field, seat, order, earlier);
  return refusal ?? (order.kind === 'withdraw' ? checkWithdrawalLimit(field, seat, [...earlier, order]) : null);
}

/** `checkOrder` for each of a whole commit, at a cost that grows only with its length. */
export function checkOrders(field: Field, seat: number, orders: readonly Order[]): Refusal | null {
  const earlier = grouped(committed(field, seat), ({ ship }) => ship);
  const refusal = firstRefusal(orders, (order) => {
    const forShip = earlier.get(order.ship) ?? [];
    earlier.set(order.ship, [...forShip, order]);
    return checkAfter(field, seat, order, forShip);
  });
  return refusal ?? (field.step === 'end' ? checkWithdrawalLimit(field, seat, orders) : null);
}

function checkAfter(field: Field, seat: number, order: Order, earlier: readonly Order[]): Refusal | null {
  const ship = checkStep(field, order) ?? findOwnShip(field, seat, order.ship);
  if (ship instanceof Refusal) return ship;
  if (ship.status !== 'active') return refuse('not-active', ship.id, ship.status);
  const ending = field.step === 'end';
  if (earlier.some((other) => other.ship === ship.id && (!ending || other.kind === order.kind)))
    return ending ? refuse('already-ordered/end', ship.id, order.kind) : refuse('already-ordered', ship.id);
  if (!ending && ship.dockedTo !== null && order.kind !== 'hold' && order.kind !== 'move')
    return refuse('docked', ship.id, ship.dockedTo);
  return checkAction(field, ship, order);
}

export function checkUnfinished({ result }: Field): Refusal | null {
  return result && refuse('over');
}

export function checkDeployed({ step }: Field): Refusal | null {
  return step === 'deploy' ? refuse('wrong-step/deploy') : null;
}

function checkStep(field: Field, { kind }: Order): Refusal | null {
  const closed = checkUnfinished(field) ?? checkDeployed(field);
  if (closed || (field.step === 'end') === (kind === 'withdraw' || kind === 'transfer')) return closed;
  return field.step === 'end' ? refuse('wrong-step/end') : refuse('wrong-step/phase', kind, field.step);
}

/** Another seat's ship is refused alike whether or not it can be seen. */
export function findOwnShip(field: Field, seat: number, id: string): Ship | Refusal {
  const ship: Contact | undefined = findShip(field, id);
  if (ship?.seat === seat && hasSheet(ship)) return ship;
  const own = shipsOf(field, seat).filter(({ status }) => status === 'active');
  return refuse('not-yours', id, own.map(byId));
}

function checkAction(field: Field, ship: Ship, order: Order): Refusal | null {
  switch (order.kind) {
    case 'hold':
      return null;
    case 'move':
      return checkMove(field, ship, order);
    case 'fire':
      return checkFire(field, ship, order);
    case 'solution':
      return checkSolution(ship, order);
    case 'wings':
      return checkWings(field, ship, order);
    case 'board':
      return checkBoard(field, ship, order);
    case 'recrew':
      return checkRecrew(field, ship, order);
    case 'withdraw':
      return checkWithdraw(ship);
    case 'transfer':
      return checkTransfer(field, ship, order);
    default:
      return checkSpecial(field, ship, order);
  }
}
