import {
  type Client,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type Message as Posted,
  type SendableChannels,
  SnowflakeUtil,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Logger } from 'pino';
import { type Delivery, leasePosts, markSent, park, postpone, setThread } from '../service/outbox.ts';
import type { Service } from '../service/service.ts';
import { postFor } from './faces.ts';
import { clip, payloadOf } from './message.ts';

const GAMES_AT_ONCE = 4;
const LOOK_EVERY_MS = 1000;
const HISTORY_PAGE = 100;
/** How far our clock may be ahead of Discord's. */
const CLOCK_SLACK_MS = 10 * 60_000;

/** Ends every post, so that one whose send is in doubt can be found. */
function markOf({ game, number }: Delivery): string {
  return `-# Game ${game.id} · post ${number}`;
}

/** discord.js has already waited out rate limits and retried server errors, so what Discord refuses is refused for good. */
function isFinal(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && error.status !== 401;
}

/** Delivers the outbox: in order within a game, each post once, and never holding up play. */
export class Courier {
  private readonly inHand = new Map<number, Promise<void>>();
  private timer: NodeJS.Timeout | undefined;
  private looking: Promise<void> = Promise.resolve();
  private woken = false;

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.timer = setInterval(() => this.wake(), LOOK_EVERY_MS);
    this.wake();
  }

  /** Finishes the posts in hand. The rest wait in the outbox. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.looking;
    await Promise.all(this.inHand.values());
  }

  wake(): void {
    if (this.woken || !this.timer) return;
    this.woken = true;
    this.looking = this.looking
      .then(() => this.look())
      .catch((err) => this.log.error({ err }, 'Could not read the outbox'));
  }

  private async look(): Promise<void> {
    this.woken = false;
    const { service, inHand } = this;
    for (const delivery of await leasePosts(service, GAMES_AT_ONCE - inHand.size, [...inHand.keys()])) {
      const work = this.deliver(delivery)
        .catch((err) => this.log.error({ err, post: delivery.id }, 'Could not record a delivery'))
        .finally(() => {
          inHand.delete(delivery.game.id);
          this.wake();
        });
      inHand.set(delivery.game.id, work);
    }
  }

  private async deliver(delivery: Delivery): Promise<void> {
    const { service, log } = this;
    const { game, news } = delivery;
    try {
      const opening = news.type === 'opened';
      const posted = await this.post(delivery, opening ? game.channelId : (game.threadId ?? game.channelId));
      if (opening && news.thread) await this.openThread(delivery, posted);
      await markSent(service, delivery, posted.id);
    } catch (err) {
      log.warn({ err, game: game.id, post: delivery.id }, 'Could not deliver a post');
      const fault = err instanceof Error ? err.message : String(err);
      await (isFinal(err) ? park : postpone)(service, delivery, fault);
    }
  }

  private async post(delivery: Delivery, channelId: string): Promise<Posted> {
    const channel = await this.client.channels.fetch(channelId);
    if (!channel?.isSendable()) throw new Error(`Channel ${channelId} takes no messages`);
    const earlier = delivery.attempts > 0 ? await this.findPosted(delivery, channel) : undefined;
    if (earlier) return earlier;
    const message = await postFor(this.service, delivery);
    const payload = payloadOf({ ...message, text: `${clip(message.text, 1900)}\n${markOf(delivery)}` });
    return channel.send({ ...payload, nonce: delivery.nonce, enforceNonce: true });
  }

  /** Discord forgets a nonce within minutes, so an earlier attempt is looked for in the channel itself. */
  private async findPosted(delivery: Delivery, channel: SendableChannels): Promise<Posted | undefined> {
    const mark = markOf(delivery);
    let after = SnowflakeUtil.generate({ timestamp: delivery.createdAt.getTime() - CLOCK_SLACK_MS });
    for (;;) {
      const page = [
        ...(await channel.messages.fetch({ after: String(after), limit: HISTORY_PAGE, cache: false })).values(),
      ];
      const posted = page.find(({ author, content }) => author.id === this.client.user?.id && content.endsWith(mark));
      if (posted || page.length < HISTORY_PAGE) return posted;
      for (const { id } of page) if (BigInt(id) > after) after = BigInt(id);
    }
  }

  /** A thread has the id of the message that it starts from. Where none can be made, the game stays in its channel. */
  private async openThread({ game }: Delivery, posted: Posted): Promise<void> {
    try {
      const name = clip(`${game.id} · ${game.name}`, 100);
      if (!posted.hasThread) await posted.startThread({ name, autoArchiveDuration: ThreadAutoArchiveDuration.OneWeek });
    } catch (error) {
      if (!isFinal(error)) throw error;
      if (error.code !== Code.ThreadAlreadyCreatedForMessage) return;
    }
    await setThread(this.service, game.id, posted.id);
  }
}
