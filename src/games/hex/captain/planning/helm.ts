import { type Board, boardOf } from '../../rules/board/board.ts';
import { distance, type Hex, type Pose } from '../../rules/board/hex.ts';
import { isInArc } from '../../rules/combat/aim.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import type { Field } from '../../rules/state.ts';
import { routesOf } from '../moves/routes.ts';
import { best } from '../situation.ts';

export type Liking = (pose: Pose) => number;

/** Each step of a path counts a little against it, so that points are saved for later phases. */
const THRIFT = 0.01;

/** The move to the pose that is liked best, or null if staying is as good. */
export function moveThatMost(field: Field, ship: Ship, liking: Liking): Order | null {
  const routes = routesOf(boardOf(field), ship);
  const top = best(routes.map((route) => ({ path: route.path, worth: liking(route) - route.path.length * THRIFT })));
  return top && top.worth > liking(ship) ? { ship: ship.id, kind: 'move', path: top.path, dock: null } : null;
}

/** As near as `range` to a hex, and facing it if that costs nothing. */
export function towards(hex: Hex, range = 0): Liking {
  return (pose) => -Math.abs(distance(pose.at, hex) - range) + (isInArc(pose, ['F'], hex) ? 0.5 : 0);
}

/** Sheltered from an enemy, and not hidden from it. */
export function isInCover(board: Board, enemy: Hex, at: Hex): boolean {
  return board.givesCover(enemy, at) && !board.hiddenBy(enemy, at);
}
