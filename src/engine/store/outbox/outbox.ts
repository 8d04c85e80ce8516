import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '../../clock/clock.ts';
import { type GameInfo, type GameRow, infoOf } from '../../game.ts';
import { NEWS_FORMAT, type News } from '../../outbox/news.ts';
import type { Service } from '../../service.ts';
import type { Transaction } from '../database.ts';
import { loadBrief } from '../games/load.ts';
import type { Post } from '../generated/client.ts';
import { ONE_SHARD, ownServers } from '../shards.ts';
import { among, assignments, execute, query, sql } from '../sql.ts';
import { parkGame, unpark } from './parking.ts';

/** Short, so that a dead process's posts are soon taken over. A live one renews its leases. */
export const LEASE_MS = 5000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 5 * MINUTE_MS;
/** Discord bans a host for too many refused requests, so a parked game is seldom tried. */
const LONGEST_PARKED_PAUSE_MS = 60 * MINUTE_MS;

/** One item of news, leased for delivery. */
export interface Delivery extends Pick<Post, 'id' | 'number' | 'nonce' | 'attempts' | 'fault' | 'doubtIn' | 'doubtAt'> {
  game: GameInfo;
  seats: GameRow['seats'];
  news: News;
  lease: string;
  /** No other post was due when it was leased, leaving aside those left out. */
  isAlone: boolean;
}

const after = (service: Service, ms: number): Date => new Date(service.now().getTime() + ms);

/** Leases this process's post that has been due longest, leaving out some servers and games. A game's later posts wait for it. */
export async function leasePost(
  service: Service,
  except: { servers: string[]; games: number[] },
): Promise<Delivery | null> {
  const { db, shards = ONE_SHARD } = service;
  for (;;) {
    const now = service.now();
    const own = await ownServers(db, shards, { posts: { some: { dueAt: { lte: now } } } });
    const longestDue = sql`
      SELECT "Post"."id" FROM "Post" CROSS JOIN "Game" WHERE "Game"."id" = "gameId" AND "Post"."dueAt" <= ${now}
      AND NOT ${among('gameId', except.games)} AND NOT ${among('serverId', except.servers)}
      AND ${own ? among('serverId', own) : sql`TRUE`} ORDER BY "Post"."dueAt" LIMIT 2`;
    const [next, second] = await query<Pick<Post, 'id'>>(db, longestDue);
    if (!next) return null;
    const lease = randomUUID();
    const take = sql`
      UPDATE "Post" SET ${assignments({ lease, dueAt: after(service, LEASE_MS) })}
      WHERE "id" = ${next.id} AND "dueAt" <= ${now} RETURNING *`;
    const [post] = await query<Post>(db, take);
    // Another process came first.
    if (!post) continue;
    const game = await loadBrief(db, post.gameId);
    if (game)
      return {
        ...post,
        lease,
        isAlone: !second,
        game: infoOf(service, game),
        seats: game.seats,
        news: NEWS_FORMAT.decode(post.news),
      };
  }
}

/** Changes a post, unless its lease has passed to someone else. Says whether it did. */
async function change(db: Transaction, { id, lease }: Delivery, data: Partial<Post>): Promise<boolean> {
  return (await execute(db, sql`UPDATE "Post" SET ${assignments(data)} WHERE "id" = ${id} AND "lease" = ${lease}`)) > 0;
}

export async function renewLeases(service: Service, held: Delivery[]): Promise<void> {
  if (held.length === 0) return;
  const where = { id: { in: held.map(({ id }) => id) }, lease: { in: held.map(({ lease }) => lease) } };
  await service.db.post.updateMany({ where, data: { dueAt: after(service, LEASE_MS) } });
}

/** Notes where a post is about to be sent, and says whether it still may be. */
export function beginSend(service: Service, delivery: Delivery, channelId: string): Promise<boolean> {
  // The time is compared with Discord's, so it is not the service's.
  return change(service.db, delivery, { doubtIn: channelId, doubtAt: new Date(), dueAt: after(service, LEASE_MS) });
}

/** The latest send is known not to have arrived. */
export async function clearDoubt({ db }: Service, delivery: Delivery): Promise<void> {
  await change(db, delivery, { doubtIn: null, doubtAt: null });
}

type Locked = Pick<GameRow, 'channelId' | 'parked' | 'lastPost'>;

/** Locks the game, so that news and moves come wholly before or after. `work` gets the game as it is now. */
function settle(
  { db }: Service,
  { game }: Delivery,
  work: (tx: Transaction, locked: Locked) => Promise<unknown>,
): Promise<void> {
  return db.atomically(async (tx) => {
    const lock = sql`
      UPDATE "Game" SET "version" = "version" + 1 WHERE "id" = ${game.id} RETURNING "channelId", "parked", "lastPost"`;
    const [locked] = await query<Locked>(tx, lock);
    if (locked) await work(tx, locked);
  });
}

/** The game's next post goes to the back of the queue, so games take turns. */
export function markSent(service: Service, delivery: Delivery, messageId: string | null): Promise<void> {
  const gameId = delivery.game.id;
  return settle(service, delivery, async (tx, { parked, lastPost }) => {
    const sent = { status: 'sent', messageId, dueAt: null, lease: null, fault: null, doubtIn: null, doubtAt: null };
    if (!(await change(tx, delivery, sent))) return;
    if (delivery.number < lastPost)
      await tx.post.updateMany({ where: { gameId, number: delivery.number + 1 }, data: { dueAt: service.now() } });
    if (parked !== null) await unpark(tx, gameId);
  });
}

/** A pause that doubles with each failure. */
function pause({ attempts }: Delivery, longest: number): number {
  return Math.min(FIRST_PAUSE_MS * 2 ** attempts, longest);
}

function release(service: Service, db: Transaction, delivery: Delivery, fault: string, ms: number): Promise<boolean> {
  return change(db, delivery, { lease: null, fault, attempts: delivery.attempts + 1, dueAt: after(service, ms) });
}

/** For a fault that passes by itself. */
export async function postpone(service: Service, delivery: Delivery, fault: string, ms?: number): Promise<void> {
  await release(service, service.db, delivery, fault, ms ?? pause(delivery, LONGEST_PAUSE_MS));
}

/** For a fault that someone must cure. */
export function park(service: Service, delivery: Delivery, fault: string): Promise<void> {
  return settle(service, delivery, async (tx, { channelId }) => {
    if (channelId !== delivery.game.channelId) await release(service, tx, delivery, fault, 0);
    else if (await release(service, tx, delivery, fault, pause(delivery, LONGEST_PARKED_PAUSE_MS)))
      await parkGame(tx, delivery.game.id, fault, service.now());
  });
}

/** Puts a short note in the place of a post that would hold up the rest for ever. */
export async function withhold(service: Service, delivery: Delivery, maybeIn: string | null): Promise<void> {
  await change(service.db, delivery, {
    news: NEWS_FORMAT.encode({ type: 'withheld', maybeIn }),
    nonce: `${delivery.nonce.slice(0, 24)}w`,
    lease: null,
    doubtIn: null,
    doubtAt: null,
    dueAt: service.now(),
  });
}
