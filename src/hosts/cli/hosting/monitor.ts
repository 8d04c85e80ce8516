import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Backlog } from '../../../engine/store/outbox/backlog.ts';
import type { Bot } from '../../discord/bot.ts';

const GAUGES: [name: string, help: string, read: (backlog: Backlog) => number][] = [
  ['outbox_age_seconds', 'Age of the oldest undelivered post that is not parked', (each) => each.outboxAgeMs / 1000],
  ['outbox_pending_posts', 'Posts waiting to be delivered', (each) => each.pendingPosts],
  ['outbox_parked_posts', 'Posts waiting for a server to cure a fault', (each) => each.parkedPosts],
  ['deadline_lag_seconds', 'How overdue the earliest unhandled deadline is', (each) => each.deadlineLagMs / 1000],
];

export interface Monitor {
  url: string;
  close(): void;
}

/** Serves /health and, for Prometheus, /metrics. */
export async function startMonitor(bot: Bot, at: { host: string; port: number }, log: Logger): Promise<Monitor> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const acknowledgements = new Histogram({
    name: 'hexfleet_acknowledge_seconds',
    help: "From an interaction's creation until Discord answers its acknowledgement",
    buckets: [0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });
  bot.onAcknowledged((ms) => acknowledgements.observe(ms / 1000));
  const gauges = GAUGES.map(([name, help, read]) => ({
    gauge: new Gauge({ name: `hexfleet_${name}`, help, registers }),
    read,
  }));

  const answer = async (path = ''): Promise<[status: number, type: string, body: string]> => {
    if (path !== '/health' && path !== '/metrics') return [404, 'text/plain', 'There are /health and /metrics.\n'];
    const backlog = await bot.backlog().catch((err: unknown) => log.error({ err }, 'Could not measure the backlog'));
    if (path === '/health') {
      const parts = { database: Boolean(backlog), discord: bot.isOnline() };
      return [parts.database && parts.discord ? 200 : 503, 'application/json', `${JSON.stringify(parts)}\n`];
    }
    for (const { gauge, read } of gauges) gauge.set(backlog ? read(backlog) : Number.NaN);
    return [200, registry.contentType, await registry.metrics()];
  };
  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(request.url?.split('?')[0]);
    response.writeHead(status, { 'content-type': type }).end(body);
  }).listen(at);
  await once(server, 'listening');
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}
