import type { Service } from '../../service.ts';

/** How far the bot is behind with its work, over all of its processes. */
export interface Backlog {
  /** The age of the oldest undelivered post, leaving out those that wait for a server to cure a fault. */
  outboxAgeMs: number;
  pendingPosts: number;
  parkedPosts: number;
  /** How long ago the earliest deadline that has not been dealt with fell due. */
  deadlineLagMs: number;
}

export async function backlog({ db, now }: Pick<Service, 'db' | 'now'>): Promise<Backlog> {
  const at = now().getTime();
  const pending = await db.post.aggregate({ where: { status: 'pending' }, _count: true, _min: { createdAt: true } });
  const due = await db.game.aggregate({ where: { dueAt: { lte: at } }, _min: { dueAt: true } });
  return {
    outboxAgeMs: Math.max(0, at - (pending._min.createdAt?.getTime() ?? at)),
    pendingPosts: pending._count,
    parkedPosts: await db.post.count({ where: { status: 'parked' } }),
    deadlineLagMs: at - (due._min.dueAt ?? at),
  };
}
