import type { GameRow } from '../game.ts';
import type { Transaction } from './database.ts';
import type { Entry, Game, Seat } from './generated/client.ts';

function changes<Row extends object>(before: Row, now: Row): Partial<Row> {
  return Object.fromEntries(
    Object.entries(now).filter(([key, value]) => value !== before[key as keyof Row]),
  ) as Partial<Row>;
}

/** Writes what differs from the game as it was locked, and the entries added since. */
export async function saveGame(tx: Transaction, before: GameRow, game: GameRow, added: Entry[]): Promise<void> {
  const gameId = game.id;
  const { seats, ...row } = game;
  await tx.game.updateMany({ where: { id: gameId }, data: changes<Game>(before, row) });
  for (const [seat, now] of seats.entries()) {
    const data = changes(before.seats[seat] as Seat, now);
    if (Object.keys(data).length > 0) await tx.seat.updateMany({ where: { gameId, seat }, data });
  }
  // Prisma compiles every `createMany` afresh, which takes longer than a few `create`s.
  for (const data of added) await tx.entry.create({ data, select: { number: true } });
  if (game.status === 'over') await tx.draft.deleteMany({ where: { gameId } });
}
