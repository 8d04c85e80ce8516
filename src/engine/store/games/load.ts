import type { GameKey, GameRow } from '../../game.ts';
import type { Transaction } from '../database.ts';
import { type Draft, Prisma } from '../generated/client.ts';
import { columnOf, execute, query, sql } from '../sql.ts';

/** A field, its column, and its name in a join. */
type Field = { field: string; column: string; alias: string };
type Joined = Record<string, unknown>;

const fieldsOf = (table: string, fields: object): Field[] =>
  Object.keys(fields).map((field) => ({ field, column: `"${table}".${columnOf(field)}`, alias: `${table}.${field}` }));

const GAME = fieldsOf('Game', Prisma.GameScalarFieldEnum);
const SEAT = fieldsOf('Seat', Prisma.SeatScalarFieldEnum);
const DRAFT = fieldsOf('Draft', Prisma.DraftScalarFieldEnum);
const isLong = ({ field }: Field): boolean => field === 'state' || field === 'settings';
const BRIEF = GAME.filter((field) => !isLong(field));

/** What is long comes only with the first seat. */
function selected(...fields: Field[]): Prisma.Sql {
  const once = (field: Field): string =>
    isLong(field) ? `CASE WHEN "Seat"."seat" > 0 THEN NULL ELSE ${field.column} END` : field.column;
  return Prisma.raw(fields.map((field) => `${once(field)} AS "${field.alias}"`).join());
}

const BRIEFLY = selected(...BRIEF, ...SEAT);
const WHOLLY = selected(...GAME, ...SEAT, ...DRAFT);

const rowOf = <Row>(joined: Joined, fields: Field[]): Row =>
  Object.fromEntries(fields.map(({ field, alias }) => [field, joined[alias]])) as Row;

function gameOf(rows: Joined[], fields: Field[]): GameRow | null {
  const seats = rows.filter((row) => row['Seat.seat'] !== null).map((row) => rowOf(row, SEAT));
  return rows[0] ? (Object.assign(rowOf<object>(rows[0], fields), { seats }) as GameRow) : null;
}

// Prisma reads each relation by a statement of its own, and a game could change between them.

/** A game, its seats and one user's draft, as they stood at one moment. */
export async function loadGame(
  db: Transaction,
  id: number,
  userId: string,
): Promise<{ game: GameRow | null; draft: Draft | null }> {
  const joined = sql`
    SELECT ${WHOLLY} FROM "Game"
    LEFT JOIN "Seat" ON "Seat"."gameId" = "id"
    LEFT JOIN "Draft" ON "Draft"."gameId" = "id" AND "Draft"."seat" = "Seat"."seat" AND "userId" = ${userId}
    WHERE "id" = ${id} ORDER BY "Seat"."seat"`;
  const rows = await query<Joined>(db, joined);
  const own = rows.find((row) => row['Draft.seat'] !== null);
  return { game: gameOf(rows, GAME), draft: own ? rowOf(own, DRAFT) : null };
}

/** A game and its seats, without what is long. */
export async function loadBrief(db: Transaction, id: number): Promise<Omit<GameRow, 'state' | 'settings'> | null> {
  const joined = sql`SELECT ${BRIEFLY} FROM "Game" LEFT JOIN "Seat" ON "gameId" = "id" WHERE "id" = ${id} ORDER BY "seat"`;
  return gameOf(await query(db, joined), BRIEF);
}

/**
 * Locks a game until the transaction ends, by writing to it before anything is read. Its drafts are read in the same
 * way, by taking their next revision: an edit is then either in what is read, or fails and is made again.
 */
export async function loadLocked(tx: Transaction, { id, serverId, kind }: GameKey): Promise<GameRow | null> {
  const lock = sql`
    UPDATE "Game" SET "version" = "version" + 1 WHERE "id" = ${id}
    AND "serverId" = COALESCE(${serverId ?? null}, "serverId") AND "kind" = COALESCE(${kind ?? null}, "kind")`;
  if ((await execute(tx, lock)) === 0) return null;
  const { game } = await loadGame(tx, id, '');
  if (game?.status !== 'playing') return game;
  const take = sql`
    INSERT INTO "Draft" ("gameId", "seat") SELECT "gameId", "seat" FROM "Seat" WHERE "gameId" = ${id}
    ON CONFLICT ("gameId", "seat") DO UPDATE SET "revision" = "Draft"."revision" + 1 RETURNING "seat", "data"`;
  const drafts = await query<Pick<Draft, 'seat' | 'data'>>(tx, take);
  return { ...game, drafts: game.seats.map(({ seat }) => drafts.find((row) => row.seat === seat)?.data ?? null) };
}
