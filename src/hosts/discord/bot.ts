import { once } from 'node:events';
import {
  type APIApplicationCommand,
  Client,
  Events,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import type { Logger } from 'pino';
import type { Service } from '../../engine/service.ts';
import { beat } from '../../engine/store/outage.ts';
import { type Backlog, backlog } from '../../engine/store/outbox/backlog.ts';
import { ONE_SHARD } from '../../engine/store/shards.ts';
import { type Command, definitionOf } from '../../ui/command.ts';
import type { Controls } from '../../ui/control.ts';
import type { GameModule } from '../../ui/games/module.ts';
import { type Message, payloadOf } from '../../ui/message.ts';
import { INVITE_PERMISSIONS } from '../../ui/permissions.ts';
import { rememberCommands } from '../../ui/text/command-links.ts';
import { OutboxWorker } from './delivery/outbox-worker.ts';
import { Housekeeper } from './housekeeper.ts';
import { restOptions } from './requests.ts';
import { Router } from './router.ts';
import { ShutOut } from './shut-out.ts';
import { Timekeeper } from './timekeeper.ts';

export interface BotOptions {
  token: string;
  /** The address of Discord's API, if not the usual one. */
  api?: string;
  service: Omit<Service, 'changed' | 'games'> & { games: GameModule[] };
  commands: Command[];
  /** Beside those of the commands and the games. */
  controls?: Controls;
  log: Logger;
}

export interface Bot {
  inviteLink: string;
  /** Posts something that is no game's news. */
  say(channelId: string, message: Message): Promise<void>;
  /** As its handlers have it: a change made through this wakes its delivery. */
  service: Service;
  /** Deals with whatever has fallen due, without waiting for the timer. */
  tick(): Promise<void>;
  /** Whether every one of its shards is connected. */
  isOnline(): boolean;
  /** Resolves if Discord refuses the token or closes the gateway for good. The bot should then be stopped. */
  shutOut: Promise<ShutOut>;
  backlog(): Promise<Backlog>;
  /** Reports how long after its creation each interaction was acknowledged. */
  onAcknowledged(listener: (ms: number) => void): void;
  /** Finishes the work in hand, then disconnects. */
  stop(): Promise<void>;
}

/** Whether Discord's copy of a definition has all that ours has. It adds fields, and drops those that are empty or false. */
function covers(theirs: unknown, ours: unknown): boolean {
  if (Array.isArray(ours)) {
    const list = Array.isArray(theirs) ? theirs : [];
    return list.length === ours.length && ours.every((item, index) => covers(list[index], item));
  }
  if (typeof ours !== 'object' || ours === null) return (theirs ?? false) === (ours ?? false);
  const fields = { required: false, autocomplete: false, choices: [], options: [], ...ours };
  return Object.entries(fields).every(([key, value]) =>
    covers((theirs as Record<string, unknown> | undefined)?.[key], value),
  );
}

/** Gives the commands as Discord has them, with their ids. With nothing to register, it only reads them. */
async function registerCommands(
  client: Client<true>,
  commands: Command[] | null,
  log: Logger,
): Promise<APIApplicationCommand[]> {
  const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
  const route = Routes.applicationCommands(client.application.id);
  const body = commands?.map(definitionOf).sort(byName);
  const before = (await client.rest.get(route)) as APIApplicationCommand[];
  if (!body || covers(before.sort(byName), body)) return before;
  const after = (await client.rest.put(route, { body })) as APIApplicationCommand[];
  log.info({ commands: body.length }, 'Registered the commands');
  return after;
}

export async function startBot({ token, api, commands, controls = {}, log, ...options }: BotOptions): Promise<Bot> {
  const { count, own } = options.service.shards ?? ONE_SHARD;
  let shut: (code: number) => void;
  let isShutOut = false;
  const shutOut = new Promise<ShutOut>((resolve) => {
    shut = (code) => {
      isShutOut = true;
      resolve(new ShutOut(code));
    };
  });
  const client = new Client({
    shardCount: count,
    shards: own,
    intents: [GatewayIntentBits.Guilds],
    rest: {
      ...restOptions({ api, onTokenRefused: () => shut(401) }),
      // discord.js would count replies to interactions against the bot's allowance, though Discord does not.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // It keeps a queue for each interaction's token, by default for an hour.
      handlerSweepInterval: 30_000,
    },
    allowedMentions: { parse: [] },
    enforceNonce: true,
    // Components are written as Discord spells them, so there are no names to convert.
    jsonTransformer: (component) => component,
    makeCache: Options.cacheWithLimits({ ...Options.DefaultMakeCacheSettings, MessageManager: 0 }),
  });
  const service: Service = { ...options.service, changed: () => outbox.wake() };
  const outbox = new OutboxWorker(service, client, log);
  const ofGames = options.service.games.map(({ screens }) => screens.controls);
  const router = new Router(service, commands, Object.assign({}, ...ofGames, controls), log);
  const offline = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => offline.add(shard));
  // discord.js reports only the closes that it will not reconnect after.
  client.on(Events.ShardDisconnect, ({ code }) => shut(code));
  client.on(Events.ShardResume, (shard) => offline.delete(shard));
  client.on(Events.ShardReady, (shard) => offline.delete(shard));
  const isOnline = (): boolean => offline.size === 0 && !isShutOut;
  const timekeeper = new Timekeeper(service, client, isOnline, log);
  const housekeeper = new Housekeeper(service, client, log);
  const inHand = new Set<Promise<void>>();
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client reported an error'));
  client.on(Events.InteractionCreate, (interaction) => {
    const work: Promise<void> = router.handle(interaction).finally(() => inHand.delete(work));
    inHand.add(work);
  });
  try {
    // Before anyone can start a new go, which the outage took nothing from.
    await beat(service);
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    // Commands belong to the whole bot, so one process speaks for all.
    rememberCommands(client, await registerCommands(ready, own.includes(0) ? commands : null, log));
  } catch (error) {
    await client.destroy();
    throw isShutOut ? await shutOut : error;
  }
  await housekeeper.start();
  outbox.start();
  timekeeper.start();
  return {
    service,
    tick: () =>
      housekeeper
        .tick()
        .then(() => timekeeper.tick())
        .then(() => outbox.archive()),
    inviteLink: client.generateInvite({
      scopes: [OAuth2Scopes.Bot, OAuth2Scopes.ApplicationsCommands],
      permissions: INVITE_PERMISSIONS,
    }),
    isOnline,
    shutOut,
    backlog: () => backlog(service),
    onAcknowledged(listener) {
      client.rest.on('response', ({ path }) => {
        const id = /^\/interactions\/(\d+)\//.exec(path)?.[1];
        if (id) listener(Math.max(0, Date.now() - SnowflakeUtil.timestampFrom(id)));
      });
    },
    async say(channelId, message) {
      const channel = await client.channels.fetch(channelId);
      if (channel?.isSendable()) await channel.send(payloadOf(message, client));
    },
    async stop() {
      client.removeAllListeners(Events.InteractionCreate);
      await Promise.all(inHand);
      await housekeeper.stop();
      await timekeeper.stop();
      await outbox.stop();
      await client.destroy();
    },
  };
}
