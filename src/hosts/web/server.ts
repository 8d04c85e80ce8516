import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type ErrorRequestHandler, type Express, type Response, type Router } from 'express';
import { rateLimit } from 'express-rate-limit';
import type { Logger } from 'pino';
import type { Boards } from '../../engine/board-links.ts';
import { MINUTE_MS } from '../../engine/clock/clock.ts';
import { Refused } from '../../engine/refused.ts';
import type { Service } from '../../engine/service.ts';
import { type BoardRefusal, DEAD_LINK } from '../../ui/web/contract.ts';
import { boardApi } from './api.ts';
import { pageFiles } from './files.ts';
import { WEB_LIMITS, type WebLimits } from './limits.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];
const HEADERS = {
  'content-security-policy': POLICY.join('; '),
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'x-robots-tag': 'noindex',
  'cache-control': 'no-store',
};
/** Any other refusal is the game's, and a conflict. */
const STATUSES: Record<string, number> = {
  ...Object.fromEntries(DEAD_LINK.map((code) => [code, 403])),
  spectator: 403,
  'bad-request': 400,
  'not-found': 404,
  'no-page': 404,
  'too-large': 413,
  'too-fast': 429,
  'too-many-boards': 429,
  fault: 500,
  busy: 503,
};

export interface WebOptions {
  host: string;
  port: number;
  /** Whether any free port will do, if that one is taken. */
  mayMove?: boolean;
  /** Where players reach it, if not where it listens. */
  publicUrl?: string;
  /** In place of the usual ones. */
  limits?: Partial<WebLimits>;
}

export interface Web {
  /** Where it listens. */
  url: string;
  /** Finishes the work in hand, then disconnects. */
  close(): Promise<void>;
}

function refuse(response: Response, code: string, message: string): void {
  response.status(STATUSES[code] ?? 409).json({ code, message } satisfies BoardRefusal);
}

function appOf(routes: Router[], folder: string, limits: WebLimits, log: Logger): Express {
  const app = express().disable('x-powered-by').disable('etag').set('query parser', false);
  // Only a proxy on the host's own machine or network may say whom a request is from.
  app.set('trust proxy', 'loopback, uniquelocal');
  app.use((request, response, next) => {
    response.set(HEADERS);
    // A proxy may or may not take off the folder that the public address has.
    if (request.url.startsWith(`${folder}/board/`)) request.url = request.url.slice(folder.length);
    next();
  });
  const tooFast = `You have reached the limit of ${limits.requests} requests a minute. Try again in a minute.`;
  app.use(
    rateLimit({
      windowMs: MINUTE_MS,
      limit: limits.requests,
      // Its headers would show how busy others at the same address are, and its checks would print what a client sent.
      legacyHeaders: false,
      validate: false,
      handler: (_, response) => refuse(response, 'too-fast', tooFast),
    }),
  );
  app.use('/board', routes);
  app.use((_, response) => refuse(response, 'not-found', 'Nothing is here. Open a board from your orders in Discord.'));
  const failed: ErrorRequestHandler = (err: Error & { status?: number }, _request, response, _next) => {
    if (err instanceof Refused) return refuse(response, err.code, err.message);
    if (err.status === 413) return refuse(response, 'too-large', `A request may have ${limits.bodyBytes / 1024} KiB.`);
    if (err.status && err.status < 500)
      return refuse(response, 'bad-request', 'The bot could not read that request. Reload the page.');
    log.error({ err }, "A board's request failed");
    refuse(response, 'fault', 'Something went wrong in the bot, and it has been logged.');
  };
  return app.use(failed);
}

async function listen(server: Server, { host, port, mayMove }: WebOptions): Promise<string> {
  await once(server.listen({ host, port }), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (mayMove && error.code === 'EADDRINUSE') return once(server.listen({ host, port: 0 }), 'listening');
    throw error;
  });
  const { address, family, port: bound } = server.address() as AddressInfo;
  const near = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : family === 'IPv6' ? `[${address}]` : address;
  return `http://${near}:${bound}`;
}

/** Serves the boards, and nothing else. It logs no request. */
export async function startWeb(service: Service & { boards: Boards }, options: WebOptions, log: Logger): Promise<Web> {
  const limits = { ...WEB_LIMITS, ...options.limits };
  const folder = options.publicUrl ? new URL(options.publicUrl).pathname.replace(/\/$/, '') : '';
  const files = await pageFiles();
  const api = boardApi(service, limits, log);
  const { requestMs } = limits;
  const server = createServer(
    { requestTimeout: requestMs, headersTimeout: requestMs, connectionsCheckingInterval: Math.ceil(requestMs / 3) },
    appOf([api.routes, files], folder, limits, log),
  );
  server.maxConnections = limits.connections;
  async function close(): Promise<void> {
    server.close();
    await api.close();
    server.closeAllConnections();
  }
  try {
    return { url: await listen(server, options), close };
  } catch (error) {
    await close();
    throw error;
  }
}
