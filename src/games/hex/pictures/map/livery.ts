import { type Livery, liveryOf } from '../../../../ui/canvas/palette.ts';
import { colourIn } from '../../rules/field.ts';
import type { BattleView } from '../../rules/state.ts';

/** In a battle, neutral ships are grey whichever seat they have. */
export function liveryIn(view: BattleView, seat: number): Livery {
  return liveryOf(colourIn(view, seat));
}
