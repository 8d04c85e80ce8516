import { randomBytes } from 'node:crypto';
import type { Transaction } from '../database.ts';
import type { Game } from '../generated/client.ts';

/** Only the first of a game's undelivered posts is due. */
/** Other `changes` to the game's row go in the statement that numbers the posts. */
export async function addPosts(
  tx: Transaction,
  gameId: number,
  now: Date,
  news: string[],
  changes: Partial<Game> = {},
): Promise<void> {
  const [game] = await tx.game.updateManyAndReturn({
    where: { id: gameId },
    data: { ...changes, lastPost: { increment: news.length } },
    select: { lastPost: true, parked: true },
  });
  if (!game) return;
  const first = game.lastPost - news.length + 1;
  const waiting = await tx.post.count({ where: { gameId, number: first - 1, status: { not: 'sent' } } });
  for (const [index, item] of news.entries()) {
    const data = {
      gameId,
      number: first + index,
      status: game.parked === null ? 'pending' : 'parked',
      news: item,
      nonce: randomBytes(12).toString('hex'),
      dueAt: waiting + index === 0 ? now : null,
      createdAt: now,
    };
    await tx.post.create({ data, select: { id: true } });
  }
}
