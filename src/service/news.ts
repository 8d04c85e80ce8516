import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { Transaction } from './database.ts';
import { encode } from './stored.ts';

const seats = z.array(z.int());

/** What a game tells its channel. News names seats, never people. */
export const newsSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('opened'), thread: z.boolean() }),
  z.object({ type: z.literal('joined'), seat: z.int(), bringing: z.string(), free: z.int() }),
  z.object({ type: z.literal('left'), seat: z.int(), closed: z.boolean() }),
  /** The log from one entry to another. Of the seats `awaited`, those `called` were not awaited before. */
  z.object({ type: z.literal('played'), from: z.int(), to: z.int(), awaited: seats, called: seats }),
]);
export type News = z.infer<typeof newsSchema>;
export type NewsOf<Type extends News['type']> = Extract<News, { type: Type }>;

/** Puts news in the outbox, in the transaction that makes it true. */
export async function announce(tx: Transaction, gameId: number, now: Date, ...news: News[]): Promise<void> {
  await tx.post.createMany({
    data: news.map((item) => ({
      gameId,
      news: encode(item),
      nonce: randomBytes(12).toString('hex'),
      dueAt: now,
      createdAt: now,
    })),
  });
}
