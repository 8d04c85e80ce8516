import { type Livery, liveryOf, NEUTRAL } from '../../../../ui/canvas/palette.ts';
import { isNeutral } from '../../rules/field.ts';
import type { BattleView } from '../../rules/state.ts';

/** In a battle, neutral ships are grey whichever seat they have. */
export function liveryIn(view: BattleView, seat: number): Livery {
  return isNeutral(view, seat) ? NEUTRAL : liveryOf(seat);
}
