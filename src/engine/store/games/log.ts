import { mapYielding, yieldToOthers } from '../../../lib/work-queue.ts';
import type { Transaction } from '../database.ts';
import type { Entry } from '../generated/client.ts';
import { query, sql } from '../sql.ts';

/** Rows that are fetched together. Each may hold a whole state. */
const PAGE = 25;
const IN_ORDER = { number: 'asc' } as const;
const LATEST_FIRST = { number: 'desc' } as const;

/** What `read` makes of each row of a game's log. A log may have thousands, so this gives way as it goes. */
export async function mapLog<Read>(
  db: Transaction,
  gameId: number,
  read: (row: Entry) => Promise<Read>,
): Promise<Read[]> {
  const log: Read[] = [];
  for (let last = -1; ; ) {
    const rows = await db.entry.findMany({ where: { gameId, number: { gt: last } }, orderBy: IN_ORDER, take: PAGE });
    log.push(...(await mapYielding(rows, read)));
    if (rows.length < PAGE) return log;
    last = (rows.at(-1) as Entry).number;
    await yieldToOthers();
  }
}

/** What happened in a game, without its states. */
export function loggedEvents(db: Transaction, gameId: number): Promise<Pick<Entry, 'step' | 'act' | 'events'>[]> {
  return db.entry.findMany({ where: { gameId }, select: { step: true, act: true, events: true }, orderBy: IN_ORDER });
}

export function entriesBetween(db: Transaction, gameId: number, from: number, to: number): Promise<Entry[]> {
  return query(
    db,
    sql`SELECT * FROM "Entry" WHERE "gameId" = ${gameId} AND "number" BETWEEN ${from} AND ${to} ORDER BY "number"`,
  );
}

export function entriesOfSteps(db: Transaction, gameId: number, steps: number[]): Promise<Entry[]> {
  return db.entry.findMany({ where: { gameId, step: { in: steps } }, orderBy: IN_ORDER });
}

/** The last entry that holds a state, up to and including `number`. */
export function lastSnapshot(db: Transaction, gameId: number, number: number): Promise<Entry> {
  const where = { gameId, number: { lte: number }, snapshot: { not: null } };
  return db.entry.findFirstOrThrow({ where, orderBy: LATEST_FIRST });
}

export async function openingEvents(db: Transaction, gameId: number, step: number): Promise<string> {
  const where = { gameId, step, snapshot: { not: null } };
  return (await db.entry.findFirstOrThrow({ where, select: { events: true }, orderBy: IN_ORDER })).events;
}

/** The acts after a step that set the state with no input, as a rollback does. */
export function restoresAfter(db: Transaction, gameId: number, step: number): Promise<Pick<Entry, 'step' | 'act'>[]> {
  const where = { gameId, step: { gt: step }, act: { not: null }, input: null, snapshot: { not: null } };
  return db.entry.findMany({ where, select: { step: true, act: true }, orderBy: IN_ORDER });
}

export async function stepOpenAt(db: Transaction, gameId: number, at: Date, now: Date): Promise<number | undefined> {
  // An entry from the future was made before the clock was put back.
  const latest = sql`
    SELECT "step" FROM "Entry" WHERE "gameId" = ${gameId} AND ("at" <= ${at} OR "at" > ${now}) ORDER BY "number" DESC LIMIT 1`;
  return (await query<Pick<Entry, 'step'>>(db, latest))[0]?.step;
}
