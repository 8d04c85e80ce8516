import type { Transaction } from '../database.ts';
import type { Seeker } from '../generated/client.ts';
import type { LadderKey } from './ratings.ts';

export type { Seeker } from '../generated/client.ts';

/** Two who fit leave the queue at once, so it is far shorter than this. */
const MOST_READ = 100;

/** Those who wait in a server for a kind of game, the first to expire first. */
export function seekersOf(db: Transaction, { serverId, kind }: LadderKey, now: number): Promise<Seeker[]> {
  const where = { serverId, kind, expiresAt: { gt: now } };
  return db.seeker.findMany({ where, orderBy: { expiresAt: 'asc' }, take: MOST_READ });
}

export async function addSeeker(tx: Transaction, data: Seeker): Promise<void> {
  await tx.seeker.create({ data });
}

/** With no kind, from every queue of the server. Gives what was dropped. */
export async function dropSeeker(tx: Transaction, serverId: string, userId: string, kind?: string): Promise<Seeker[]> {
  const where = { serverId, userId, kind };
  const rows = await tx.seeker.findMany({ where });
  await tx.seeker.deleteMany({ where });
  return rows;
}

export async function pruneSeekers(db: Transaction, now: number): Promise<void> {
  await db.seeker.deleteMany({ where: { expiresAt: { lte: now } } });
}
