import { EventEmitter, once } from 'node:events';
import { createServer, type Server as HttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import type { Action } from './actions.ts';
import { DiscordError } from './errors.ts';
import { Gateway } from './gateway.ts';
import { errorReply, type Reply, readBody, send } from './http.ts';
import { type Exchange, Interactions } from './interactions.ts';
import type { Seat } from './model.ts';
import { RATE_LIMITED, RateLimits } from './rate-limits.ts';
import { type ApiRequest, Rest } from './rest.ts';
import { Site } from './site.ts';
import { archiveIdle } from './threads.ts';
import { World } from './world.ts';

const API_PREFIX = '/api/v10';

/** Stands between the bot and the sandbox. It may answer itself, wait, or `proceed` and then 'drop' the answer. */
export type Intercept = (request: ApiRequest, proceed: () => Reply) => Reply | 'drop' | Promise<Reply | 'drop'>;

export interface Refusal {
  method: string;
  path: string;
  code: number;
  message: string;
}

/** A local stand-in for Discord, which unmodified discord.js talks to. */
export class Sandbox extends EventEmitter<{ request: [ApiRequest]; refusal: [Refusal] }> {
  readonly url: string;
  /** For discord.js's `rest.api` option. */
  readonly api: string;
  /** Change it, and the old one is refused. */
  token = 'sandbox-token';
  readonly serverId = '200000000000000000';
  /** #general */
  readonly channelId = '300000000000000001';
  /** #skirmishes */
  readonly otherChannelId = '300000000000000002';
  /** #no-threads, where the bot may not start one */
  readonly threadlessChannelId = '300000000000000003';
  /** Player 1 to Player 4, then the GM, who has Manage Server. */
  readonly seats: [Seat, Seat, Seat, Seat, Seat];
  readonly world: World;
  readonly gateway: Gateway;
  /** Every request that was refused as Discord would refuse it. */
  readonly refusals: Refusal[] = [];
  intercept?: Intercept;
  private readonly server: HttpServer;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
  private readonly interactions: Interactions;
  private readonly rest: Rest;
  private readonly rates: RateLimits;
  private readonly site: Site;

  constructor(server: HttpServer, folder?: string) {
    super();
    this.server = server;
    this.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    this.api = `${this.url}/api`;
    this.world = new World(this.url, folder);
    this.seats = this.furnish();
    this.gateway = new Gateway(this.world, () => this.token);
    this.rates = new RateLimits(this.world.limits);
    this.interactions = new Interactions(this.world, this.gateway);
    this.rest = new Rest(this.world, this.gateway, this.interactions);
    this.site = new Site(this.world, this.gateway, this.interactions);
    const archiving = setInterval(() => archiveIdle(this.world), 60_000).unref();
    server.on('close', () => clearInterval(archiving));
    server.on('request', (request, response) => {
      this.serve(request, response).catch((error) => send(response, errorReply(error)));
    });
    server.on('upgrade', (request, socket, head) => {
      if (this.isOwn(request)) this.sockets.handleUpgrade(request, socket, head, (ws) => this.gateway.accept(ws));
      else socket.on('error', () => socket.destroy()).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
  }

  /** Does something as a seat. Throws a SeatError for what Discord's app would not send. */
  act(action: Action): Exchange {
    return this.interactions.begin(action);
  }

  async close(): Promise<void> {
    for (const socket of this.sockets.clients) socket.terminate();
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private furnish(): Sandbox['seats'] {
    const { world, serverId } = this;
    if (!world.servers.has(serverId)) {
      world.addServer('Practice table', serverId);
      world.addChannel(serverId, 'general', [], this.channelId);
      world.addChannel(serverId, 'skirmishes', [], this.otherChannelId);
      world.addChannel(serverId, 'no-threads', ['CreatePublicThreads'], this.threadlessChannelId);
    }
    const seat = (n: number, name = `Player ${n}`): Seat => {
      const id = `40000000000000000${n}`;
      return world.seats.get(id) ?? world.addSeat(name, { id, managesServer: name === 'GM' });
    };
    return [seat(1), seat(2), seat(3), seat(4), seat(5, 'GM')];
  }

  /** Keeps other web sites out, whether they post to us or rebind their name to our address. */
  private isOwn({ headers: { host, origin } }: IncomingMessage): boolean {
    const own = [this.url, this.url.replace('127.0.0.1', 'localhost')].map((url) => new URL(url).host);
    return own.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
  }

  private async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!this.isOwn(incoming))
      return send(response, { status: 403, body: { message: `Open the sandbox at ${this.url}` } });
    const url = new URL(incoming.url ?? '/', this.url);
    if (url.pathname === '/events') return this.site.stream(response);
    if (!url.pathname.startsWith(API_PREFIX)) return send(response, await this.site.handle(incoming, url));
    const reply = await this.callApi(incoming, url);
    if (reply !== 'drop') send(response, reply);
    // Node cannot reset a socket that is shutting down, and having tried, it never exits.
    else if (incoming.socket.writable) incoming.socket.resetAndDestroy();
  }

  private async callApi(incoming: IncomingMessage, url: URL): Promise<Reply | 'drop'> {
    const method = incoming.method ?? 'GET';
    const path = decodeURIComponent(url.pathname.slice(API_PREFIX.length));
    const refuse = (error: unknown, reply = errorReply(error)): Reply => {
      const refusal = {
        method,
        path,
        code: error instanceof DiscordError ? error.code : 0,
        message: (error as Error).message,
      };
      this.refusals.push(refusal);
      this.emit('refusal', refusal);
      return reply;
    };
    const needsToken = !/^\/(interactions|webhooks)\//.test(path);
    if (needsToken && incoming.headers.authorization !== `Bot ${this.token}`)
      return refuse(new DiscordError('unauthorized'));
    const read = await readBody(incoming, this.world.limits.requestBytes).catch((error) =>
      error instanceof DiscordError ? refuse(error) : errorReply(error),
    );
    if ('status' in read) return read;
    const bytes = [...read.files.values()].reduce((sum, file) => sum + file.bytes.length, 0);
    const uploadMs = (1000 * bytes) / this.world.limits.uploadBytesASecond;
    if (uploadMs > 0) await setTimeout(uploadMs);
    const request = { method, path, query: Object.fromEntries(url.searchParams), ...read };
    this.emit('request', request);
    const proceed = (): Reply => {
      const rate = this.rates.admit(method, path);
      if ('status' in rate) return refuse(new Error(RATE_LIMITED), rate);
      try {
        const body = this.rest.handle(request);
        return { status: body === undefined ? 204 : 200, body, ...rate };
      } catch (error) {
        return { ...refuse(error), ...rate };
      }
    };
    return this.intercept ? this.intercept(request, proceed) : proceed();
  }
}

/** Listens on 127.0.0.1; port 0 takes any free one. With a folder, everything said in it survives a restart. */
export async function startSandbox({ port, folder }: { port: number; folder?: string }): Promise<Sandbox> {
  // Longer than discord.js keeps an idle connection, so that it never reuses one as we close it.
  const server = createServer({ keepAliveTimeout: 120_000 }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  try {
    return new Sandbox(server, folder);
  } catch (error) {
    server.close();
    throw error;
  }
}
