import type { LockedGame } from '../turn/locked-game.ts';
import { endOf, endPauses, hasRunOut, pausesOf, seatAway, standstill } from './pauses.ts';

/**
 * Stops or starts the clocks as the game's pauses require, and announces any change. Nothing else does either, so
 * what is announced is what happens. Unless the GM has paused it, a game still moves if everyone commits.
 */
export function followPauses(play: LockedGame): void {
  const { game, kind, state } = play;
  if ((game.pauses === null && game.pause === null) || kind.rules.isOver(state)) return;
  const now = play.now.getTime();
  const inPlay = kind.rules.inPlay(state);
  endPauses(game, now, (pause) => hasRunOut(pause, now) || (pause.by === 'away' && !inPlay.includes(pause.seat)));
  const pause = standstill(
    pausesOf(game).filter(({ by }) => by !== 'away' || !kind.timer),
    now,
  );
  const [by, until] = pause ? [pause.by, endOf(pause)] : [null, null];
  if (by === game.pause && until === game.resumeAt) return;
  if (game.pause === 'idle') for (const row of game.seats) row.misses = 0;
  Object.assign(game, { pause: by, resumeAt: until });
  if (!pause) {
    play.restartClocks();
    play.tell({ type: 'resumed' });
    return;
  }
  for (const row of game.seats) Object.assign(row, { dueAt: null, remindAt: null });
  // A GM's act has news of its own.
  if (pause.by !== 'gm') play.tell({ type: 'paused', by: pause.by, seat: seatAway(pause), until });
}
