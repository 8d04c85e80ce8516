import { createHash } from 'node:crypto';
import type { Reply } from './http.ts';
import type { World } from './world.ts';

/** For `world.limits`. Discord publishes only the global figure, so the route's is a guess on the strict side. */
export const DISCORD_RATES = { globalRequests: 50, routeRequests: 5 };

const GLOBAL_MS = 1000;

interface Window {
  used: number;
  endsAt: number;
}

/** Discord's rate limits: one for the whole bot, and one for each route in each channel, server or interaction. */
export class RateLimits {
  private readonly windows = new Map<string, Window>();

  constructor(private readonly limits: World['limits']) {}

  /** Counts a request. Gives the headers for its answer, or else the 429 that takes its place. */
  admit(method: string, path: string): Pick<Reply, 'headers'> | Reply {
    const { globalRequests, routeRequests, routeMs } = this.limits;
    if (path.startsWith('/interactions/')) return {};
    const now = Date.now();
    for (const [key, { endsAt }] of this.windows) if (endsAt <= now) this.windows.delete(key);
    if (Number.isFinite(globalRequests) && !path.startsWith('/webhooks/')) {
      const { used, endsAt } = this.count('global', now + GLOBAL_MS);
      if (used > globalRequests) return tooMany(endsAt - now, 'global', { 'x-ratelimit-global': 'true' });
    }
    if (!Number.isFinite(routeRequests)) return {};
    const [owner = ''] = /^\/(channels|guilds|webhooks\/\d+)\/[^/]+/.exec(path) ?? [];
    const route = `${method} ${owner.split('/')[1]} ${path.slice(owner.length).replace(/\d+/g, '*')}`;
    const { used, endsAt } = this.count(`${owner} ${route}`, now + routeMs);
    const headers = {
      'x-ratelimit-limit': String(routeRequests),
      'x-ratelimit-remaining': String(Math.max(0, routeRequests - used)),
      'x-ratelimit-reset': String(endsAt / 1000),
      'x-ratelimit-reset-after': String((endsAt - now) / 1000),
      'x-ratelimit-bucket': createHash('sha256').update(route).digest('hex').slice(0, 16),
    };
    return used > routeRequests ? tooMany(endsAt - now, 'user', headers) : { headers };
  }

  private count(key: string, endsAt: number): Window {
    const window = this.windows.get(key) ?? { used: 0, endsAt };
    this.windows.set(key, window);
    window.used++;
    return window;
  }
}

export const RATE_LIMITED = 'You are being rate limited.';

function tooMany(waitMs: number, scope: 'global' | 'user', headers: Reply['headers']): Reply {
  return {
    status: 429,
    headers: { ...headers, 'retry-after': String(Math.ceil(waitMs / 1000)), 'x-ratelimit-scope': scope },
    body: { message: RATE_LIMITED, retry_after: waitMs / 1000, global: scope === 'global' },
  };
}
