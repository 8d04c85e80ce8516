import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';

export class TooManyMaps extends Error {
  constructor() {
    super('Too many maps are waiting to be drawn. Try again in a few seconds.');
  }
}

/** Whom a picture is for. */
export interface Audience {
  serverId: string;
  /** For a private panel: whose, and how many that user and their server may have waiting. Without it, a public post. */
  panel?: { userId: string; most: { user: number; server: number } };
}

interface Waiting extends Audience {
  start(): void;
}

const audiences = new AsyncLocalStorage<Audience>();
const ANYONE: Audience = { serverId: '', panel: { userId: '', most: { user: Infinity, server: Infinity } } };

/** Every picture that `work` asks for, however deep, is for this audience. */
export function drawingFor<Value>(audience: Audience, work: () => Value): Value {
  return audiences.run(audience, work);
}

/**
 * Runs jobs a few at a time, taking servers in turn, and refuses panels that would wait too long. Nearly all of it is
 * that policy, which a library's queue would need as well.
 */
export class DrawingQueue {
  /** Each server's line, in the order of their turns. None is empty. */
  readonly #lines = new Map<string, Waiting[]>();
  #running = 0;

  constructor(private readonly limits: { atOnce: number; waiting: number }) {}

  get waiting(): number {
    return [...this.#lines.values()].reduce((sum, { length }) => sum + length, 0);
  }

  #wait(audience: Audience): Promise<void> {
    const { serverId, panel } = audience;
    const line = this.#lines.get(serverId) ?? [];
    const panels = line.flatMap((each) => each.panel ?? []);
    // However busy the others are, a server may have one panel waiting.
    if (panel && panels.length > 0) {
      const own = panels.filter(({ userId }) => userId === panel.userId).length;
      if (this.waiting >= this.limits.waiting || panels.length >= panel.most.server || own >= panel.most.user)
        throw new TooManyMaps();
    }
    this.#lines.set(serverId, line);
    // Posts go before their server's panels.
    return new Promise((start) => line.splice(line.length - (panel ? 0 : panels.length), 0, { ...audience, start }));
  }

  #next(): (() => void) | undefined {
    const [turn] = this.#lines;
    if (!turn) return undefined;
    const [serverId, [first, ...rest]] = turn;
    this.#lines.delete(serverId);
    if (rest.length > 0) this.#lines.set(serverId, rest);
    return first?.start;
  }

  async run<Drawn>(job: () => Promise<Drawn>): Promise<Drawn> {
    if (this.#running < this.limits.atOnce) this.#running++;
    else await this.#wait(audiences.getStore() ?? ANYONE);
    try {
      // Painting blocks, so let whatever else is due go first.
      await setImmediate();
      return await job();
    } finally {
      const next = this.#next();
      if (next) next();
      else this.#running--;
    }
  }
}

export const drawings = new DrawingQueue({ atOnce: 1, waiting: 200 });
