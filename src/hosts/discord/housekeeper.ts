import {
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import type { Logger } from 'pino';
import { HOUR_MS } from '../../engine/clock/clock.ts';
import type { Service } from '../../engine/service.ts';
import { pruneSeekers } from '../../engine/store/club/seekers.ts';
import { pruneMarks } from '../../engine/store/people/onlookers.ts';
import { pruneSentPosts, reviewServers } from '../../engine/store/people/servers.ts';
import { shardOf } from '../../engine/store/shards.ts';
import { Round } from './round.ts';

/**
 * Follows which servers the bot is in, and deletes what is no longer needed. It reads the gateway itself, because
 * discord.js's cache keeps a server that removed the bot between two sessions.
 */
export class Housekeeper {
  private readonly present = new Set<string>();
  /** The shards that have listed their servers. */
  private readonly shards = new Set<number>();
  private shardCount = 1;
  private timer: NodeJS.Timeout | undefined;
  private readonly round = new Round(async () => {
    if (this.timer) await this.tidy().catch((err: unknown) => this.log.error({ err }, 'Could not tidy the database'));
  });

  /** Must be made before the client logs in. */
  constructor(
    private readonly service: Service,
    { ws }: Client,
    private readonly log: Logger,
  ) {
    ws.on(Dispatch.Ready, ({ guilds, shard: [shard, count] = [0, 1] }: GatewayReadyDispatchData) => {
      this.shardCount = count;
      this.shards.add(shard);
      for (const id of this.present) if (this.shardOf(id) === shard) this.present.delete(id);
      // The list includes servers that are in an outage.
      for (const { id } of guilds) this.present.add(id);
      void this.tick();
    });
    ws.on(Dispatch.GuildCreate, ({ id }: { id: string }) => {
      if (this.present.has(id)) return;
      this.present.add(id);
      void this.tick();
    });
    ws.on(Dispatch.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
      if (!unavailable && this.present.delete(id)) void this.tick();
    });
  }

  /** Resolves once what happened while the bot was down is on record. */
  start(): Promise<void> {
    this.timer = setInterval(() => void this.tick(), HOUR_MS);
    return this.tick();
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    return this.tick();
  }

  tick(): Promise<void> {
    return this.round.run();
  }

  private shardOf(serverId: string): number {
    return shardOf(serverId, this.shardCount);
  }

  private async tidy(): Promise<void> {
    const { service, present, shards, log } = this;
    await reviewServers(service, { present, wouldKnow: (id) => shards.has(this.shardOf(id)) }, (err, server) =>
      log.error({ err, server }, 'Could not record a change of server'),
    );
    await pruneSentPosts(service);
    await pruneMarks(service.db);
    await pruneSeekers(service.db, service.now().getTime());
  }
}
