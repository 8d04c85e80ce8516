import { tallyLines } from '../../../ui/text/tally.ts';
import { SEATS } from '../rules/round.ts';
import { type QuickBattle, type QuickEvent, sideOf } from '../rules/state.ts';
import { quickExperience, tallyOf } from '../rules/tally.ts';
import { structureText } from '../rules/words.ts';
import { markOf } from './report.ts';

/** A line for each ship of a finished battle, from all of its events. */
export function quickTally(battle: QuickBattle, events: readonly QuickEvent[], withExperience = false): string[] {
  return tallyLines(
    SEATS.flatMap((seat) =>
      sideOf(battle, seat).ships.map((ship) => {
        const tally = tallyOf(battle, events, ship.id);
        return {
          mark: markOf(battle, seat),
          id: ship.id,
          state: structureText(ship),
          tally,
          experience: quickExperience(battle, ship, tally),
        };
      }),
    ),
    withExperience,
  );
}
