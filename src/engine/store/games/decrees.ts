import type { Transaction } from '../database.ts';
import type { Decree } from '../generated/client.ts';

/** Replaces any that its asker has waiting in the game. */
export async function saveDecree(tx: Transaction, decree: Decree): Promise<void> {
  const { gameId, userId } = decree;
  await tx.decree.upsert({ where: { gameId_userId: { gameId, userId } }, create: decree, update: decree });
}

/** Removes a decree, and gives it. */
export async function takeDecree(
  tx: Transaction,
  where: Pick<Decree, 'gameId' | 'userId' | 'ticket'>,
): Promise<Decree | null> {
  const decree = await tx.decree.findFirst({ where });
  await tx.decree.deleteMany({ where });
  return decree;
}
