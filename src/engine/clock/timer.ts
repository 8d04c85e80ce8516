import { writeLetter } from '../store/outbox/letters.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { after, clockOf, MINUTE_MS } from './clock.ts';

/** A deadline for a whole step, in a game that awaits no one seat. One player's absence does not stop it. */
export interface Timer<State, Input> {
  /** The time for the open step, or null for none. Once its time is up, a step must have none. */
  minutes(state: State): number | null;
  /** The input for when the time is up, or the GM resolves the step. */
  timeUp(byGm: boolean): Input;
  /** The seats that could end the step sooner. They miss nothing if they do not. */
  waitsFor(state: State): number[];
  /** Whether its time is up, and the step is left to the GM. */
  waitsForGm(state: State): boolean;
}

/** A new step has the whole time, and so has one whose clocks have all started again. */
export function keepTimer({ game, before, kind, state, now, restarted }: LockedGame): void {
  const minutes = (game.pause === null && !kind.rules.isOver(state) && kind.timer?.minutes(state)) || null;
  if (minutes === null) game.endsAt = null;
  else if (game.endsAt === null || game.step !== before.step || restarted.size === game.seats.length)
    game.endsAt = after(clockOf(game), now.getTime(), minutes * MINUTE_MS);
}

export async function tendTimer(play: LockedGame): Promise<void> {
  const { game, kind } = play;
  if (!kind.timer || game.endsAt === null || game.endsAt > play.now.getTime()) return;
  play.submit(kind.timer.timeUp(false));
  if (kind.timer.waitsForGm(play.state)) await writeLetter(play, game.gmId, 0, 'overran');
}
