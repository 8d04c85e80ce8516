import { randomBytes } from 'node:crypto';
import { grouped } from '../../../lib/grouped.ts';
import type { Outcome } from '../../club/placings.ts';
import type { Entry } from '../../club/skill.ts';
import type { Transaction } from '../database.ts';
import type { Game, Placing, Result } from '../generated/client.ts';
import type { Owner } from '../people/shelf.ts';
import { ALIAS, type LadderKey } from './ratings.ts';

export type { Placing } from '../generated/client.ts';

export type WholeResult = Result & { placings: Placing[]; game: Pick<Game, 'name'> };

const WHOLE = { placings: { orderBy: { seat: 'asc' } }, game: { select: { name: true } } } as const;
const READ = { at: { not: null } };

/** A rated result has its `number` on its ladder. */
export async function addResult(
  tx: Transaction,
  { id: gameId, serverId, kind }: Pick<Game, 'id' | 'serverId' | 'kind'>,
  at: Date,
  placings: Placing[],
  number?: number,
): Promise<void> {
  const hasComputer = placings.some(({ isComputer }) => isComputer);
  await tx.result.create({ data: { gameId, serverId, kind, at, number, hasComputer }, select: { gameId: true } });
  for (const data of placings) await tx.placing.create({ data, select: { seat: true } });
}

export function resultOf(db: Transaction, gameId: number): Promise<WholeResult | null> {
  return db.result.findFirst({ where: { gameId, ...READ }, include: WHOLE });
}

export async function setVoided(tx: Transaction, gameId: number, voided: boolean): Promise<void> {
  await tx.result.updateMany({ where: { gameId }, data: { voided } });
}

/** Some of the games whose results have yet to be read from their states. */
export async function unreadResults(db: Transaction): Promise<number[]> {
  const rows = await db.result.findMany({ where: { at: null }, select: { gameId: true }, take: 100 });
  return rows.map(({ gameId }) => gameId);
}

/** Says whether it was still unread. */
export async function dropUnread(db: Transaction, gameId: number): Promise<boolean> {
  return (await db.result.deleteMany({ where: { gameId, at: null } })).count > 0;
}

/** The next of a ladder's results, in the order that they were rated. Their numbers have no gaps. */
export async function ratedResults(
  db: Transaction,
  { serverId, kind }: LadderKey,
  after: number,
  most: number,
): Promise<{ number: number; voided: boolean; entries: Entry[] }[]> {
  const rows = await db.$queryRaw<(Entry & { number: number; voided: boolean })[]>`
    SELECT "number", "voided", "userId", "team", "place", "quit" FROM "Result" JOIN "Placing" USING ("gameId")
    WHERE "serverId" = ${serverId} AND "kind" = ${kind} AND "number" > ${after} AND "number" <= ${after + most}
    ORDER BY "number", "seat"`;
  return [...grouped(rows, ({ number }) => number)].map(([number, entries]) => ({
    number,
    voided: entries.some(({ voided }) => voided),
    entries,
  }));
}

export interface Tally extends Pick<Result, 'kind' | 'hasComputer'>, Pick<Placing, 'navy'> {
  outcome: Outcome;
  games: number;
}

/** A player's results that stand, counted. */
export async function talliesOf(db: Transaction, { serverId, userId }: Owner): Promise<Tally[]> {
  // A cross join keeps SQLite from starting with all the server's results.
  const rows = await db.$queryRaw<Tally[]>`
    SELECT "kind", "hasComputer", "navy", "outcome", COUNT(*) AS "games" FROM "Placing" CROSS JOIN "Result"
    WHERE "Placing"."gameId" = "Result"."gameId" AND "userId" = ${userId} AND "serverId" = ${serverId} AND NOT "voided"
    GROUP BY "kind", "hasComputer", "navy", "outcome"`;
  return rows.map((row) => ({ ...row, games: Number(row.games) }));
}

/** A player's latest, newest first. */
export async function recentResults(
  db: Transaction,
  { serverId, userId }: Owner,
  most: number,
): Promise<WholeResult[]> {
  const rows = await db.$queryRaw<{ gameId: number }[]>`
    SELECT "Result"."gameId" FROM "Placing" CROSS JOIN "Result"
    WHERE "Placing"."gameId" = "Result"."gameId" AND "userId" = ${userId} AND "serverId" = ${serverId}
    ORDER BY "at" DESC, "Result"."gameId" DESC LIMIT ${most}`;
  const where = { gameId: { in: rows.map(({ gameId }) => gameId) } };
  return db.result.findMany({ where, include: WHOLE, orderBy: [{ at: 'desc' }, { gameId: 'desc' }] });
}

/** A user's own part in each result, in every server. */
export async function placingsOf(db: Transaction, userId: string): Promise<unknown[]> {
  const rows = await db.placing.findMany({
    where: { userId },
    omit: { userId: true, isComputer: true },
    include: { result: true },
    orderBy: { gameId: 'asc' },
  });
  return rows.map(({ result: { number, ...result }, ...placing }) => ({
    ...result,
    rated: number !== null,
    ...placing,
  }));
}

/** Gives a user's results and ratings to a random alias, so that their opponents' still come out the same. */
export async function anonymize(tx: Transaction, userId: string): Promise<void> {
  const alias = ALIAS + randomBytes(8).toString('hex');
  // Locked, so that none of them ends meanwhile under the old id.
  await tx.game.updateMany({ where: { seats: { some: { firstId: userId } } }, data: { version: { increment: 1 } } });
  await tx.seat.updateMany({ where: { firstId: userId }, data: { firstId: alias } });
  // Ratings that are being worked out hold the id in memory, so that work starts again.
  await tx.$executeRaw`
    UPDATE "Ladder" SET "newest" = "newest" + 1, "dueAt" = CASE WHEN "dueAt" IS NOT NULL THEN 0 END
    WHERE ("serverId", "kind") IN (
      SELECT "serverId", "kind" FROM "Placing" JOIN "Result" USING ("gameId") WHERE "userId" = ${userId})`;
  await tx.placing.updateMany({ where: { userId }, data: { userId: alias } });
  await tx.rating.updateMany({ where: { userId }, data: { userId: alias } });
}
