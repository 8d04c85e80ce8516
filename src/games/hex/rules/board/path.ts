import {
  ahead,
  type Board,
  distance,
  FACINGS,
  type Facing,
  type Hex,
  isOnBoard,
  type Pose,
  sameHex,
  turned,
} from './hex.ts';

/** A pose, with the move and turn points left. */
type Mover = Pose & { move: number; turn: number };
export type Route = Pose & { path: string };

function stepped({ at, facing }: Pose, step: string): Pose {
  return step === 'F' ? { at: ahead(at, facing), facing } : { at, facing: turned(facing, step === 'R' ? 1 : -1) };
}

/** The pose after each step of the path. The start is not among them. */
export function follow(start: Pose, path: string): Pose[] {
  let pose = start;
  return Array.from(path, (step) => {
    pose = stepped(pose, step);
    return pose;
  });
}

export function pathCost(path: string): { move: number; turn: number } {
  const turn = path.replaceAll('F', '').length;
  return { move: path.length - turn, turn };
}

/** Offers each pose that the ship can reach, once, by fewest turns and then fewest hexes, until one is taken. */
function explore(board: Board, ship: Mover, take: (route: Route) => boolean): Route | null {
  // A pose is worth reaching again with more turns only if that leaves more move points.
  const mostLeft = new Map<number, number>();
  // The routes that have made the same number of turns, by the hexes that they have moved.
  let layer: Route[][] = [[{ at: ship.at, facing: ship.facing, path: '' }]];
  for (let turns = 0; layer.length > 0; turns++) {
    const nextLayer: Route[][] = [];
    const extend = (routes: Route[][], hexes: number, route: Route, step: string): void => {
      const { at, facing } = stepped(route, step);
      if (!isOnBoard(at, board)) return;
      routes[hexes] ??= [];
      routes[hexes].push({ at, facing, path: route.path + step });
    };
    for (let hexes = 0; hexes < layer.length; hexes++) {
      const left = ship.move - hexes;
      for (const route of layer[hexes] ?? []) {
        const key = (route.at.col * board.rows + route.at.row) * 6 + FACINGS.indexOf(route.facing);
        const known = mostLeft.get(key);
        if (known !== undefined && known >= left) continue;
        if (known === undefined && take(route)) return route;
        mostLeft.set(key, left);
        if (left > 0) extend(layer, hexes + 1, route, 'F');
        if (turns < ship.turn) for (const step of 'RL') extend(nextLayer, hexes, route, step);
      }
    }
    layer = nextLayer;
  }
  return null;
}

/** The legal path with fewest turns, then fewest hexes. It is empty if the ship is there already. */
export function pathTo(board: Board, ship: Mover, to: Hex, facing?: Facing | null): string | null {
  if (!isOnBoard(to, board) || distance(ship.at, to) > ship.move) return null;
  return explore(board, ship, (route) => sameHex(route.at, to) && (!facing || route.facing === facing))?.path ?? null;
}

/** Every pose that the ship can reach, with its best path. The first is its own, with an empty path. */
export function reachable(board: Board, ship: Mover): Route[] {
  const routes: Route[] = [];
  explore(board, ship, (route) => {
    routes.push(route);
    return false;
  });
  return routes;
}
