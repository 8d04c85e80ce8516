import { markIn, plain, sideMark } from '../../../ui/text/text.ts';
import { SEATS } from '../../quick/rules/round.ts';
import { type QuickBattle, type QuickEvent, sideOf } from '../../quick/rules/state.ts';
import { quickExperience, tallyOf } from '../../quick/rules/tally.ts';
import { structureText } from '../../quick/text/words.ts';
import { experienceEarned } from '../rules/ships/experience.ts';
import { hasSheet } from '../rules/ships/ship.ts';
import type { BattleView } from '../rules/state.ts';

interface Veteran {
  mark: string;
  id: string;
  state: string;
  tally: { hitsScored: number; hitsTaken: number; damageDealt?: number; victims: string[] };
  experience: number;
}

function tallyLines(ships: Veteran[]): string[] {
  const told = ships.map(({ mark, id, state, tally, experience }) =>
    [
      `${mark} **${plain(id)}** ${state}`,
      `hits ${tally.hitsScored}/${tally.hitsTaken}`,
      ...(tally.damageDealt ? [`${tally.damageDealt} damage`] : []),
      ...(tally.victims.length > 0 ? [`💥 ${plain(tally.victims.join(' '))}`] : []),
      ...(experience > 0 ? [`**+${experience} XP**`] : []),
    ].join(' · '),
  );
  return told.length > 0 ? ['', '**Tally** (hits scored/taken, 💥 victims, experience earned)', ...told] : [];
}

/** A line for each ship of a finished battle. */
export function battleTally(view: BattleView): string[] {
  return tallyLines(
    view.ships.filter(hasSheet).map((ship) => ({
      ...ship,
      mark: markIn(view, ship.seat),
      state: ship.status === 'active' ? ship.condition : ship.status,
      experience: experienceEarned(view, ship),
    })),
  );
}

/** The same for a quick battle, from all of its events. */
export function quickTally(battle: QuickBattle, events: readonly QuickEvent[]): string[] {
  return tallyLines(
    SEATS.flatMap((seat) =>
      sideOf(battle, seat).ships.map((ship) => {
        const tally = tallyOf(battle, events, ship.id);
        return {
          mark: sideMark(seat),
          id: ship.id,
          state: structureText(ship),
          tally,
          experience: quickExperience(battle, ship, tally),
        };
      }),
    ),
  );
}
