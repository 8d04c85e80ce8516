import { NEUTRAL_MARK, plain, sideMark } from '../../../ui/text/text.ts';
import { isNeutral } from '../rules/field.ts';
import type { BattleView } from '../rules/state.ts';

/** The same in a battle, whose neutral ships have no player's mark. */
export function markIn(view: BattleView, seat: number): string {
  return isNeutral(view, seat) ? NEUTRAL_MARK : sideMark(seat);
}

/** A ship's id in bold, after its side's mark. */
export function shipTag(view: BattleView, id: string): string {
  const ship = view.ships.find((seen) => seen.id === id);
  return `${ship ? `${markIn(view, ship.seat)} ` : ''}**${plain(id)}**`;
}
