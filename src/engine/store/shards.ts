import type { Service } from '../service.ts';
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

/** Narrows a search for games to some shards. A query cannot work out a shard, so it is given the servers. */
export async function inShards(
  db: Pick<Service['db'], 'game'>,
  shards: Shards,
  where: Prisma.GameWhereInput,
): Promise<Prisma.GameWhereInput> {
  if (shards.own.length === shards.count) return where;
  const servers = (await db.game.groupBy({ by: ['serverId'], where })).map(({ serverId }) => serverId);
  return { AND: [where, { serverId: { in: servers.filter((id) => isOwnServer(shards, id)) } }] };
}
