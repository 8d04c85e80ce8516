import { tallyLines } from '../../../ui/text/tally.ts';
import { experienceEarned } from '../rules/ships/experience.ts';
import { hasSheet } from '../rules/ships/ship.ts';
import type { BattleView } from '../rules/state.ts';
import { stateOf } from '../rules/view.ts';
import { markIn } from './marks.ts';

/** A line for each ship of a finished battle. */
export function battleTally(view: BattleView, isNamed = false, withExperience = false): string[] {
  return tallyLines(
    view.ships.filter(hasSheet).map((ship) => ({
      ...ship,
      name: isNamed ? ship.name : null,
      mark: markIn(view, ship.seat),
      state: stateOf(ship),
      experience: experienceEarned(view, ship),
    })),
    withExperience,
  );
}
