import { type GameInfo, infoOf, WITH_SEATS } from './game.ts';
import { type News, newsSchema } from './news.ts';
import type { Service } from './service.ts';
import { decode } from './stored.ts';

const LEASE_MS = 20_000;
const LONGEST_PAUSE_MS = 10 * 60_000;

/** One item of news, leased for delivery. */
export interface Delivery {
  id: number;
  game: GameInfo;
  number: number;
  news: News;
  nonce: string;
  createdAt: Date;
  /** Those before this one. With any, the post may be there already. */
  attempts: number;
}

/** Leases the oldest post of up to `most` games, leaving out those in `busy`. A game's later posts wait for it. */
export async function leasePosts(service: Service, most: number, busy: number[]): Promise<Delivery[]> {
  const { db } = service;
  const now = service.now();
  // Each server's first goes before any server's second. Posts in hand keep their place, so a busy server gives way.
  const due = await db.$queryRaw<{ id: number }[]>`
    SELECT "id" FROM (
      SELECT "Post"."id", "Post"."dueAt", ROW_NUMBER() OVER (PARTITION BY "serverId" ORDER BY "Post"."id") AS "place"
      FROM "Post" JOIN "Game" ON "Game"."id" = "gameId"
      WHERE "Post"."id" IN (SELECT MIN("id") FROM "Post" WHERE "status" = 'pending' GROUP BY "gameId")
    ) AS "Next"
    WHERE "dueAt" <= ${now}
    ORDER BY "place", "id" LIMIT ${most + busy.length}`;
  const leased: Delivery[] = [];
  for (const { id } of due) {
    if (leased.length === most) break;
    const [post] = await db.post.updateManyAndReturn({
      where: { id: Number(id), status: 'pending', dueAt: { lte: now }, gameId: { notIn: busy } },
      data: { attempts: { increment: 1 }, dueAt: new Date(now.getTime() + LEASE_MS) },
    });
    if (!post) continue;
    const game = await db.game.findUniqueOrThrow({
      where: { id: post.gameId },
      omit: { state: true, settings: true },
      include: WITH_SEATS,
    });
    leased.push({ ...post, game: infoOf(game), news: decode(newsSchema, post.news), attempts: post.attempts - 1 });
  }
  return leased;
}

export async function markSent({ db }: Service, { id }: Delivery, messageId: string): Promise<void> {
  await db.post.updateMany({ where: { id }, data: { status: 'sent', messageId, fault: null } });
}

/** Tries again after a pause that doubles each time. */
export async function postpone(service: Service, { id, attempts }: Delivery, fault: string): Promise<void> {
  const dueAt = new Date(service.now().getTime() + Math.min(1000 * 2 ** attempts, LONGEST_PAUSE_MS));
  await service.db.post.updateMany({ where: { id }, data: { dueAt, fault } });
}

/** Sets aside a post that can never be sent, so that later ones can be. */
export async function park({ db }: Service, { id }: Delivery, fault: string): Promise<void> {
  await db.post.updateMany({ where: { id }, data: { status: 'parked', fault } });
}

export async function setThread({ db }: Service, gameId: number, threadId: string | null): Promise<void> {
  await db.game.updateMany({ where: { id: gameId }, data: { threadId } });
}
