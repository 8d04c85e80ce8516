import type { Seat } from '../store/games/rows.ts';
import { type Profile, quietSpell } from '../store/people/profile.ts';
import { after, type Clock, HOUR_MS, MINUTE_MS } from './clock.ts';

/** A notice waits this long: a post may ping the player first, and notices from other games may join it. */
const NOTICE_DELAY_MS = 20_000;
const LONGEST_WARNING_MS = 6 * HOUR_MS;
/** A reminder is of no use with less time left than this after quiet hours. */
const TIME_TO_ANSWER_MS = 30 * MINUTE_MS;

type Timers = Pick<Seat, 'dueAt' | 'noticeAt' | 'remindAt' | 'overdue'>;

/** With a quarter of the time left or, if the player is asleep then, at the nearest useful waking moment. */
export function reminderFor(profile: Profile, now: number, dueAt: number): number | null {
  const usual = dueAt - Math.min((dueAt - now) / 4, LONGEST_WARNING_MS);
  const quiet = quietSpell(profile, Math.round(usual));
  if (!quiet) return Math.round(usual);
  if (quiet.to + TIME_TO_ANSWER_MS <= dueAt) return quiet.to;
  const evening = quiet.from - TIME_TO_ANSWER_MS;
  return evening > now + TIME_TO_ANSWER_MS ? evening : null;
}

/** The reminder of a go that is under way: at its usual time if that is still to come, and never past the deadline. */
export function usualReminder(clock: Clock, profile: Profile, now: number, dueAt: number): number | null {
  const usual = reminderFor(profile, Math.min(now, dueAt - (clock.minutes ?? 0) * MINUTE_MS), dueAt);
  return usual !== null && usual > now ? usual : null;
}

/** The same, for someone who is owed a reminder even if its usual time has gone. */
export function owedReminder(clock: Clock, profile: Profile, now: number, dueAt: number): number | null {
  if (dueAt <= now) return null;
  return usualReminder(clock, profile, now, dueAt) ?? reminderFor(profile, now, dueAt);
}

/** The timers of a go that starts now. */
function startGo(clock: Clock, profile: Profile, now: number, paused: boolean): Timers {
  const dueAt = clock.minutes === null || paused ? null : after(clock, now, clock.minutes * MINUTE_MS);
  const remindAt = dueAt === null ? null : reminderFor(profile, now, dueAt);
  return { dueAt, remindAt, noticeAt: now + NOTICE_DELAY_MS, overdue: false };
}

/**
 * The timers of a player who has just come to be awaited. A go that is not new keeps its deadline, whether they have
 * taken back a commit or the seat has been lent or returned, unless that passed while the captain had the seat.
 */
export function timersOf(
  clock: Clock,
  profile: Profile,
  now: number,
  { was, row, isNew, paused }: { was: Seat; row: Seat; isNew: boolean; paused: boolean },
): Timers {
  const { dueAt, overdue } = row;
  if (isNew || dueAt === null || (was.captain !== null && dueAt <= now)) return startGo(clock, profile, now, paused);
  const noticeAt = changedHands(was, row) ? now + NOTICE_DELAY_MS : null;
  return { dueAt, overdue, noticeAt, remindAt: owedReminder(clock, profile, now, dueAt) };
}

export function changedHands(was: Seat, row: Seat): boolean {
  return was.userId !== row.userId || was.captain !== row.captain;
}
