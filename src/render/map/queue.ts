import { setImmediate } from 'node:timers/promises';

export class TooManyMaps extends Error {
  constructor() {
    super('Too many maps are waiting to be drawn. Try again in a few seconds.');
  }
}

/** Runs jobs in order, a few at a time, and refuses those that would wait too long. */
export class DrawingQueue {
  readonly #waiting: (() => void)[] = [];
  #running = 0;

  constructor(private readonly limits: { atOnce: number; waiting: number }) {}

  async run<Drawn>(job: () => Promise<Drawn>): Promise<Drawn> {
    if (this.#running < this.limits.atOnce) this.#running++;
    else if (this.#waiting.length >= this.limits.waiting) throw new TooManyMaps();
    else await new Promise<void>((start) => this.#waiting.push(start));
    try {
      // Painting blocks, so let whatever else is due go first.
      await setImmediate();
      return await job();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#running--;
    }
  }
}

export const drawings = new DrawingQueue({ atOnce: 1, waiting: 200 });
