import type { GameRow } from '../game.ts';
import { Refused } from '../refused.ts';
import { profileOf } from '../store/people/profile.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { after, clockOf, MINUTE_MS } from './clock.ts';
import { reminderFor } from './go.ts';

export function nothingToExtend({ id, seats }: Pick<GameRow, 'id' | 'seats'>): Refused | null {
  if (seats.some(({ dueAt }) => dueAt !== null)) return null;
  return new Refused('no-deadline', `No deadline is running in game ${id}, so there is nothing to extend.`);
}

/** Adds time to each deadline of the open step. One that has passed is counted from now. */
export async function extend(play: LockedGame, minutes: number): Promise<void> {
  const now = play.now.getTime();
  for (const row of play.game.seats) {
    if (row.dueAt === null) continue;
    row.dueAt = after(clockOf(play.game), Math.max(row.dueAt, now), minutes * MINUTE_MS);
    row.overdue = false;
    if (row.userId) row.remindAt = reminderFor(await profileOf(play.tx, row.userId), now, row.dueAt);
  }
  play.tell({ type: 'extended', minutes });
}
