import { withPlacements } from '../../rules/board/deployment.ts';
import { distance } from '../../rules/board/hex.ts';
import { endOf } from '../../rules/board/path.ts';
import { areFriends, shipOf } from '../../rules/field.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { BattleView } from '../../rules/state.ts';

/** In round-robin, the enemy's orders that are already public. */
export function enemyOrders(view: BattleView, seat: number): Order[] {
  return view.designated.filter(({ ship }) => !areFriends(view, seat, shipOf(view, ship)));
}

/** The battle once the enemy's public moves are made, and how many hexes each ship makes good by them. */
export function asDeclared(view: BattleView, seat: number): { field: BattleView; moved(id: string): number } {
  const moves = enemyOrders(view, seat).filter((order) => order.kind === 'move');
  const ends = moves.map(({ ship, path }) => ({ ship, ...endOf(shipOf(view, ship), path) }));
  const field = ends.length > 0 ? withPlacements(view, ends) : view;
  return { field, moved: (id) => distance(shipOf(view, id).at, shipOf(field, id).at) };
}
