import type { Seat } from '../generated/client.ts';
import { after, type Clock, HOUR_MS, MINUTE_MS } from './clock.ts';
import { type Profile, quietSpell } from './profile.ts';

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

/** The timers of a go that starts now. */
export function startGo(clock: Clock, profile: Profile, now: number, paused: boolean): Timers {
  const dueAt = clock.minutes === null || paused ? null : after(clock, now, clock.minutes * MINUTE_MS);
  const remindAt = dueAt === null ? null : reminderFor(profile, now, dueAt);
  return { dueAt, remindAt, noticeAt: now + NOTICE_DELAY_MS, overdue: false };
}
