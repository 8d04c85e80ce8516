import type { GameKey, GameRow } from '../../game.ts';
import type { Transaction } from '../database.ts';
import { type Draft, Prisma } from '../generated/client.ts';

/** Fields whose columns keep an older name, through `@map`. */
const COLUMNS: Record<string, string> = { parentId: 'warId', childKey: 'meeting', parentSeat: 'warSeat' };

const GAME = Object.values(Prisma.GameScalarFieldEnum);
const SEAT = Object.values(Prisma.SeatScalarFieldEnum);
const DRAFT = Object.values(Prisma.DraftScalarFieldEnum);
const LONG = ['state', 'settings'];
const BRIEF = GAME.filter((field) => !LONG.includes(field));

type Joined = Record<string, unknown>;

const columns = (table: string, fields: string[]): string[] =>
  fields.map((field) => `"${table}"."${COLUMNS[field] ?? field}" AS "${table}.${field}"`);

const rowOf = <Row>(joined: Joined, table: string, fields: string[]): Row =>
  Object.fromEntries(fields.map((field) => [field, joined[`${table}.${field}`]])) as Row;

const BRIEFLY = [...columns('Game', BRIEF), ...columns('Seat', SEAT)];
const ONCE = LONG.map((field) => `CASE WHEN "Seat"."seat" > 0 THEN NULL ELSE "${field}" END AS "Game.${field}"`);
const WHOLLY = [...BRIEFLY, ...ONCE, ...columns('Draft', DRAFT)];

function gameOf(rows: Joined[], fields: string[]): GameRow | null {
  const seats = rows.filter((row) => row['Seat.seat'] !== null).map((row) => rowOf(row, 'Seat', SEAT));
  return rows[0] ? ({ ...rowOf<object>(rows[0], 'Game', fields), seats } as GameRow) : null;
}

// Prisma reads each relation by a statement of its own, and a game could change between them.

/** A game, its seats and one user's draft, as they stood at one moment. */
export async function loadGame(
  db: Transaction,
  id: number,
  userId: string,
): Promise<{ game: GameRow | null; draft: Draft | null }> {
  const rows = await db.$queryRaw<Joined[]>`
    SELECT ${Prisma.raw(WHOLLY.join())} FROM "Game"
    LEFT JOIN "Seat" ON "Seat"."gameId" = "id"
    LEFT JOIN "Draft" ON "Draft"."gameId" = "id" AND "Draft"."seat" = "Seat"."seat" AND "userId" = ${userId}
    WHERE "id" = ${id} ORDER BY "Seat"."seat"`;
  const own = rows.find((row) => row['Draft.seat'] !== null);
  return { game: gameOf(rows, GAME), draft: own ? rowOf(own, 'Draft', DRAFT) : null };
}

/** A game and its seats, without what is long. */
export async function loadBrief(db: Transaction, id: number): Promise<Omit<GameRow, 'state' | 'settings'> | null> {
  const rows = await db.$queryRaw<Joined[]>`
    SELECT ${Prisma.raw(BRIEFLY.join())} FROM "Game" LEFT JOIN "Seat" ON "gameId" = "id"
    WHERE "id" = ${id} ORDER BY "seat"`;
  return gameOf(rows, BRIEF);
}

/**
 * Locks a game until the transaction ends, by writing to it before anything is read. Its drafts are read in the same
 * way, by taking their next revision: an edit is then either in what is read, or fails and is made again.
 */
export async function loadLocked(tx: Transaction, where: GameKey): Promise<GameRow | null> {
  const [game] = await tx.game.updateManyAndReturn({ where, data: { version: { increment: 1 } } });
  if (!game) return null;
  const seats = await tx.seat.findMany({ where: { gameId: game.id }, orderBy: { seat: 'asc' } });
  if (game.status !== 'playing') return { ...game, seats };
  const drafts = await tx.$queryRaw<Pick<Draft, 'seat' | 'data'>[]>`
    INSERT INTO "Draft" ("gameId", "seat") SELECT "gameId", "seat" FROM "Seat" WHERE "gameId" = ${game.id}
    ON CONFLICT ("gameId", "seat") DO UPDATE SET "revision" = "Draft"."revision" + 1 RETURNING "seat", "data"`;
  return { ...game, seats, drafts: seats.map(({ seat }) => drafts.find((row) => row.seat === seat)?.data ?? null) };
}
