import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { Format } from '../../lib/format.ts';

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
export const CLOCK_FORMAT = new Format('clock', clockSchema);

export const NO_DEADLINE: Clock = { minutes: null, weekendsOff: null, whenLate: 'captain', misses: 3 };

export function clockOf(game: { clock: string }): Clock {
  return CLOCK_FORMAT.decode(game.clock);
}

export function zoned(at: number, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(zone);
}

/** When a span that starts at `from` runs out. */
export function after({ weekendsOff }: Clock, from: number, ms: number): number {
  if (weekendsOff === null) return from + ms;
  let left = ms;
  for (let at = zoned(from, weekendsOff); ; at = at.add({ days: 1 }).startOfDay()) {
    if (at.dayOfWeek > 5) continue;
    const today = at.add({ days: 1 }).startOfDay().epochMilliseconds - at.epochMilliseconds;
    if (left <= today) return at.epochMilliseconds + left;
    left -= today;
  }
}

/** A deadline that an outage has pushed into a weekend that does not count falls at that hour on Monday. */
export function pastWeekend({ weekendsOff }: Clock, due: number): number {
  if (weekendsOff === null) return due;
  const last = zoned(due - 1, weekendsOff);
  return last.dayOfWeek > 5 ? last.add({ days: 8 - last.dayOfWeek }).epochMilliseconds + 1 : due;
}
