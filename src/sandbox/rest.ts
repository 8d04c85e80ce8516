import { DiscordError, found } from './errors.ts';
import type { Gateway } from './gateway.ts';
import type { Interactions } from './interactions.ts';
import { commandsBody, dmBody, historyQuery, messageBody, parseBody } from './limits.ts';
import { blankMessage, type Draft, editMessage, postMessage } from './messages.ts';
import { BOT, type Channel, type Message, type Seat, type Server } from './model.ts';
import { botMayRead, demand, visibleChannel } from './permissions.ts';
import { addMember, addPinged, editThread, removeMember, startThread, threadList } from './threads.ts';
import { wireChannel, wireCommand, wireMember, wireMessage, wireServer, wireUser } from './wire.ts';
import type { World } from './world.ts';

/** A request of the bot's. The path is decoded, and leaves out `/api/v10`. */
export interface ApiRequest {
  method: string;
  path: string;
  query: Record<string, string>;
  body: unknown;
  files: Draft['files'];
}

/** Takes the request and the path's `*` parts. Returning nothing answers 204. */
type Handler = (request: ApiRequest, first: string, second: string) => unknown;

const draftOf = ({ body, files }: ApiRequest): Draft => ({ body: parseBody(messageBody, body), files });

/** The routes of Discord's REST API that the sandbox serves. */
export class Rest {
  private readonly routes: [RegExp, Handler][];
  private readonly nonces = new Map<string, { at: number; messageId: string }>();

  constructor(
    private readonly world: World,
    gateway: Gateway,
    interactions: Interactions,
  ) {
    const wired = (message: Message): object => wireMessage(world, message);
    const routes: Record<string, Handler> = {
      'GET /gateway/bot': () => ({
        url: gateway.url,
        shards: 1,
        session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 },
      }),
      'GET /users/@me': () => wireUser(BOT),
      'GET /users/*': (_, id) => wireUser(this.seat(id)),
      'POST /users/@me/channels': ({ body }) =>
        wireChannel(world, world.dm(this.seat(parseBody(dmBody, body).recipient_id).id)),
      // Only the gateway tells of a server's channels and members.
      'GET /guilds/*': (_, id) => ({
        ...wireServer(world, this.server(id)),
        channels: undefined,
        threads: undefined,
        members: undefined,
      }),
      'GET /guilds/*/members/*': (_, serverId, id) => this.member(this.server(serverId), id),
      [`GET /applications/${BOT.id}/commands`]: () => [...world.commands.values()].map(wireCommand),
      [`PUT /applications/${BOT.id}/commands`]: ({ body }) => this.register(body),
      'POST /interactions/*/*/callback': ({ body, files, query }, id, token) => {
        const response = interactions.respond(id, token, body, files);
        return query.with_response === 'true' ? response : undefined;
      },
      [`POST /webhooks/${BOT.id}/*`]: (request, token) => wired(interactions.followUp(token, draftOf(request))),
      [`GET /webhooks/${BOT.id}/*/messages/*`]: (_, token, id) => wired(interactions.message(token, id)),
      [`PATCH /webhooks/${BOT.id}/*/messages/*`]: (request, token, id) =>
        wired(interactions.edit(token, id, draftOf(request))),
      [`DELETE /webhooks/${BOT.id}/*/messages/*`]: (_, token, id) =>
        world.remove('messages', interactions.message(token, id).id),
      'GET /channels/*': (_, id) => wireChannel(world, visibleChannel(world, id)),
      'PATCH /channels/*': ({ body }, id) => wireChannel(world, editThread(world, visibleChannel(world, id), body)),
      'GET /channels/*/messages': ({ query }, id) => this.history(visibleChannel(world, id), query).map(wired),
      'POST /channels/*/messages': (request, id) => {
        const draft = draftOf(request);
        return { ...wired(this.send(visibleChannel(world, id), draft)), nonce: draft.body.nonce };
      },
      'GET /channels/*/messages/*': (_, channelId, id) => {
        if (!botMayRead(world, visibleChannel(world, channelId))) throw new DiscordError('noPermission');
        return wired(this.message(channelId, id));
      },
      'PATCH /channels/*/messages/*': (request, channelId, id) => {
        if (request.files.size) demand(world, visibleChannel(world, channelId), 'AttachFiles');
        return wired(editMessage(world, this.message(channelId, id), draftOf(request)));
      },
      'DELETE /channels/*/messages/*': (_, channelId, id) => world.remove('messages', this.message(channelId, id).id),
      'POST /channels/*/messages/*/threads': ({ body }, channelId, id) =>
        wireChannel(world, startThread(world, channelId, body, this.message(channelId, id))),
      'POST /channels/*/threads': ({ body }, channelId) => wireChannel(world, startThread(world, channelId, body)),
      'PUT /channels/*/thread-members/*': (_, id, userId) => addMember(world, id, userId),
      'DELETE /channels/*/thread-members/*': (_, id, userId) => removeMember(world, id, userId),
      'GET /guilds/*/threads/active': (_, id) => threadList(world, (c) => c.serverId === id && !c.archived),
      'GET /channels/*/users/@me/threads/archived/private': (_, id) => {
        demand(world, visibleChannel(world, id), 'ReadMessageHistory');
        return threadList(world, (c) => c.parentId === id && c.private && c.archived);
      },
    };
    this.routes = Object.entries(routes).map(([route, handler]) => [
      new RegExp(`^${route.replaceAll('*', '([^/]+)')}$`),
      handler,
    ]);
  }

  handle(request: ApiRequest): unknown {
    for (const [pattern, handler] of this.routes) {
      const match = pattern.exec(`${request.method} ${request.path}`);
      if (match) return handler(request, match[1] ?? '', match[2] ?? '');
    }
    throw new DiscordError('unknownRoute', 'the sandbox does not serve this route');
  }

  private seat(id: string): Seat {
    return found(this.world.seats.get(id), 'unknownUser');
  }

  private server(id: string): Server {
    const server = this.world.servers.get(id);
    if (!server?.hasBot) throw new DiscordError('unknownServer');
    return server;
  }

  private member(server: Server, id: string): object {
    if (id === BOT.id) return wireMember(server, BOT);
    const seat = this.seat(id);
    if (seat.leftServerIds.includes(server.id)) throw new DiscordError('unknownMember');
    return wireMember(server, seat);
  }

  private message(channelId: string, id: string): Message {
    visibleChannel(this.world, channelId);
    const message = this.world.messages.get(id);
    if (message?.channelId !== channelId || message.onlyFor) throw new DiscordError('unknownMessage');
    return message;
  }

  private register(body: unknown): object[] {
    const world = this.world;
    const commands = parseBody(commandsBody, body);
    const ids = new Map([...world.commands.values()].map(({ name, id }) => [name, id]));
    for (const id of ids.values()) world.remove('commands', id);
    return commands.map((command) =>
      wireCommand(world.put('commands', { ...command, id: ids.get(command.name) ?? world.newId() })),
    );
  }

  private history(channel: Channel, query: ApiRequest['query']): Message[] {
    const { limit, before, after } = parseBody(historyQuery, query);
    // Discord answers with nothing, not with an error.
    if (!botMayRead(this.world, channel)) return [];
    const posts = this.world.history(channel.id).filter((message) => !message.onlyFor);
    const page =
      after === undefined
        ? posts.filter(({ id }) => before === undefined || BigInt(id) < before).slice(-limit)
        : posts.filter(({ id }) => BigInt(id) > after).slice(0, limit);
    return page.reverse();
  }

  private send(channel: Channel, draft: Draft): Message {
    const world = this.world;
    const { nonce, enforce_nonce, embeds } = draft.body;
    if (channel.kind === 'forum') throw new DiscordError('notText');
    demand(world, channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
    if (draft.files.size) demand(world, channel, 'AttachFiles');
    if (embeds?.length) demand(world, channel, 'EmbedLinks');
    if (channel.recipientId) {
      const seat = this.seat(channel.recipientId);
      if (seat.dmsClosed) throw new DiscordError('dmsClosed');
      if (![...world.servers.values()].some((s) => s.hasBot && !seat.leftServerIds.includes(s.id)))
        throw new DiscordError('noSharedServer');
    }
    for (const [old, { at }] of this.nonces) {
      if (Date.now() - at < world.limits.nonceMs) break;
      this.nonces.delete(old);
    }
    const earlier = enforce_nonce && world.messages.get(this.nonces.get(String(nonce))?.messageId ?? '');
    if (earlier) return earlier;
    const message = postMessage(world, blankMessage(world, channel.id), draft);
    addPinged(world, message);
    if (nonce) this.nonces.set(String(nonce), { at: Date.now(), messageId: message.id });
    return message;
  }
}
