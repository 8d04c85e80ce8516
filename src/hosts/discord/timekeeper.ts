import type { Client } from 'discord.js';
import type { Logger } from 'pino';
import { tendDueGames } from '../../engine/clock/deadlines.ts';
import { readOldResults } from '../../engine/club/results.ts';
import { resumeReworks } from '../../engine/club/rework.ts';
import type { Service } from '../../engine/service.ts';
import { beat } from '../../engine/store/outage.ts';
import { dropLetter, leaseLetters } from '../../engine/store/outbox/letters.ts';
import { leaseNotices, markNoticed } from '../../engine/store/outbox/notices.ts';
import { sendLetter } from '../../ui/games/letters.ts';
import { sendNotice } from '../../ui/games/notices.ts';
import { withoutAbsentees } from './absentees.ts';
import { Round } from './round.ts';

const TICK_MS = 1000;

/** The one timer behind every deadline and notice. Time does not count while players cannot reach the bot. */
export class Timekeeper {
  private timer: NodeJS.Timeout | undefined;
  private readonly deadlines = this.round(() => this.keepDeadlines());
  /** Apart from deadlines, so that a slow Discord holds none of them up. */
  private readonly notices = this.round(() => this.sendNotices());
  /** Apart too, since it can take seconds. */
  private readonly results = this.round(() => this.keepResults());

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly isOnline: () => boolean,
    private readonly log: Logger,
  ) {}

  start(): void {
    this.timer = setInterval(
      () => void Promise.all([this.deadlines.run(), this.notices.run(), this.results.run()]),
      TICK_MS,
    );
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.tick();
  }

  /** Deals with all that is due now. */
  async tick(): Promise<void> {
    await this.deadlines.run();
    await this.notices.run();
    await this.results.run();
  }

  private get isActive(): boolean {
    return this.timer !== undefined && this.isOnline();
  }

  private round(work: () => Promise<void>): Round {
    return new Round(async () => {
      if (this.isActive) await work().catch((err: unknown) => this.log.error({ err }, 'Could not keep time'));
    });
  }

  private async giveBackOutage(): Promise<void> {
    const downMs = await beat(this.service);
    if (downMs > 0) this.log.info({ downMs }, 'Gave back the time of an outage');
  }

  private async keepDeadlines(): Promise<void> {
    const failed = (err: unknown, game: number): void =>
      this.log.error({ err, game }, 'Could not deal with a deadline');
    do await this.giveBackOutage();
    while (this.isActive && (await tendDueGames(this.service, failed)));
  }

  private async keepResults(): Promise<void> {
    const goesOn = (): boolean => this.isActive;
    await readOldResults(this.service, goesOn, (err, game) => this.log.error({ err, game }, 'Could not read a result'));
    await resumeReworks(this.service, goesOn);
  }

  private async sendNotices(): Promise<void> {
    await this.giveBackOutage();
    for (const notice of await leaseNotices(this.service)) {
      try {
        await sendNotice(this.client, await withoutAbsentees(this.service, this.client.rest, notice));
        await markNoticed(this.service, notice);
      } catch (err) {
        this.log.warn({ err }, 'Could not send a notice');
      }
    }
    for (const letter of await leaseLetters(this.service, (id) => this.client.guilds.cache.get(id)?.ownerId)) {
      try {
        await sendLetter(this.client, letter);
        await dropLetter(this.service, letter.id);
      } catch (err) {
        this.log.warn({ err }, 'Could not send a letter');
      }
    }
  }
}
