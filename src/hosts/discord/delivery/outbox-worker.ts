import { type Client, Events, GatewayDispatchEvents } from 'discord.js';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import type { Service } from '../../../engine/service.ts';
import { type Delivery, leasePost, renewLeases } from '../../../engine/store/outbox/outbox.ts';
import { retryParked } from '../../../engine/store/outbox/parking.ts';
import { grouped } from '../../../lib/grouped.ts';
import { Round } from '../round.ts';
import { Channels } from './channels.ts';
import { deliver } from './deliver.ts';
import { archiveFinished } from './threads.ts';

const GAMES_AT_ONCE = 8;
const GAMES_OF_A_SERVER = 3;
const LOOK_EVERY_MS = 1000;
const ARCHIVE_EVERY_MS = 10 * 60_000;

/** Works through the outbox: in order within a game, fairly among servers, and never holding up play. */
export class OutboxWorker {
  private readonly channels: Channels;
  private readonly inHand = new Map<Delivery, Promise<void>>();
  /** Servers where something has changed that may have cured a fault. */
  private readonly changed = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private readonly inTurn = pLimit(1);
  private archiveTimer: NodeJS.Timeout | undefined;
  private readonly archiving = new Round(() => {
    const { service, channels, log } = this;
    const work = archiveFinished({ service, channels, log }, () => this.open);
    return work.catch((err) => log.warn({ err }, "Could not archive finished games' threads"));
  });
  private open = false;
  private woken = false;

  constructor(
    private readonly service: Service,
    client: Client,
    private readonly log: Logger,
  ) {
    this.channels = new Channels(client, service.shards);
    const retry = (serverId: string): void => {
      const note = (): void => {
        this.changed.add(serverId);
        this.wake();
      };
      note();
      // An attempt that is under way may yet fail for the old reason.
      for (const [{ game }, work] of this.inHand) if (game.serverId === serverId) void work.then(note);
    };
    client.on(Events.ChannelUpdate, (_, channel) => channel.isDMBased() || retry(channel.guildId));
    client.on(Events.ThreadUpdate, (_, thread) => retry(thread.guildId));
    // The bot has been added to a private thread.
    client.ws.on(GatewayDispatchEvents.ThreadCreate, ({ guild_id, newly_created }) => newly_created || retry(guild_id));
    client.on(Events.GuildRoleUpdate, (_, role) => retry(role.guild.id));
    client.on(Events.GuildMemberUpdate, (_, member) => retry(member.guild.id));
    client.on(Events.GuildCreate, ({ id }) => retry(id));
  }

  start(): void {
    this.open = true;
    this.timer = setInterval(() => {
      this.queue(() => renewLeases(this.service, [...this.inHand.keys()]));
      this.wake();
    }, LOOK_EVERY_MS);
    this.archiveTimer = setInterval(() => void this.archive(), ARCHIVE_EVERY_MS);
    this.wake();
  }

  /** Finishes the posts in hand. The rest wait in the outbox. */
  async stop(): Promise<void> {
    this.open = false;
    clearInterval(this.archiveTimer);
    await this.archive();
    await this.inTurn(() => {});
    await Promise.all(this.inHand.values());
    clearInterval(this.timer);
    await this.inTurn(() => {});
    this.channels.close();
  }

  archive(): Promise<void> {
    return this.archiving.run();
  }

  wake(): void {
    if (this.woken || !this.open) return;
    this.woken = true;
    this.queue(() => this.look());
  }

  private queue(work: () => Promise<void>): void {
    this.inTurn(work).catch((err) => this.log.error({ err }, 'Could not read the outbox'));
  }

  private async look(): Promise<void> {
    this.woken = false;
    const { service, channels, inHand, changed, log } = this;
    for (const serverId of changed) {
      changed.delete(serverId);
      await retryParked(service, serverId);
    }
    while (this.open && inHand.size < GAMES_AT_ONCE) {
      const delivery = await this.next();
      if (!delivery) return;
      const work = deliver(service, channels, delivery, log)
        .catch((err) => log.error({ err, post: delivery.id }, 'Could not record a delivery'))
        .finally(() => {
          inHand.delete(delivery);
          this.wake();
        });
      inHand.set(delivery, work);
      // Nothing was left out of the search, and whatever comes due next will wake it.
      if (inHand.size === 1 && delivery.isAlone) return;
    }
  }

  /** A server with nothing in hand comes first, and none has more than its share. */
  private async next(): Promise<Delivery | null> {
    const held = [...this.inHand.keys()].map(({ game }) => game);
    const byServer = [...grouped(held, ({ serverId }) => serverId)];
    const leaseBelow = (share: number): Promise<Delivery | null> =>
      leasePost(this.service, {
        servers: byServer.filter(([, games]) => games.length >= share).map(([serverId]) => serverId),
        games: held.map(({ id }) => id),
      });
    return (await leaseBelow(1)) ?? (held.length > 0 ? leaseBelow(GAMES_OF_A_SERVER) : null);
  }
}
