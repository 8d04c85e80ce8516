import {
  type APIMessage,
  ChannelType,
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type MessageCreateOptions,
  MessagePayload,
  REST,
  type RequestData,
  Routes,
  SnowflakeUtil,
  type User,
} from 'discord.js';
import type { GameInfo } from '../../../engine/game.ts';
import { ONE_SHARD } from '../../../engine/store/shards.ts';
import { missingPermissions } from '../../../ui/permissions.ts';
import { endsWith } from '../../../ui/posted.ts';

/** Of the 50 requests a second that Discord allows a bot. The rest are for notices, which go one at a time. */
const POSTS_A_SECOND = 45;
const HISTORY_PAGE = 100;
/** How far our clock may be ahead of Discord's. */
const CLOCK_SLACK_MS = 10 * 60_000;
/** A longer rate limit is waited out in the outbox, where it holds up no other game. */
const LONGEST_WAIT_MS = 2000;

/** Whether Discord has refused a request, with one of `codes` if any are given. A bad token is no fault of a channel's. */
export function isRefusal(error: unknown, ...codes: Code[]): error is DiscordAPIError {
  if (!(error instanceof DiscordAPIError) || error.status === 401) return false;
  return codes.length === 0 || codes.includes(error.code as Code);
}

/**
 * The requests that delivery makes, each tried once. The client's own would repeat a send unseen, perhaps after Discord
 * has forgotten its nonce, and a refusal of the repeat would hide that the first had arrived.
 */
export class Channels {
  private readonly rest: REST;

  constructor(
    readonly client: Client,
    shards = ONE_SHARD,
  ) {
    this.rest = new REST({
      ...client.rest.options,
      // The processes share the bot's allowance.
      globalRequestsPerSecond: Math.ceil((POSTS_A_SECOND * shards.own.length) / shards.count),
      retries: 0,
      rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS,
    });
  }

  close(): void {
    this.rest.clearHashSweeper();
    this.rest.clearHandlerSweeper();
  }

  get api(): REST {
    return this.rest.setToken(this.client.token ?? '');
  }

  /** What the bot lacks in a channel, or a thread under a game's. Discord refuses this if the place is gone or hidden. */
  async lacking(id: string, { channelId: parentId }: GameInfo): Promise<string[]> {
    const { channels, user } = this.client;
    if (!channels.cache.has(id)) await this.api.get(Routes.channel(id));
    const parent = channels.cache.get(parentId);
    if (!parent || parent.isDMBased() || !user) return [];
    const botMay = parent.permissionsFor(user.id);
    const inThread = id !== parentId || parent.isThread();
    return botMay ? missingPermissions({ botMay, inThread, inVoice: parent.isVoiceBased() }) : [];
  }

  /** A channel that is not known may be one. */
  mayBeThread(id: string): boolean {
    return this.client.channels.cache.get(id)?.isThread() ?? true;
  }

  isKnownArchived(id: string): boolean {
    const channel = this.client.channels.cache.get(id);
    return channel?.isThread() === true && channel.archived === true;
  }

  /** The channel that can hold a game's private threads, or why there is none. A server that is not yet known gives no answer. */
  homeOfPrivateThreads({ channelId }: GameInfo): { id: string } | 'channel' | 'permission' | undefined {
    const { channels, user } = this.client;
    const place = channels.cache.get(channelId);
    const parent = place?.isThread() ? place.parent : place;
    if (!parent || !user) return undefined;
    if (parent.type !== ChannelType.GuildText) return 'channel';
    return parent.permissionsFor(user.id)?.has(['CreatePrivateThreads', 'SendMessagesInThreads'])
      ? parent
      : 'permission';
  }

  async send(channelId: string, options: MessageCreateOptions): Promise<APIMessage> {
    return (await this.api.post(Routes.channelMessages(channelId), await this.request(options))) as APIMessage;
  }

  /** Replaces the whole of a message, with its files. */
  async edit(channelId: string, messageId: string, options: MessageCreateOptions): Promise<void> {
    await this.api.patch(Routes.channelMessage(channelId, messageId), await this.request(options));
  }

  private async request(options: MessageCreateOptions): Promise<RequestData> {
    const payload = MessagePayload.create(this.client.user as User, options);
    const { body, files } = await payload.resolveBody().resolveFiles();
    return { body, files: files ?? [] };
  }

  /** The bot's message that ends with `mark`, if it has posted one since a given time. */
  async find(channelId: string, mark: string, since: Date): Promise<APIMessage | undefined> {
    let after = SnowflakeUtil.generate({ timestamp: since.getTime() - CLOCK_SLACK_MS });
    for (;;) {
      const page = await this.history(channelId, after);
      const posted = page.find((message) => message.author.id === this.client.user?.id && endsWith(message, mark));
      if (posted || page.length < HISTORY_PAGE) return posted;
      for (const { id } of page) if (BigInt(id) > after) after = BigInt(id);
    }
  }

  /** A history that may not be read comes back empty. Asking for a single message is refused, which tells the two apart. */
  private async history(channelId: string, after: bigint): Promise<APIMessage[]> {
    const query = new URLSearchParams({ after: String(after), limit: String(HISTORY_PAGE) });
    const read = async (): Promise<APIMessage[]> =>
      (await this.api.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    const page = await read();
    if (page.length > 0) return page;
    await this.api.get(Routes.channelMessage(channelId, String(after))).catch((error: unknown) => {
      if (!isRefusal(error, Code.UnknownMessage)) throw error;
    });
    return read();
  }
}
