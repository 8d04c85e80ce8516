import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { decode } from '../stored.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const clockSchema = z.object({
  /** The time for a player's go, or null for no deadline. */
  minutes: z.int().nullable(),
  /** The time zone whose Saturdays and Sundays do not count, or null if every day does. */
  weekendsOff: z.string().nullable(),
  /** Who deals with a missed deadline. */
  whenLate: z.enum(['captain', 'gm']),
  /** The deadlines missed in a row that open a seat to a substitute. */
  misses: z.int(),
});
export type Clock = z.infer<typeof clockSchema>;

export const NO_DEADLINE: Clock = { minutes: null, weekendsOff: null, whenLate: 'captain', misses: 3 };

export function clockOf(game: { clock: string }): Clock {
  return decode(clockSchema, game.clock);
}

export function zoned(date: Date, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(date.getTime()).toZonedDateTimeISO(zone);
}

/** When a span that starts at `from` runs out. */
export function after({ weekendsOff }: Clock, from: Date, ms: number): Date {
  if (weekendsOff === null) return new Date(from.getTime() + ms);
  let left = ms;
  for (let at = zoned(from, weekendsOff); ; at = at.add({ days: 1 }).startOfDay()) {
    if (at.dayOfWeek > 5) continue;
    const today = at.add({ days: 1 }).startOfDay().epochMilliseconds - at.epochMilliseconds;
    if (left <= today) return new Date(at.epochMilliseconds + left);
    left -= today;
  }
}

/** The deadline of a go that starts now. */
export function deadlineFrom(clock: Clock, now: Date): Date | null {
  return clock.minutes === null ? null : after(clock, now, clock.minutes * MINUTE_MS);
}
