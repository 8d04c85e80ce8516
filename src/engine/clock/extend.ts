import { Refusal } from '../../lib/refusal.ts';
import type { GameRow } from '../game.ts';
import { profileOf } from '../store/people/profile.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { after, clockOf, MINUTE_MS } from './clock.ts';
import { reminderFor } from './go.ts';

export function nothingToExtend({ id, seats, endsAt }: Pick<GameRow, 'id' | 'seats' | 'endsAt'>): Refusal | null {
  if (endsAt !== null || seats.some(({ dueAt }) => dueAt !== null)) return null;
  return new Refusal('no-deadline', `No deadline is running in game ${id}, so there is nothing to extend.`);
}

/** Adds time to each deadline of the open step. One that has passed is counted from now. */
export async function extend(play: LockedGame, minutes: number): Promise<void> {
  const now = play.now.getTime();
  const later = (due: number): number => after(clockOf(play.game), Math.max(due, now), minutes * MINUTE_MS);
  play.game.endsAt &&= later(play.game.endsAt);
  for (const row of play.game.seats) {
    if (row.dueAt === null) continue;
    row.dueAt = later(row.dueAt);
    row.overdue = false;
    if (row.userId) row.remindAt = reminderFor(await profileOf(play.tx, row.userId), now, row.dueAt);
  }
  play.tell({ type: 'extended', minutes });
}
