import { Refusal } from '../../../../lib/refusal.ts';
import { counted } from '../../../../lib/wording.ts';
import { shipsOf } from '../field.ts';
import type { Order } from '../orders/order.ts';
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

export function withdrawalLimit(field: Field, seat: number): number {
  return withdrawalsFor(shipsOf(field, seat).filter(canJump).length);
}

/** The ships ordered to withdraw, and those docked to them. */
function leaving<Seen extends Contact>(ships: readonly Seen[], orders: readonly Order[]): Seen[] {
  const ordered = new Set(orders.filter(({ kind }) => kind === 'withdraw').map(({ ship }) => ship));
  return ships.filter(({ id, dockedTo }) => ordered.has(dockedTo ?? id));
}

export function checkWithdraw(ship: Ship): Refusal | null {
  if (ship.dockedTo !== null) {
    return new Refusal('docked', `${ship.id} is docked. It leaves if its host, ${ship.dockedTo}, withdraws.`);
  }
  if (ship.design.jump) return checkWorking(ship, 'jump');
  return new Refusal('no-jump', `${ship.id} has no jump drive. It can leave only by docking to a ship that withdraws.`);
}

export function checkWithdrawalLimit(field: Field, seat: number, orders: readonly Order[]): Refusal | null {
  const count = leaving(field.ships, orders).filter(canJump).length;
  const limit = withdrawalLimit(field, seat);
  if (count <= limit) return null;
  const allowed = `You may withdraw ${counted(limit, 'jump-capable ship')} a turn, a third of those that you started with`;
  return new Refusal('withdrawal-limit', `${allowed}. This would make ${count}, counting any that are docked.`);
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
