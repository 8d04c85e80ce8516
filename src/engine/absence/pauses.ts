// Each pause is a record of its own, and none changes another. What they do to the clock is derived, by `standstill`.

import { z } from 'zod';
import { Format } from '../../lib/format.ts';
import { DAY_MS, HOUR_MS } from '../clock/clock.ts';
import type { Game, Seat } from '../store/games/rows.ts';

/** The days for which one seat may pause one game without asking, in all. */
export const PAUSE_DAYS = 14;
/** A day of pause is spent once this much of it has gone. */
const GRACE_MS = HOUR_MS;

export const PAUSE_CAUSES = ['idle', 'players', 'away', 'gm'] as const;
export type PauseCause = (typeof PAUSE_CAUSES)[number];

const pauseSchema = z.discriminatedUnion('by', [
  z.object({ by: z.enum(['idle', 'gm']) }),
  z.object({ by: z.literal('players'), until: z.number() }),
  z.object({ by: z.literal('away'), seat: z.int(), from: z.number(), until: z.number() }),
]);
type Pause = z.infer<typeof pauseSchema>;
const PAUSES_FORMAT = new Format('list of pauses', z.array(pauseSchema));
type AwayPause = Extract<Pause, { by: 'away' }>;

type Pausable = Pick<Game, 'pauses'> & { seats: Pick<Seat, 'daysPaused'>[] };

export function pausesOf({ pauses }: Pick<Game, 'pauses'>): Pause[] {
  return pauses === null ? [] : PAUSES_FORMAT.decode(pauses);
}

export function storedPauses(pauses: Pause[]): string | null {
  return pauses.length > 0 ? PAUSES_FORMAT.encode(pauses) : null;
}

export const endOf = (pause: Pause): number | null => ('until' in pause ? pause.until : null);
export const seatAway = (pause: Pause): number | null => (pause.by === 'away' ? pause.seat : null);
export const hasRunOut = (pause: Pause, now: number): boolean => (endOf(pause) ?? Infinity) <= now;

/** The pause that will hold the clocks longest, if any does. */
export function standstill(pauses: Pause[], now: number): Pause | undefined {
  const end = (pause: Pause): number => endOf(pause) ?? Number.MAX_VALUE;
  return pauses.filter((pause) => !hasRunOut(pause, now)).sort((a, b) => end(b) - end(a))[0];
}

export function awayPause(game: Pick<Game, 'pauses'>, seat: number): AwayPause | undefined {
  return pausesOf(game).find((pause): pause is AwayPause => seatAway(pause) === seat);
}

export function shifted(pause: Pause, ms: number): Pause {
  if (pause.by === 'away') return { ...pause, from: pause.from + ms, until: pause.until + ms };
  return pause.by === 'players' ? { ...pause, until: pause.until + ms } : pause;
}

/** Even the shortest pause costs a day, since it ends with a whole go. */
function daysSpent(from: number, until: number): number {
  return Math.max(1, Math.ceil((until - from - GRACE_MS) / DAY_MS));
}

function spend(game: Pausable, seat: number, days: number): void {
  const row = game.seats[seat];
  if (row) row.daysPaused += days;
}

/** Ends some pauses, and gives a seat back the days that it has not used. */
export function endPauses(game: Pausable, now: number, ends: (pause: Pause) => boolean): void {
  const pauses = pausesOf(game);
  if (!pauses.some(ends)) return;
  for (const pause of pauses.filter(ends)) {
    if (pause.by !== 'away') continue;
    const { seat, from, until } = pause;
    spend(game, seat, daysSpent(from, Math.min(now, until)) - daysSpent(from, until));
  }
  game.pauses = storedPauses(pauses.filter((pause) => !ends(pause)));
}

export function endAwayPause(game: Pausable, now: number, seat: number): void {
  endPauses(game, now, (pause) => seatAway(pause) === seat);
}

/** Ends a pause for want of players. */
export function wake(game: Pausable, now: number): void {
  endPauses(game, now, ({ by }) => by === 'idle');
}

/** Ends the GM's pause, which leaves the others to run, or else every pause. */
export function resume(game: Pausable, now: number): void {
  const byGm = pausesOf(game).some(({ by }) => by === 'gm');
  endPauses(game, now, ({ by }) => !byGm || by === 'gm');
}

/** Whoever asks for a pause has turned up, so the game is no longer idle. */
export function addPause(game: Pausable, pause: Pause): void {
  if (pause.by === 'away') spend(game, pause.seat, daysSpent(pause.from, pause.until));
  const pauses = [...pausesOf(game).filter(({ by }) => by !== 'idle'), pause];
  // Agreed pauses all end together if they end early, so only the longest is worth keeping.
  const agreed = standstill(
    pauses.filter(({ by }) => by === 'players'),
    0,
  );
  game.pauses = storedPauses(pauses.filter((each) => each.by !== 'players' || each === agreed));
}

/**
 * Pauses for a seat until `days` from now. A pause that it has already is lengthened, and never cut short.
 * Gives the end of its pause or, if it has too few days, the most that it could ask for.
 */
export function pauseAway(
  game: Pausable,
  now: number,
  seat: number,
  days: number,
): { until: number } | { most: number } {
  endPauses(game, now, (pause) => hasRunOut(pause, now));
  const old = awayPause(game, seat);
  const until = now + days * DAY_MS;
  if (old && old.until >= until) return { until: old.until };
  const from = old?.from ?? now;
  const paid = old ? daysSpent(from, old.until) : 0;
  const left = PAUSE_DAYS - (game.seats[seat]?.daysPaused ?? 0);
  const lacking = daysSpent(from, until) - paid - left;
  if (lacking > 0) return { most: Math.max(0, days - lacking) };
  spend(game, seat, -paid);
  game.pauses = storedPauses(pausesOf(game).filter((pause) => seatAway(pause) !== seat));
  addPause(game, { by: 'away', seat, from, until });
  return { until };
}
