import { createHmac } from 'node:crypto';
import type { Transaction } from '../database.ts';

// Whoever has seen a game's secrets as its GM may never play in it.

const DELETED = 'deleted:';

/** Stands for a deleted user in one game. It matches their id if they come back, and nothing in any other game. */
function markOf({ secret }: { secret: string }, userId: string): string {
  return DELETED + createHmac('sha256', secret).update(`onlooker ${userId}`).digest('hex');
}

async function note(db: Transaction, gameId: number, userId: string): Promise<void> {
  await db.onlooker.upsert({ where: { gameId_userId: { gameId, userId } }, create: { gameId, userId }, update: {} });
}

export async function admitOnlooker(db: Transaction, gameId: number, userId: string): Promise<void> {
  await note(db, gameId, userId);
  // A battle's secrets are its campaign's too.
  const { warId } = await db.game.findUniqueOrThrow({ where: { id: gameId }, select: { warId: true } });
  if (warId !== null) await admitOnlooker(db, warId, userId);
}

export async function isOnlooker(db: Transaction, gameId: number, userId: string): Promise<boolean> {
  const game = await db.game.findUniqueOrThrow({ where: { id: gameId }, select: { secret: true } });
  return (await db.onlooker.count({ where: { gameId, userId: { in: [userId, markOf(game, userId)] } } })) > 0;
}

/** Deleting their data does not make someone forget a game's secrets, so a mark stays until it is over. */
export async function forgetOnlooker(tx: Transaction, userId: string): Promise<void> {
  const where = { status: { not: 'over' }, onlookers: { some: { userId } } };
  for (const game of await tx.game.findMany({ where, select: { id: true, secret: true } }))
    await note(tx, game.id, markOf(game, userId));
  await tx.onlooker.deleteMany({ where: { userId } });
}

export async function pruneMarks(db: Transaction): Promise<void> {
  await db.onlooker.deleteMany({ where: { userId: { startsWith: DELETED }, game: { status: 'over' } } });
}
