import type { Transaction } from '../database.ts';

// Whoever has seen a game's secrets as its GM may never play in it.

export async function admitOnlooker(db: Transaction, gameId: number, userId: string): Promise<void> {
  await db.onlooker.upsert({ where: { gameId_userId: { gameId, userId } }, create: { gameId, userId }, update: {} });
  // A battle's secrets are its campaign's too.
  const { warId } = await db.game.findUniqueOrThrow({ where: { id: gameId }, select: { warId: true } });
  if (warId !== null) await admitOnlooker(db, warId, userId);
}

export async function isOnlooker(db: Transaction, gameId: number, userId: string): Promise<boolean> {
  return (await db.onlooker.count({ where: { gameId, userId } })) > 0;
}
