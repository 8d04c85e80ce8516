import { clockOf } from '../clock/clock.ts';
import { changedHands, timersOf } from '../clock/go.ts';
import { type GameRow, isPlayedByHand } from '../game.ts';
import type { Seat } from '../store/games/rows.ts';
import { profilesOf } from '../store/people/profile.ts';
import type { LockedGame } from './locked-game.ts';

/** Marks who is awaited, and starts the clock of each new go. */
export async function startClocks(play: LockedGame, awaited: number[], actor?: number): Promise<void> {
  const { game } = play;
  const called = game.seats.filter(isPlayedByHand).filter(({ seat }) => awaited.includes(seat));
  const profileOf = await profilesOf(
    play.tx,
    called.map(({ userId }) => userId),
  );
  for (const row of game.seats) {
    const was = play.before.seats[row.seat] as Seat;
    row.awaited = awaited.includes(row.seat);
    const isAfresh = game.step !== play.before.step || play.restarted.has(row.seat);
    // A player who takes back a commit is awaited again, in the go that they had.
    const isNew = isAfresh || (row.awaited && was.awaited === (row.seat === actor));
    if (!row.awaited || !isPlayedByHand(row))
      Object.assign(row, { noticeAt: null, remindAt: null }, isNew && { dueAt: null });
    else if (isNew || !was.awaited || changedHands(was, row)) {
      const go = { was, row, isNew, paused: game.pause !== null };
      Object.assign(row, timersOf(clockOf(game), profileOf(row.userId), play.now.getTime(), go));
    }
  }
}

/** When the timekeeper must next look at the game. */
export function nextDue({ seats, resumeAt, endsAt, status }: GameRow): number | null {
  const deadlines = seats.filter((row) => row.awaited && isPlayedByHand(row) && !row.overdue).map(({ dueAt }) => dueAt);
  const times = [resumeAt, endsAt, ...deadlines, ...seats.map(({ returnAt }) => returnAt)].filter(
    (time) => time !== null,
  );
  return status === 'playing' && times.length > 0 ? Math.min(...times) : null;
}
