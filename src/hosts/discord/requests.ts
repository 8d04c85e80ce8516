import { DefaultRestOptions, type RESTOptions } from 'discord.js';

/** How long Discord has to answer, once it has the whole request. */
const ANSWER_MS = 15_000;
/** 256 kbit/s: a home line's upload, shared among several posts. */
const SLOWEST_BYTES_A_MS = 32;
/** Discord's largest request takes less than this at that speed. */
const LONGEST_MS = 15 * 60_000;

type Request = Parameters<RESTOptions['makeRequest']>[1];

function uploadBytes({ body }: Request): number {
  const parts = body instanceof FormData ? [...body.values()] : [];
  return parts.reduce((sum, part) => sum + (typeof part === 'string' ? part.length : part.size), 0);
}

interface Terms {
  /** The address of Discord's API, if not the usual one. */
  api?: string;
  answerMs?: number;
  onTokenRefused?(): void;
}

/**
 * How requests reach Discord, for every REST client of one token. discord.js has one timeout, which an upload counts
 * against; here each gets time for its size. Once the token is refused it is never sent again, since Discord bans an
 * address that keeps trying.
 */
export function restOptions({ api, answerMs = ANSWER_MS, onTokenRefused }: Terms): Partial<RESTOptions> {
  let refused = false;
  return {
    ...(api && { api }),
    timeout: LONGEST_MS,
    async makeRequest(url, request) {
      // Answers to interactions have tokens of their own.
      const hasToken = 'Authorization' in (request.headers ?? {});
      if (hasToken && refused) throw new Error('Discord has refused the token');
      const late = new AbortController();
      request.signal?.addEventListener('abort', () => late.abort());
      const timer = setTimeout(() => late.abort(), answerMs + uploadBytes(request) / SLOWEST_BYTES_A_MS);
      const response = await DefaultRestOptions.makeRequest(url, { ...request, signal: late.signal }).finally(() =>
        clearTimeout(timer),
      );
      if (hasToken && response.status === 401) {
        refused = true;
        onTokenRefused?.();
      }
      return response;
    },
  };
}
