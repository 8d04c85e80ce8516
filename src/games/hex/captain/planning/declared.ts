import { distance } from '../../rules/board/hex.ts';
import { follow } from '../../rules/board/path.ts';
import { areFriends, shipOf } from '../../rules/field.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { BattleView } from '../../rules/state.ts';

/** In round-robin, the enemy's orders that are already public. */
export function enemyOrders(view: BattleView, seat: number): Order[] {
  return view.designated.filter(({ ship }) => !areFriends(view, seat, shipOf(view, ship)));
}

/** The battle once the enemy's public moves are made, and how many hexes each ship makes good by them. */
export function asDeclared(view: BattleView, seat: number): { field: BattleView; moved(id: string): number } {
  const paths = new Map(
    enemyOrders(view, seat).flatMap((order) => (order.kind === 'move' ? [[order.ship, order.path]] : [])),
  );
  const ships = view.ships.map((ship) => {
    const path = paths.get(ship.id);
    return path ? { ...ship, ...follow(ship, path).at(-1) } : ship;
  });
  const field = paths.size > 0 ? { ...view, ships } : view;
  return { field, moved: (id) => distance(shipOf(view, id).at, shipOf(field, id).at) };
}
