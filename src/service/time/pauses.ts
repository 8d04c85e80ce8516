import type { GameRow, Pause } from '../game.ts';
import type { Play } from '../play.ts';
import { Refused } from '../refused.ts';
import { after, clockOf, MINUTE_MS } from './clock.ts';
import { reminderFor } from './go.ts';
import { profileOf } from './profile.ts';

export function stopClocks({ game }: Play, by: Pause, until: number | null): void {
  Object.assign(game, { pause: by, resumeAt: until });
  for (const row of game.seats) Object.assign(row, { dueAt: null, remindAt: null });
}

/** Stops the clocks, and says so. Unless the GM has paused it, the game still moves if everyone commits. */
export function pause(play: Play, by: Pause, until: number | null, seat: number | null = null): void {
  const { game } = play;
  if (game.pause === 'gm' && by !== 'gm') return;
  const later = until === null || game.resumeAt === null ? until : Math.max(until, game.resumeAt);
  stopClocks(play, by, by === 'gm' ? until : later);
  play.tell({ type: 'paused', by, seat, until: game.resumeAt });
}

export function nothingToExtend({ id, seats }: Pick<GameRow, 'id' | 'seats'>): Refused | null {
  if (seats.some(({ dueAt }) => dueAt !== null)) return null;
  return new Refused('no-deadline', `No deadline is running in game ${id}, so there is nothing to extend.`);
}

/** Adds time to each deadline of the open step. One that has passed is counted from now. */
export async function extend(play: Play, minutes: number): Promise<void> {
  const now = play.now.getTime();
  for (const row of play.game.seats) {
    if (row.dueAt === null) continue;
    row.dueAt = after(clockOf(play.game), Math.max(row.dueAt, now), minutes * MINUTE_MS);
    row.overdue = false;
    if (row.userId) row.remindAt = reminderFor(await profileOf(play.tx, row.userId), now, row.dueAt);
  }
  play.tell({ type: 'extended', minutes });
}
