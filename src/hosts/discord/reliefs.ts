import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '../../engine/clock/clock.ts';
import { beat, SILENCE_MS, shardStates } from '../../engine/store/outage.ts';
import { ONE_SHARD } from '../../engine/store/shards.ts';
import { type Bot, type BotOptions, startBot } from './bot.ts';
import { Round } from './round.ts';

/** Discord admits one shard in this time. */
const TICK_MS = 5000;
/** A bot has 1,000 logins a day. */
const RETRY_MS = 10 * MINUTE_MS;

/**
 * Connects the shards of any process that has gone silent, until it returns. Keeping only their deadlines would find
 * players late whom nobody could hear.
 */
class Reliefs {
  /** By the name that each writes in its shard's pulse. */
  private readonly bots = new Map<string, Bot>();
  private readonly round = new Round(() => this.review().catch((err: unknown) => this.failed(err)));
  private timer: NodeJS.Timeout | undefined = setInterval(() => void this.round.run(), TICK_MS);
  private notBefore = 0;

  constructor(
    private readonly own: Bot,
    private readonly options: BotOptions,
  ) {
    this.waitFor(SILENCE_MS);
  }

  async tick(): Promise<void> {
    await this.round.run();
    for (const bot of this.bots.values()) await bot.tick();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.round.run();
    for (const bot of this.bots.values()) await bot.stop();
  }

  private waitFor(ms: number): void {
    this.notBefore = Math.max(this.notBefore, this.options.service.now().getTime() + ms);
  }

  private failed(err: unknown): void {
    this.options.log.error({ err }, "Could not take over a silent process's shard");
    this.waitFor(RETRY_MS);
  }

  private async review(): Promise<void> {
    if (!this.timer) return;
    const { service, log } = this.options;
    const states = await shardStates(service);
    for (const [name, bot] of this.bots) {
      if (states.some(({ relief }) => relief === name)) continue;
      this.bots.delete(name);
      await bot.stop();
      log.info('Gave a shard back');
    }
    // After an outage of Discord's, the others get as long to come back as after a start.
    if (!this.own.isOnline()) this.waitFor(SILENCE_MS);
    if (service.now().getTime() < this.notBefore) return;
    const { count, own } = service.shards ?? ONE_SHARD;
    const silent = states.find(
      ({ shard, relief, isSilent }) =>
        isSilent && shard < count && !own.includes(shard) && !this.bots.has(relief ?? ''),
    );
    if (silent) await this.relieve(silent.shard, count);
  }

  private async relieve(shard: number, count: number): Promise<void> {
    const relief = randomUUID();
    const service = { ...this.options.service, shards: { count, own: [shard], relief } };
    await beat(service);
    // Of several living processes, the first to beat has it.
    if (!(await shardStates(service)).some((state) => state.relief === relief)) return;
    const bot = await startBot({ ...this.options, service });
    this.bots.set(relief, bot);
    void bot.shutOut.then((cause) => this.failed(cause));
    this.options.log.warn({ shard }, "Took over a silent process's shard");
  }
}

/** A bot that, where it shares the shards with others, also stands in for them. */
export async function startWithReliefs(options: BotOptions): Promise<Bot> {
  const bot = await startBot(options);
  const { count, own } = options.service.shards ?? ONE_SHARD;
  if (own.length === count) return bot;
  const reliefs = new Reliefs(bot, options);
  return { ...bot, tick: () => bot.tick().then(() => reliefs.tick()), stop: () => reliefs.stop().then(bot.stop) };
}
