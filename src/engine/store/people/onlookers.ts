import { createHmac } from 'node:crypto';
import type { Transaction } from '../database.ts';

// Whoever has seen a game's secrets as its GM may never play in it, and whoever has held a seat may never change sides.

const DELETED = 'deleted:';
const HELD = 'held:';

/** Stands for a deleted user in one game. It matches their id if they come back, and nothing in any other game. */
function markOf({ secret }: { secret: string }, userId: string): string {
  return DELETED + createHmac('sha256', secret).update(`onlooker ${userId}`).digest('hex');
}

function holderMark({ secret }: { secret: string }, seat: number, userId: string): string {
  return HELD + createHmac('sha256', secret).update(`holder ${seat} ${userId}`).digest('hex');
}

async function note(db: Transaction, gameId: number, userId: string): Promise<void> {
  await db.onlooker.upsert({ where: { gameId_userId: { gameId, userId } }, create: { gameId, userId }, update: {} });
}

export async function admitOnlooker(db: Transaction, gameId: number, userId: string): Promise<void> {
  await note(db, gameId, userId);
  // A part's secrets are its parent's too.
  const where = { id: gameId, seats: { some: { parentSeat: { not: null } } } };
  const part = await db.game.findFirst({ where, select: { parentId: true } });
  if (part?.parentId) await admitOnlooker(db, part.parentId, userId);
}

export async function isOnlooker(db: Transaction, gameId: number, userId: string): Promise<boolean> {
  const game = await db.game.findUniqueOrThrow({ where: { id: gameId }, select: { secret: true } });
  return (await db.onlooker.count({ where: { gameId, userId: { in: [userId, markOf(game, userId)] } } })) > 0;
}

type Seated = { id: number; secret: string; seats: { seat: number; userId: string | null; ownerId: string | null }[] };

/** Marks each owner and stand-in who has left a seat since `before`, since they still know its secrets. */
export async function markLeavers(db: Transaction, before: Seated, game: Seated): Promise<void> {
  for (const { seat, userId, ownerId } of before.seats) {
    const staying = [game.seats[seat]?.userId, game.seats[seat]?.ownerId];
    for (const holder of [userId, ownerId])
      if (holder !== null && !staying.includes(holder)) await note(db, game.id, holderMark(game, seat, holder));
  }
}

/** How someone has come to know secrets that are kept from a seat, if they have. It follows "has" or "have". */
export async function secretsSeen(
  db: Transaction,
  game: Seated,
  seat: number | undefined,
  userId: string,
): Promise<string | null> {
  if (await isOnlooker(db, game.id, userId)) return `seen the secrets of game ${game.id} as its GM`;
  if (seat === undefined) return null;
  const marks = game.seats.filter((row) => row.seat !== seat).map((row) => holderMark(game, row.seat, userId));
  const held = await db.onlooker.count({ where: { gameId: game.id, userId: { in: marks } } });
  return held > 0 ? `seen another side's secrets in game ${game.id}` : null;
}

/** Deleting their data does not make someone forget a game's secrets, so a mark stays until it is over. */
export async function forgetOnlooker(tx: Transaction, userId: string): Promise<void> {
  const where = { status: { not: 'over' }, onlookers: { some: { userId } } };
  for (const game of await tx.game.findMany({ where, select: { id: true, secret: true } }))
    await note(tx, game.id, markOf(game, userId));
  await tx.onlooker.deleteMany({ where: { userId } });
}

export async function pruneMarks(db: Transaction): Promise<void> {
  const OR = [DELETED, HELD].map((startsWith) => ({ userId: { startsWith } }));
  await db.onlooker.deleteMany({ where: { OR, game: { status: 'over' } } });
}
