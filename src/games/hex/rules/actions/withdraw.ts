import type { Refusal } from '../../../../lib/refusal.ts';
import { shipsOf } from '../field.ts';
import type { Order } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { checkWorking } from '../ships/equipment.ts';
import { type Contact, hasSheet, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';

function canJump(ship: Contact): boolean {
  return hasSheet(ship) && ship.design.jump;
}

/** Each turn: a third of the jump-capable ships that the seat began the battle with, rounded down. */
export function withdrawalsFor(jumpShips: number): number {
  return Math.floor(jumpShips / 3);
}

/** The ships ordered to withdraw, and those docked to them. */
function leaving<Seen extends Contact>(ships: readonly Seen[], orders: readonly Order[]): Seen[] {
  const ordered = new Set(orders.filter(({ kind }) => kind === 'withdraw').map(({ ship }) => ship));
  return ships.filter(({ id, dockedTo }) => ordered.has(dockedTo ?? id));
}

export function checkWithdraw(ship: Ship): Refusal | null {
  if (ship.dockedTo !== null) return refuse('docked/withdraw', ship.id, ship.dockedTo);
  if (ship.design.jump) return checkWorking(ship, 'jump');
  return refuse('no-jump', ship.id);
}

export function checkWithdrawalLimit(field: Field, seat: number, orders: readonly Order[]): Refusal | null {
  const count = leaving(field.ships, orders).filter(canJump).length;
  const limit = withdrawalsFor(shipsOf(field, seat).filter(canJump).length);
  if (count <= limit) return null;
  return refuse('withdrawal-limit', limit, count);
}

/** Wings that are out are left behind, with their pilots. */
export function abandonWings(ship: Ship): void {
  ship.wings = ship.wings.map((wing) => ({ ...wing, craft: wing.craft - (wing.out?.craft ?? 0), out: null }));
}

export function resolveWithdrawals(now: Resolution, orders: readonly Order[]): void {
  for (const ship of leaving(now.battle.ships, orders)) {
    ship.status = 'withdrawn';
    ship.dockedTo = null;
    abandonWings(ship);
    now.events.push({ type: 'status', ship: ship.id, status: 'withdrawn' });
  }
}
