import type { Transaction } from '../database.ts';
import type { Game, Prisma, Seat } from '../generated/client.ts';

export type { Entry, Game, Seat } from '../generated/client.ts';

/** A game without its two long columns. */
export type GameHead = Omit<Game, 'state' | 'settings'> & { seats: Seat[] };

export const WITH_SEATS = { seats: { orderBy: { seat: 'asc' } } } as const;
export const HEAD = { omit: { state: true, settings: true }, include: WITH_SEATS } as const;

export function createGame(
  tx: Transaction,
  game: Prisma.GameCreateManyInput,
  seats: Prisma.SeatCreateManyGameInput[],
): Promise<Game & { seats: Seat[] }> {
  return tx.game.create({ data: { ...game, seats: { createMany: { data: seats } } }, include: WITH_SEATS });
}

export function addSeat(tx: Transaction, gameId: number, seat: number): Promise<Seat> {
  return tx.seat.create({ data: { gameId, seat } });
}

export function seatsOf(db: Transaction, gameId: number): Promise<Seat[]> {
  return db.seat.findMany({ where: { gameId }, orderBy: { seat: 'asc' } });
}

export function storedSettings(db: Transaction, id: number): Promise<Pick<Game, 'settings'>> {
  return db.game.findUniqueOrThrow({ where: { id }, select: { settings: true } });
}

export async function updateGame(db: Transaction, id: number, data: Partial<Game>): Promise<void> {
  await db.game.updateMany({ where: { id }, data });
}

export async function updateSeat(
  db: Transaction,
  gameId: number,
  seat: number | 'all',
  data: Partial<Seat>,
): Promise<void> {
  await db.seat.updateMany({ where: { gameId, seat: seat === 'all' ? undefined : seat }, data });
}
