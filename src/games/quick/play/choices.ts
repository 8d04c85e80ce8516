import { requireOwner } from '../../../engine/absence/loans.ts';
import type { GameRef } from '../../../engine/game.ts';
import { eventsBackwards } from '../../../engine/log/history.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller, Service } from '../../../engine/service.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { defaultAnswer, type Question, questionFor } from '../rules/choices.ts';
import { type FoughtRound, type QuickInput, sideOf } from '../rules/state.ts';
import { QUICK } from './kind.ts';

/** Tells apart the questions of one step, which has one for each type of weapon. */
export function questionNumber(question: Question): number {
  return question.type === 'strike' ? 0 : question.volley.salvos.indexOf(question.salvo);
}

/** Answers a question with these ships or, with none, by default, if that `isMeant`. */
export function answer(
  caller: Caller,
  ref: GameRef,
  number: number,
  picked: string[],
  isMeant: (ships: string[]) => boolean,
): Promise<void> {
  return playSeat(caller, QUICK, ref, async (play, seat, battle) => {
    const question = questionFor(battle, seat);
    if (!question || questionNumber(question) !== number)
      throw new Refused('stale', 'That choice is not open to you now, so nothing was changed.', ref.id);
    const ships = picked.length > 0 ? picked : defaultAnswer(question);
    if (!isMeant(ships))
      throw new Refused('stale', 'The default has changed since that panel, so nothing was chosen.', ref.id);
    play.submit(
      question.type === 'strike'
        ? { type: 'strike', seat, ship: ships[0] ?? '' }
        : { type: 'allocate', seat, weapon: question.salvo.weapon, extras: ships },
    );
  });
}

/** `pass` takes the default for all that the caller is being asked now. */
export function declare(
  caller: Caller,
  ref: GameRef,
  type: Extract<QuickInput['type'], 'pass' | 'concede'>,
): Promise<void> {
  return playSeat(caller, QUICK, ref, async (play, seat) => {
    if (type === 'concede') requireOwner(play.seat(seat), 'concede');
    play.submit({ type, seat });
  });
}

export function leaveToDefaults(caller: Caller, id: number, on: boolean): Promise<void> {
  return playSeat(caller, QUICK, { id }, async (play, seat, battle) => {
    // An input that changed nothing would still restart the player's clock.
    if (sideOf(battle, seat).defaults !== on) play.submit({ type: 'defaults', seat, on });
  });
}

export async function foughtRounds({ db }: Service, gameId: number): Promise<FoughtRound[]> {
  const rounds: FoughtRound[] = [];
  for await (const events of eventsBackwards(db, QUICK.rules, gameId))
    rounds.unshift(...events.filter((event) => event.type === 'round'));
  return rounds;
}
