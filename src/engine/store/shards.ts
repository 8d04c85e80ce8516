import type { Transaction } from './database.ts';
import type { Prisma } from './generated/client.ts';

/** Servers are dealt among shards, and a process hears only from the servers of its own. */
export interface Shards {
  count: number;
  own: number[];
  /** Names this connection, if it only stands in for a silent process. */
  relief?: string;
}

export const ONE_SHARD: Shards = { count: 1, own: [0] };

/** Discord's rule. */
export function shardOf(serverId: string, count: number): number {
  return Number((BigInt(serverId) >> 22n) % BigInt(count));
}

export function isOwnServer({ count, own }: Shards, serverId: string): boolean {
  return own.includes(shardOf(serverId, count));
}

/** A query cannot work out a shard, so it is given the servers that have such games. With every shard, this gives null. */
export async function ownServers(
  db: Transaction,
  shards: Shards,
  where: Prisma.GameWhereInput,
): Promise<string[] | null> {
  if (shards.own.length === shards.count) return null;
  const servers = (await db.game.groupBy({ by: ['serverId'], where })).map(({ serverId }) => serverId);
  return servers.filter((id) => isOwnServer(shards, id));
}

/** Narrows a search for games to some shards. */
export async function inShards(
  db: Transaction,
  shards: Shards,
  where: Prisma.GameWhereInput,
): Promise<Prisma.GameWhereInput> {
  const servers = await ownServers(db, shards, where);
  return servers ? { AND: [where, { serverId: { in: servers } }] } : where;
}
