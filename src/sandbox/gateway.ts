import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { ShardClientUtil } from 'discord.js';
import type { WebSocket } from 'ws';
import { BOT, type Change } from './model.ts';
import { botSees } from './permissions.ts';
import { wireChannel, wireServer, wireUser } from './wire.ts';
import type { World } from './world.ts';

/** How many events a session can miss and still resume. */
const BACKLOG = 2000;

/** Its number, and how many there are. */
type Shard = [number, number];

function serves([shard, count]: Shard, serverId?: string): boolean {
  return shard === (serverId ? ShardClientUtil.shardIdForGuildId(serverId, count) : 0);
}

interface Session {
  socket?: WebSocket;
  shard: Shard;
  sequence: number;
  backlog: Map<number, string>;
}

interface Packet {
  op: number;
  d?: { token?: string; session_id?: string; seq?: number; shard?: Shard };
}

/** The bot's WebSocket: tells it of changes and interactions, and replays what it missed. */
export class Gateway extends EventEmitter<{ presence: [] }> {
  readonly url: string;
  private readonly sessions = new Map<string, Session>();

  constructor(
    private readonly world: World,
    private readonly token: () => string,
  ) {
    super();
    this.setMaxListeners(0);
    this.url = `${world.url.replace('http', 'ws')}/gateway`;
    world.on('change', (change, isNew, old) => this.announce(change, isNew, old));
  }

  get online(): boolean {
    return [...this.sessions.values()].some((session) => session.socket);
  }

  /** Whether the shard of this server is connected. */
  reaches(serverId?: string): boolean {
    return [...this.sessions.values()].some(({ socket, shard }) => socket && serves(shard, serverId));
  }

  accept(socket: WebSocket): void {
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      try {
        this.receive(socket, JSON.parse(String(data)));
      } catch {
        socket.close(4002, 'Decode error');
      }
    });
    socket.on('close', (code) => {
      for (const [id, session] of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions.delete(id);
      }
      this.emit('presence');
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  }

  /** Only the server's own shard hears of it. What happens in no server goes to shard 0. */
  dispatch(event: string, data: object, serverId?: string): void {
    for (const session of this.sessions.values()) if (serves(session.shard, serverId)) this.send(session, event, data);
  }

  /** Cuts the bot off. It can resume, unless its session is forgotten too. */
  drop({ forget = false } = {}): void {
    for (const session of this.sessions.values()) {
      session.socket?.terminate();
      session.socket = undefined;
    }
    if (forget) this.sessions.clear();
  }

  /** Closes the bot's connections with one of Discord's codes. */
  close(code: number): void {
    for (const { socket } of this.sessions.values()) socket?.close(code);
  }

  private receive(socket: WebSocket, { op, d }: Packet): void {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    if (op !== 2 && op !== 6) return;
    if (d?.token !== this.token()) socket.close(4004, 'Authentication failed');
    else if (op === 2) this.identify(socket, d.shard ?? [0, 1]);
    else this.resume(socket, d.session_id ?? '', d.seq ?? 0);
    this.emit('presence');
  }

  private identify(socket: WebSocket, shard: Shard): void {
    for (const [id, old] of this.sessions) if (!old.socket && old.shard[0] === shard[0]) this.sessions.delete(id);
    const session: Session = { socket, shard, sequence: 0, backlog: new Map() };
    const id = randomUUID();
    this.sessions.set(id, session);
    const servers = [...this.world.servers.values()].filter((server) => server.hasBot && serves(shard, server.id));
    this.send(session, 'READY', {
      v: 10,
      user: wireUser(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: servers.map((server) => ({ id: server.id, unavailable: true })),
      session_id: id,
      resume_gateway_url: this.url,
      shard,
    });
    for (const server of servers) this.send(session, 'GUILD_CREATE', wireServer(this.world, server));
  }

  private resume(socket: WebSocket, id: string, seen: number): void {
    const session = this.sessions.get(id);
    if (!session || session.sequence - seen > BACKLOG) {
      socket.send(JSON.stringify({ op: 9, d: false }));
      return;
    }
    session.socket = socket;
    for (const [sequence, packet] of session.backlog) if (sequence > seen) socket.send(packet);
    this.send(session, 'RESUMED', {});
  }

  private send(session: Session, event: string, data: object): void {
    const packet = JSON.stringify({ op: 0, t: event, s: ++session.sequence, d: data });
    session.backlog.set(session.sequence, packet);
    session.backlog.delete(session.sequence - BACKLOG);
    session.socket?.send(packet);
  }

  private announce({ table, row, removed }: Change, isNew: boolean, old?: Change['row']): void {
    if (table === 'servers') {
      if (row.hasBot) this.dispatch('GUILD_CREATE', wireServer(this.world, row), row.id);
      else this.dispatch('GUILD_DELETE', { id: row.id }, row.id);
    }
    if (table === 'channels' && row.kind !== 'dm' && botSees(this.world, row)) {
      const wasUnseen = row.private && !(old && botSees(this.world, old as typeof row));
      const verb = removed ? 'DELETE' : isNew || wasUnseen ? 'CREATE' : 'UPDATE';
      const data = { ...wireChannel(this.world, row), newly_created: isNew };
      this.dispatch(`${row.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${verb}`, data, row.serverId);
    }
  }
}
