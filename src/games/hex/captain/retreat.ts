import { teamOf } from '../rules/field.ts';
import { roleOf } from '../rules/given-ships.ts';
import type { Order } from '../rules/orders/order.ts';
import { holderOf } from '../rules/score.ts';
import { handsToSpare } from '../rules/ships/crew.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { standings } from '../rules/victory.ts';
import { armsOf } from './arms.ts';
import { assumedSheet } from './assume.ts';
import { goalsOf } from './moves/goals.ts';
import type { Situation } from './situation.ts';

/** A ship with this share of its hull, or less, is saved for another day. */
const SPENT = 0.2;

/** Whether it would break the team, or change who scores an objective, for these ships to withdraw. */
function wouldBeMissed(now: Situation, leaving: Set<string>): boolean {
  const { view, seat } = now;
  const ships = view.ships.map((ship) => assumedSheet(view, ship));
  const before = { ...view, ships };
  const after = {
    ...view,
    ships: ships.map((ship) => (leaving.has(ship.id) ? { ...ship, status: 'withdrawn' as const } : ship)),
  };
  const isBroken = (field: typeof before): boolean =>
    standings(field).some(({ team, broken }) => broken && team === teamOf(view, seat));
  return (
    isBroken(before) !== isBroken(after) ||
    goalsOf(now).some((goal) => holderOf(before, goal) !== holderOf(after, goal))
  );
}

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
  const leaves = spent && othersStay && !needed && !wouldBeMissed(now, leaving);
  return leaves ? [...transfers, { ship: ship.id, kind: 'withdraw' }] : transfers;
}
