import type { Transaction } from '../database.ts';
import type { Game, Prisma, Seat } from '../generated/client.ts';
import { inShards, type Shards } from '../shards.ts';
import { query, sql } from '../sql.ts';
import { type GameHead, HEAD } from './rows.ts';

export const OPEN = { status: { in: ['lobby', 'playing'] } };

type Threaded = Pick<Game, 'id' | 'kind' | 'parentId' | 'parentKind'>;

export async function gameOfThread(
  db: Transaction,
  { serverId, channelId }: Pick<Game, 'serverId' | 'channelId'>,
): Promise<Threaded | undefined> {
  const ofThread = sql`
    SELECT "id", "kind", "warId" AS "parentId", "parentKind" FROM "Game"
    WHERE "threadId" = ${channelId} AND "serverId" = ${serverId}
    UNION ALL
    SELECT "id", "kind", "warId", "parentKind" FROM "Seat" JOIN "Game" ON "id" = "gameId"
    WHERE "teamThreadId" = ${channelId}`;
  return (await query<Threaded>(db, ofThread))[0];
}

export async function isTeamThread(db: Transaction, channelId: string): Promise<boolean> {
  return (await db.seat.count({ where: { teamThreadId: channelId } })) > 0;
}

/** A server's open games, and any of `also`, oldest first. With `gmId`, only those that name that GM. */
export function openGamesAnd(
  db: Transaction,
  also: number[],
  of: { serverId: string; gmId?: string },
): Promise<GameHead[]> {
  return db.game.findMany({ where: { ...of, OR: [OPEN, { id: { in: also } }] }, ...HEAD, orderBy: { id: 'asc' } });
}

export function wholeGames(db: Transaction, ids: number[]): Promise<Game[]> {
  return db.game.findMany({ where: { id: { in: ids } } });
}

/** Standing in and being challenged are not counted, since someone else can ask them of you. */
export function countOwnGames(db: Transaction, serverId: string, userId: string): Promise<number> {
  const own = {
    OR: [{ userId, ownerId: null }, { ownerId: userId }],
    NOT: { lineup: null, game: { status: 'lobby' } },
  };
  return db.game.count({ where: { serverId, ...OPEN, seats: { some: own } } });
}

/** A game under way that everyone has left is not counted, since nobody can end it. */
export function countPeopledGames(db: Transaction, serverId: string): Promise<number> {
  const OR = [{ status: 'lobby' }, { seats: { some: { userId: { not: null } } } }];
  return db.game.count({ where: { serverId, ...OPEN, OR } });
}

/** Oldest first, which is the order in which they must be locked. */
async function idsWhere(db: Transaction, where: Prisma.GameWhereInput): Promise<number[]> {
  return (await db.game.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } })).map(({ id }) => id);
}

const GROUPS = {
  all: {},
  // Not a part of another game. Wrapped, since each search has a condition of its own on seats.
  standalone: { AND: { seats: { every: { parentSeat: null } } } },
  withAbsence: { OR: [{ pauses: { not: null } }, { seats: { some: { returnAt: { not: null } } } }] },
};
export type GameGroup = keyof typeof GROUPS;

/** The open games of a group in which a user holds a seat, has lent one or has been lent one. */
export function gamesInvolving(db: Transaction, serverId: string, userId: string, group: GameGroup): Promise<number[]> {
  const some = { OR: [{ userId }, { ownerId: userId }, { standInId: userId }] };
  return idsWhere(db, { ...GROUPS[group], ...OPEN, serverId, seats: { some } });
}

/** The standalone games in play in which a user holds a seat. */
export function gamesHeldBy(db: Transaction, serverId: string, userId: string): Promise<number[]> {
  return idsWhere(db, { ...GROUPS.standalone, serverId, status: 'playing', seats: { some: { userId } } });
}

/** The seats that a user holds, or has lent. */
export const stakeOf = (userId: string): Prisma.SeatWhereInput => ({ OR: [{ userId }, { ownerId: userId }] });

/** In every server, newest first. */
export async function gamesStakedBy(db: Transaction, userId: string): Promise<number[]> {
  return (await idsWhere(db, { seats: { some: stakeOf(userId) } })).reverse();
}

export function lobbiesSeating(
  db: Transaction,
  of: Pick<Game, 'serverId' | 'kind'>,
  seats: Pick<Seat, 'seat' | 'userId'>[],
): Promise<number[]> {
  return idsWhere(db, { ...of, status: 'lobby', AND: seats.map((some) => ({ seats: { some } })) });
}

/** Longest due first. */
export async function dueGames(db: Transaction, shards: Shards, now: number, take: number): Promise<number[]> {
  const where = await inShards(db, shards, { dueAt: { lte: now } });
  return (await db.game.findMany({ where, select: { id: true }, orderBy: { dueAt: 'asc' }, take })).map(({ id }) => id);
}
