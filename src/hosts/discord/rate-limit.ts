import { MINUTE_MS } from '../../engine/clock/clock.ts';
import { Refused } from '../../engine/refused.ts';
import type { Caller } from '../../engine/service.ts';
import { counted } from '../../lib/wording.ts';
import { drawingFor, TooManyMaps } from '../../ui/canvas/queue.ts';
import type { Context } from '../../ui/context.ts';

type Traffic = 'actions' | 'suggestions';

/** Holds users and servers to their limits. All counts start again together each minute, so none outlives its use. */
export class RateLimiter {
  private readonly counts = new Map<string, number>();
  private since = 0;

  /** Runs `work` unless the caller has done too much. Its pictures are drawn in the caller's turn. */
  async admit<Value>(
    caller: Caller & Partial<Pick<Context, 'shown'>>,
    traffic: Traffic,
    work: () => Promise<Value>,
  ): Promise<Value> {
    this.count(caller, traffic);
    const { serverId, userId, service, shown } = caller;
    return drawingFor({ serverId, panel: { userId, most: service.limits.maps, shown } }, work).catch(
      (error: unknown) => {
        if (!(error instanceof TooManyMaps)) throw error;
        throw new Refused('too-many-maps', `${error.message} Any change that you made has been kept.`);
      },
    );
  }

  private count({ service, serverId, userId }: Caller, traffic: Traffic): void {
    const now = service.now().getTime();
    if (now < this.since || now >= this.since + MINUTE_MS) {
      this.counts.clear();
      this.since = now;
    }
    const most = service.limits[traffic];
    const tallies = [
      { key: `${traffic} user ${userId}`, limit: most.user, who: 'You have' },
      { key: `${traffic} server ${serverId}`, limit: most.server, who: 'This server has' },
    ].map((tally) => ({ ...tally, used: this.counts.get(tally.key) ?? 0 }));
    const full = tallies.find(({ used, limit }) => used >= limit);
    if (full) {
      const wait = counted(Math.ceil((this.since + MINUTE_MS - now) / 1000), 'second');
      throw new Refused(
        'too-fast',
        `${full.who} reached the limit of ${full.limit} ${traffic} a minute, so nothing was done. Try again in ${wait}.`,
      );
    }
    // What is refused is not counted, so one user cannot use up a server's share.
    for (const { key, used } of tallies) this.counts.set(key, used + 1);
  }
}
