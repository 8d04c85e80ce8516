import { LRUCache } from 'lru-cache';
import type { Board } from '../../rules/board/board.ts';
import { distance, type Hex } from '../../rules/board/hex.ts';
import { type Route, reachable } from '../../rules/board/path.ts';
import { isWorking } from '../../rules/ships/equipment.ts';
import type { Ship } from '../../rules/ships/ship.ts';

/** No more than these are planned for one move, so that a very fast ship costs no more thought. */
const MOST_MOVE = 18;
const MOST_TURN = 5;

/** A hex in reach, with the best route to each facing there. */
export interface Spot {
  at: Hex;
  /** The hexes made good. */
  moved: number;
  routes: Route[];
}

/** A ship that stays has the same spots in the next phase, and so has an enemy's guess at them. */
const known = new LRUCache<string, { board: Board; spots: Spot[] }>({ max: 64 });

/** Where a ship can be after this phase. The first route of the first spot is to stay. */
export function spotsOf(board: Board, ship: Ship): Spot[] {
  const able = ship.status === 'active' && isWorking(ship, 'engines');
  const { at, facing } = ship;
  const [move, turn] = able ? [Math.min(ship.move, MOST_MOVE), Math.min(ship.turn, MOST_TURN)] : [0, 0];
  const key = `${at.col} ${at.row} ${facing} ${move} ${turn}`;
  const found = known.get(key);
  if (found?.board === board) return found.spots;
  const byHex = new Array<Spot | undefined>(board.size);
  const spots: Spot[] = [];
  for (const route of reachable(board, { at, facing, move, turn })) {
    const index = board.indexOf(route.at);
    if (byHex[index]?.routes.push(route)) continue;
    const spot = { at: route.at, moved: distance(at, route.at), routes: [route] };
    byHex[index] = spot;
    spots.push(spot);
  }
  known.set(key, { board, spots });
  return spots;
}

/** Every move. */
export function routesOf(board: Board, ship: Ship): Route[] {
  // Several times as fast as `flatMap`.
  const all: Route[] = [];
  for (const { routes } of spotsOf(board, ship)) all.push(...routes);
  return all.slice(1);
}
