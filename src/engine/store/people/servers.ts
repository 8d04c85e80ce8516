import { DAY_MS } from '../../clock/clock.ts';
import { LOBBY_MS, lockGame } from '../../game.ts';
import { playLocked } from '../../kinds.ts';
import { type Service, transact } from '../../service.ts';
import type { Transaction } from '../database.ts';
import { TABLES } from './holdings.ts';

const KEPT_AFTER_REMOVAL_MS = 28 * DAY_MS;
const SENT_POSTS_KEPT_MS = 7 * DAY_MS;

/** Where the bot is, as far as one process can tell. */
export interface Whereabouts {
  present: ReadonlySet<string>;
  /** Whether Discord would have told this process of the server, were the bot in it. */
  wouldKnow(serverId: string): boolean;
}

/** While the bot is out of a server, nothing falls due in its games and nobody is called to them. */
export async function stopClocksIfRemoved(tx: Transaction, serverId: string): Promise<void> {
  if (!(await tx.server.findUnique({ where: { id: serverId } }))?.removedAt) return;
  await tx.game.updateMany({ where: { serverId }, data: { dueAt: null } });
  await tx.seat.updateMany({ where: { game: { serverId } }, data: { noticeAt: null, remindAt: null } });
}

async function leave(tx: Transaction, service: Service, id: string): Promise<void> {
  await tx.server.updateMany({ where: { id, removedAt: null }, data: { removedAt: service.now() } });
  await stopClocksIfRemoved(tx, id);
}

/** Everyone who is awaited has a whole go again. */
async function rejoin(tx: Transaction, service: Service, serverId: string): Promise<void> {
  await tx.server.updateMany({ where: { id: serverId }, data: { removedAt: null } });
  const dueAt = service.now().getTime() + LOBBY_MS;
  await tx.game.updateMany({ where: { serverId, status: 'lobby' }, data: { dueAt } });
  for (const { id } of await tx.game.findMany({
    where: { serverId, status: 'playing' },
    select: { id: true },
    orderBy: { id: 'asc' },
  })) {
    await playLocked(tx, service, await lockGame(tx, { id }), (play) => {
      play.restartClocks();
      if (play.game.pause === null) play.tell({ type: 'resumed' });
    });
  }
}

async function forgetServer(tx: Transaction, serverId: string): Promise<void> {
  for (const table of Object.values(TABLES)) await table.forgetServer?.(tx, serverId);
}

/** Records where the bot has come and gone, and deletes the data of servers that it left long enough ago. */
export async function reviewServers(
  service: Service,
  { present, wouldKnow }: Whereabouts,
  failed: (error: unknown, serverId: string) => void,
): Promise<void> {
  const { db } = service;
  const rows = await db.server.findMany({ select: { id: true, removedAt: true } });
  const known = new Set(rows.map(({ id }) => id));
  for (const id of present) if (!known.has(id)) await db.server.upsert({ where: { id }, create: { id }, update: {} });

  const changeTo = (id: string, removedAt: Date | null): ((tx: Transaction) => Promise<void>) | null => {
    if (present.has(id)) return removedAt && ((tx) => rejoin(tx, service, id));
    if (!wouldKnow(id)) return null;
    if (removedAt === null) return (tx) => leave(tx, service, id);
    const expired = service.now().getTime() - removedAt.getTime() >= KEPT_AFTER_REMOVAL_MS;
    return expired ? (tx) => forgetServer(tx, id) : null;
  };
  for (const { id, removedAt } of rows) {
    const change = changeTo(id, removedAt);
    if (change) await transact(service, change).catch((error: unknown) => failed(error, id));
  }
}

export async function pruneSentPosts({ db, now }: Service): Promise<void> {
  const before = new Date(now().getTime() - SENT_POSTS_KEPT_MS);
  await db.post.deleteMany({ where: { status: 'sent', lobbyIn: null, createdAt: { lt: before } } });
}
