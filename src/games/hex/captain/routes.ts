import { boardOf } from '../rules/board/board.ts';
import { type Route, reachable } from '../rules/board/path.ts';
import { checkWorking } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import type { Field } from '../rules/state.ts';

/** The legal moves worth weighing: a turn, a straight run of one of a few lengths, and a turn. Nearly as good as all. */
export function routesOf(field: Field, ship: Ship): Route[] {
  if (checkWorking(ship, 'engines')) return [];
  const stride = Math.max(1, Math.ceil(ship.move / 4));
  return reachable(boardOf(field), ship).filter(
    ({ move, path }) => (move % stride === 0 || move === ship.move) && path !== '' && !/F[LR]+F/.test(path),
  );
}
