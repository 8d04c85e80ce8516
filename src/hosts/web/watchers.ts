import type { Writable } from 'node:stream';
import type { Logger } from 'pino';
import type { Pass } from '../../engine/board-links.ts';
import { Refused } from '../../engine/refused.ts';
import type { Service } from '../../engine/service.ts';
import { changeMarks } from '../../engine/store/games/boards.ts';
import { grouped } from '../../lib/grouped.ts';
import { yieldToOthers } from '../../lib/work-queue.ts';

const LOOK_MS = 500;
/** Proxies cut a stream that is silent for a minute. */
const PULSE_MS = 25_000;
const CHANGED = 'data: changed\n\n';

interface Watching {
  pass: Pass;
  address: string;
  stream: Writable;
  /** The digest of what this reader could see, and the game's mark, when they were last told. */
  seen: string;
  mark?: string;
}

/**
 * Tells open pages when what they show has changed, and never when only something hidden from them has. It asks the
 * database, so it hears of every change, whichever process made it.
 */
export class Watchers {
  readonly all = new Set<Watching>();
  private looking: Promise<void> | null = null;
  private readonly timers = [setInterval(() => this.wake(), LOOK_MS), setInterval(() => this.pulse(), PULSE_MS)];

  constructor(
    private readonly service: Service,
    private readonly digest: (pass: Pass) => Promise<string>,
    private readonly log: Logger,
  ) {}

  add(watching: Watching): void {
    this.all.add(watching);
    watching.stream.on('close', () => this.all.delete(watching)).write(CHANGED);
  }

  async close(): Promise<void> {
    for (const timer of this.timers) clearInterval(timer);
    for (const watching of this.all) this.end(watching);
    await this.looking;
  }

  private wake(): void {
    this.looking ??= this.look()
      .catch((err: unknown) => this.log.error({ err }, 'Could not look for changes to boards'))
      .finally(() => {
        this.looking = null;
      });
  }

  private async look(): Promise<void> {
    const all = [...this.all];
    if (all.length === 0) return;
    const marks = await changeMarks(this.service.db, [...new Set(all.map(({ pass }) => pass.id))]);
    const markOf = ({ pass }: Watching): string => marks.get(pass.id) ?? 'deleted';
    const now = this.service.now().getTime();
    for (const watching of all) if (watching.pass.expiresAt <= now) this.end(watching);
    const behind = all.filter((watching) => watching.mark !== markOf(watching));
    for (const alike of grouped(behind, ({ pass }) => pass.holder).values()) {
      await yieldToOthers();
      const first = alike.find((watching) => this.all.has(watching));
      if (!first) continue;
      const seen = await this.digest(first.pass).catch((err: unknown) => {
        if (!(err instanceof Refused)) this.log.error({ err, game: first.pass.id }, 'Could not read a board');
      });
      for (const watching of alike) {
        if (!seen) this.end(watching);
        else if (seen !== watching.seen) this.tell(watching, CHANGED);
        Object.assign(watching, { seen, mark: markOf(watching) });
      }
    }
  }

  private pulse(): void {
    for (const watching of this.all) this.tell(watching, ':\n\n');
  }

  /** A page that has stopped reading is dropped. */
  private tell(watching: Watching, text: string): void {
    if (this.all.has(watching) && !watching.stream.write(text)) watching.stream.destroy();
  }

  /** The page asks once more, and so learns why. */
  private end(watching: Watching): void {
    if (this.all.delete(watching)) watching.stream.end(CHANGED);
  }
}
