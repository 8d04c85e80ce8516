import { randomBytes } from 'node:crypto';
import type { Transaction } from '../database.ts';
import type { Game } from '../generated/client.ts';
import { assignments, insert, query, sql } from '../sql.ts';

/** Only the first of a game's undelivered posts is due. Other `changes` to the game go in the statement that numbers them. */
export async function addPosts(
  tx: Transaction,
  gameId: number,
  now: Date,
  news: string[],
  changes: Partial<Game> = {},
): Promise<void> {
  const also = Object.keys(changes).length > 0 ? sql`, ${assignments(changes)}` : sql``;
  const numbering = sql`
    UPDATE "Game" SET "lastPost" = "lastPost" + ${news.length}${also} WHERE "id" = ${gameId} RETURNING "lastPost", "parked"`;
  const [game] = await query<Pick<Game, 'lastPost' | 'parked'>>(tx, numbering);
  if (!game) return;
  const first = game.lastPost - news.length + 1;
  const unsent = sql`SELECT "id" FROM "Post" WHERE "gameId" = ${gameId} AND "number" = ${first - 1} AND "status" <> 'sent'`;
  const waiting = (await query(tx, unsent)).length;
  for (const [index, item] of news.entries()) {
    await insert(tx, 'Post', {
      gameId,
      number: first + index,
      status: game.parked === null ? 'pending' : 'parked',
      news: item,
      nonce: randomBytes(12).toString('hex'),
      dueAt: waiting + index === 0 ? now : null,
      createdAt: now,
    });
  }
}
