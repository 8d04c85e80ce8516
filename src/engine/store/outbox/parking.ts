import { MINUTE_MS } from '../../clock/clock.ts';
import type { Service } from '../../service.ts';
import type { Transaction } from '../database.ts';

/** Players are not troubled with a fault that is cured within this time. */
const GRACE_MS = 2 * MINUTE_MS;

/** Sets aside all of a locked game's posts, which keeps them in order. Its players are told once. */
export async function parkGame(tx: Transaction, gameId: number, fault: string, now: Date): Promise<void> {
  await tx.seat.updateMany({
    where: { gameId, userId: { not: null }, game: { parked: null } },
    data: { warnAt: now.getTime() + GRACE_MS },
  });
  await tx.game.updateMany({ where: { id: gameId }, data: { parked: fault } });
  await tx.post.updateMany({ where: { gameId, status: 'pending' }, data: { status: 'parked' } });
}

export async function unpark(tx: Transaction, gameId: number): Promise<void> {
  await tx.seat.updateMany({ where: { gameId }, data: { warnAt: null } });
  await tx.game.updateMany({ where: { id: gameId }, data: { parked: null } });
  await tx.post.updateMany({ where: { gameId, status: 'parked' }, data: { status: 'pending' } });
}

/** Ends the pause before a game's next attempt, and starts its count of failures afresh. */
export async function retryGame(tx: Transaction, gameId: number, now: Date): Promise<void> {
  await unpark(tx, gameId);
  await tx.post.updateMany({ where: { gameId, lease: null, dueAt: { not: null } }, data: { dueAt: now, attempts: 0 } });
}

/** Has each of a server's parked games tried again now. */
export async function retryParked({ db, now }: Service, serverId: string): Promise<void> {
  await db.post.updateMany({
    where: { status: 'parked', game: { serverId }, lease: null, dueAt: { not: null } },
    data: { dueAt: now() },
  });
}

export interface UndeliveredPost {
  gameId: number;
  number: number;
  /** pending or parked. */
  status: string;
  /** Why the last attempt failed. A post that only waits for an earlier one has none. */
  fault: string | null;
  createdAt: Date;
}

/** A server's posts that have not arrived, by game and in order. */
export function undeliveredPosts({ db }: Service, serverId: string, most = 500): Promise<UndeliveredPost[]> {
  return db.post.findMany({
    where: { status: { in: ['pending', 'parked'] }, game: { serverId } },
    select: { gameId: true, number: true, status: true, fault: true, createdAt: true },
    orderBy: [{ gameId: 'asc' }, { number: 'asc' }],
    take: most,
  });
}
