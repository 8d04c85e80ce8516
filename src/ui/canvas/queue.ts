import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import type { Shown } from '../message.ts';

export class TooManyMaps extends Error {
  constructor() {
    super('Too many maps are waiting to be drawn. Try again in a few seconds.');
  }
}

/** Whom a picture is for. */
export interface Audience {
  serverId: string;
  /** Without this, it is for a public post. */
  panel?: {
    userId: string;
    /** How many that user and their server may have waiting. */
    most: { user: number; server: number };
    /** The pictures on the panel that the answer will replace. */
    shown?: Shown[];
  };
}

interface Waiting {
  userId: string;
  start(): void;
}

/** Posts go first, but a panel is let through after this many. */
const POSTS_IN_A_ROW = 3;

const audiences = new AsyncLocalStorage<Audience>();
const ANYONE: Audience = { serverId: '', panel: { userId: '', most: { user: Infinity, server: Infinity } } };

/** Every picture that `work` asks for, however deep, is for this audience. */
export function drawingFor<Value>(audience: Audience, work: () => Value): Value {
  return audiences.run(audience, work);
}

/** There is none outside the bot. */
export function audience(): Audience | undefined {
  return audiences.getStore();
}

/**
 * Runs jobs a few at a time: posts, and then servers' panels in turn. It refuses panels that would wait too long.
 * Nearly all of it is that policy, which a library's queue would need as well.
 */
export class DrawingQueue {
  private readonly posts: (() => void)[] = [];
  /** Each server's line of panels, in the order of their turns. None is empty. */
  private readonly lines = new Map<string, Waiting[]>();
  private running = 0;
  private postsInARow = 0;

  constructor(private readonly limits: { atOnce: number; waiting: number }) {}

  get waiting(): number {
    return [...this.lines.values()].reduce((sum, { length }) => sum + length, this.posts.length);
  }

  private wait({ serverId, panel }: Audience): Promise<void> {
    if (!panel) return new Promise((start) => this.posts.push(start));
    const { userId, most } = panel;
    const line = this.lines.get(serverId) ?? [];
    const own = line.filter((each) => each.userId === userId).length;
    // Room is kept for servers that have none waiting, so that a few busy ones cannot fill the queue.
    const room = this.limits.waiting * (line.length > 0 ? 1 : 2);
    if (this.waiting >= room || line.length >= most.server || own >= most.user) throw new TooManyMaps();
    this.lines.set(serverId, line);
    return new Promise((start) => line.push({ userId, start }));
  }

  private next(): (() => void) | undefined {
    const [turn] = this.lines;
    if (!turn) return this.posts.shift();
    if (this.posts.length > 0 && this.postsInARow++ < POSTS_IN_A_ROW) return this.posts.shift();
    this.postsInARow = 0;
    const [serverId, [first, ...rest]] = turn;
    this.lines.delete(serverId);
    if (rest.length > 0) this.lines.set(serverId, rest);
    return first?.start;
  }

  async run<Drawn>(job: () => Promise<Drawn>): Promise<Drawn> {
    if (this.running < this.limits.atOnce) this.running++;
    else await this.wait(audience() ?? ANYONE);
    try {
      // Painting may block, so let whatever else is due go first.
      await setImmediate();
      return await job();
    } finally {
      const next = this.next();
      if (next) next();
      else this.running--;
    }
  }
}

/** Two at once, so that the drawing process never waits for its next job. */
export const drawings = new DrawingQueue({ atOnce: 2, waiting: 30 });
