import { ahead, type Board, isOnBoard, turned } from '../rules/board/hex.ts';
import type { Route } from '../rules/board/path.ts';
import { checkWorking } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';

const TURNS = [0, 1, -1, 2, -2, 3];

const turning = (turns: number): string => (turns > 0 ? 'R' : 'L').repeat(Math.abs(turns));

/** A spread of legal moves: a turn, a straight run and a turn. Far fewer than all, and nearly as good. */
export function routesOf(board: Board, ship: Ship): Route[] {
  if (checkWorking(ship, 'engines')) return [];
  const routes: Route[] = [];
  const stride = Math.max(1, Math.ceil(ship.move / 4));
  for (const first of TURNS) {
    const left = ship.turn - Math.abs(first);
    if (left < 0) continue;
    const heading = turned(ship.facing, first);
    if (first !== 0) routes.push({ at: ship.at, facing: heading, path: turning(first) });
    for (let run = ship.move; run > 0; run -= stride) {
      const at = ahead(ship.at, heading, run);
      if (!isOnBoard(at, board)) continue;
      for (const last of TURNS) {
        if (Math.abs(last) <= left)
          routes.push({ at, facing: turned(heading, last), path: turning(first) + 'F'.repeat(run) + turning(last) });
      }
    }
  }
  return routes;
}
