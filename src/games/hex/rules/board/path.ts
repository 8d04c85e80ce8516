import type { Board } from './board.ts';
import { ahead, distance, FACINGS, type Facing, type Hex, type Pose, sameHex, turned } from './hex.ts';

/** A pose, with the move and turn points left. */
type Mover = Pose & { move: number; turn: number };

/** Where a path ends, and the points that are left there. `side` is its facing's place in `FACINGS`. */
export type Route = Mover & { side: number; path: string };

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

export function endOf(start: Pose, path: string): Pose {
  const { at, facing } = follow(start, path).at(-1) ?? start;
  return { at, facing };
}

export function pathCost(board: Board, start: Pose, path: string): { move: number; turn: number } {
  const entered = follow(start, path).filter((_, step) => path[step] === 'F');
  return { move: entered.reduce((sum, { at }) => sum + board.entryCost(at), 0), turn: path.length - entered.length };
}

/** The one search for paths. Offers each pose in reach once, by fewest turns and then fewest move points, until one is taken. */
function explore(board: Board, { at, facing, move, turn }: Mover, take: (route: Route) => boolean): Route | null {
  // A pose is worth reaching again with more turns only if that leaves more move points. This holds one more than those.
  const mostLeft = new Uint16Array(board.size * 6);
  const extend = (routes: Route[][], from: Route, step: string, at: Hex, side: number, left: number): void => {
    if (left < 0 || (mostLeft[board.indexOf(at) * 6 + side] as number) > left || !board.isOpen(at)) return;
    const turn = step === 'F' ? from.turn : from.turn - 1;
    const route = { at, facing: FACINGS[side] as Facing, side, move: left, turn, path: from.path + step };
    if (!routes[move - left]?.push(route)) routes[move - left] = [route];
  };
  const start = { at: { col: at.col, row: at.row }, facing, side: FACINGS.indexOf(facing), move, turn, path: '' };
  // The routes that have made the same number of turns, by the move points that they have spent.
  for (let layer: Route[][] = [[start]]; layer.length > 0; ) {
    const next: Route[][] = [];
    for (let spent = 0; spent < layer.length; spent++) {
      for (const route of layer[spent] ?? []) {
        const { at, side } = route;
        const key = board.indexOf(at) * 6 + side;
        const known = mostLeft[key] as number;
        if (known > route.move) continue;
        if (known === 0 && take(route)) return route;
        mostLeft[key] = route.move + 1;
        const onward = ahead(at, route.facing);
        extend(layer, route, 'F', onward, side, route.move - board.entryCost(onward));
        if (route.turn === 0) continue;
        extend(next, route, 'R', at, (side + 1) % 6, route.move);
        extend(next, route, 'L', at, (side + 5) % 6, route.move);
      }
    }
    layer = next;
  }
  return null;
}

/** The legal path with fewest turns, then fewest move points. It is empty if the ship is there already. */
export function pathTo(board: Board, ship: Mover, to: Hex, facing?: Facing | null): string | null {
  if (!board.isOpen(to) || distance(ship.at, to) > ship.move) return null;
  return explore(board, ship, (route) => sameHex(route.at, to) && (!facing || route.facing === facing))?.path ?? null;
}

/** Every pose that the ship can reach, with its best path. The first is its own, with an empty path. */
export function reachable(board: Board, ship: Mover): Route[] {
  const routes: Route[] = [];
  explore(board, ship, (route) => !routes.push(route));
  return routes;
}
