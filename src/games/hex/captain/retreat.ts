import { roleOf } from '../rules/given-ships.ts';
import type { Order } from '../rules/orders/order.ts';
import { handsToSpare } from '../rules/ships/crew.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { armsOf } from './arms.ts';
import type { Situation } from './situation.ts';

/** A ship with this share of its hull, or less, is saved for another day. */
const SPENT = 0.2;

/** What a ship would like at the end of a turn. The validator decides what it may. */
export function endOfTurn(now: Situation, ship: Ship, orders: Order[]): Order[] {
  const transfers = now.friends
    .filter((friend) => friend.status === 'disabled' && (friend.dockedTo === ship.id || ship.dockedTo === friend.id))
    .map(
      (friend): Order => ({ ship: ship.id, kind: 'transfer', target: friend.id, hands: handsToSpare(ship, friend) }),
    );
  const leaving = new Set([ship.id, ...orders.filter(({ kind }) => kind === 'withdraw').map((order) => order.ship)]);
  const othersStay = now.friends.some(
    ({ id, status, dockedTo }) => status === 'active' && !leaving.has(dockedTo ?? id),
  );
  const spent = ship.hull <= ship.design.hull * SPENT || armsOf(ship).length === 0;
  const needed =
    now.isEscorted(ship) ||
    roleOf(now.view, ship.id) !== undefined ||
    now.view.turn === now.view.scenario.turns ||
    now.friends.some(({ dockedTo }) => dockedTo === ship.id);
  return spent && othersStay && !needed ? [...transfers, { ship: ship.id, kind: 'withdraw' }] : transfers;
}
