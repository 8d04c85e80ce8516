import { EventEmitter } from 'node:events';
import { extname } from 'node:path';
import { type PermissionsString, SnowflakeUtil } from 'discord.js';
import { Journal } from './journal.ts';
import {
  type Attachment,
  type Change,
  type Channel,
  DEFAULT_LIMITS,
  type Message,
  type Seat,
  type Server,
  type Tables,
  type Upload,
} from './model.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.webp': 'image/webp',
  '.txt': 'text/plain',
  '.csv': 'text/csv',
  '.json': 'application/json',
};

/** Everything on the stand-in Discord. Rows are replaced, never changed in place, and each change is announced. */
export class World extends EventEmitter<{ change: [change: Change, isNew: boolean, old?: Change['row']] }> {
  readonly servers = new Map<string, Server>();
  readonly seats = new Map<string, Seat>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly commands = new Map<string, Tables['commands']>();
  readonly limits = { ...DEFAULT_LIMITS };
  readonly url: string;
  private readonly histories = new Map<string, Map<string, Message>>();
  private readonly files = new Map<string, { attachment: Attachment; bytes?: Buffer }>();
  private readonly journal?: Journal;
  private lastId = 0n;

  constructor(url: string, folder?: string) {
    super();
    this.setMaxListeners(0);
    this.url = url;
    if (!folder) return;
    this.journal = new Journal(folder);
    for (const change of this.journal.read()) this.apply(change);
    this.journal.compact(this.rows());
    for (const message of this.messages.values()) {
      for (const attachment of message.attachments) this.files.set(attachment.id, { attachment });
    }
  }

  /** A snowflake, later than every one before it. */
  newId(): string {
    const now = (BigInt(Date.now()) - SnowflakeUtil.epoch) << 22n;
    this.lastId = now > this.lastId ? now : this.lastId + 1n;
    return String(this.lastId);
  }

  rows(): Change[] {
    const tables = ['servers', 'seats', 'channels', 'commands', 'messages'] as const;
    return tables.flatMap((table) => [...this[table].values()].map((row) => ({ table, row }) as Change));
  }

  put<T extends keyof Tables>(table: T, row: Tables[T]): Tables[T] {
    this.record({ table, row } as Change);
    return row;
  }

  /** Changes a row as a person would: archives a thread, denies a permission, closes DMs, removes the bot. */
  update<T extends keyof Tables>(table: T, id: string, fields: Partial<Tables[T]>): Tables[T] {
    return this.put(table, { ...this.get(table, id), ...fields });
  }

  /** A channel takes its threads and messages with it. */
  remove(table: 'channels' | 'messages' | 'commands', id: string): void {
    const row = this.get(table, id);
    if (table === 'channels') {
      for (const thread of this.channels.values()) if (thread.parentId === id) this.remove('channels', thread.id);
    }
    this.record({ table, row, removed: true } as Change);
  }

  get<T extends keyof Tables>(table: T, id: string): Tables[T] {
    const row = this[table].get(id);
    if (!row) throw new Error(`The sandbox's ${table} have no ${id}.`);
    return row as Tables[T];
  }

  /** A channel's messages, oldest first, ephemeral ones included. */
  history(channelId: string): Message[] {
    return [...(this.histories.get(channelId)?.values() ?? [])];
  }

  addServer(name: string, id = this.newId()): Server {
    return this.put('servers', {
      id,
      name,
      roles: [{ id: String(BigInt(id) + 2n ** 21n), name: 'Game master' }],
      hasBot: true,
    });
  }

  addChannel(serverId: string, name: string, denied: PermissionsString[] = [], id = this.newId()): Channel {
    return this.put('channels', { id, kind: 'text', name, serverId, denied });
  }

  /** A thread, or a forum's post. */
  addThread(parentId: string, name: string, ownerId: string, fields: Partial<Channel> = {}): Channel {
    const { serverId } = this.get('channels', parentId);
    const thread = { id: this.newId(), name, serverId, parentId, ownerId, memberIds: [ownerId], denied: [] };
    return this.put('channels', { ...thread, kind: 'thread', ...fields });
  }

  /** Adds a seat or the bot to a thread, as a mention does. */
  join(threadId: string, userId: string): void {
    const { memberIds = [] } = this.get('channels', threadId);
    if (!memberIds.includes(userId)) this.update('channels', threadId, { memberIds: [...memberIds, userId] });
  }

  addSeat(name: string, fields: Partial<Seat> = {}): Seat {
    return this.put('seats', {
      id: this.newId(),
      name,
      managesServer: false,
      roleIds: [],
      dmsClosed: false,
      leftServerIds: [],
      ...fields,
    });
  }

  /** The DM channel between the bot and a seat, opened if need be. */
  dm(seatId: string): Channel {
    const open = [...this.channels.values()].find((channel) => channel.recipientId === seatId);
    return (
      open ?? this.put('channels', { id: this.newId(), kind: 'dm', name: 'hexfleet', recipientId: seatId, denied: [] })
    );
  }

  addFile({ name, bytes }: Upload, description?: string): Attachment {
    const content_type = CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
    const attachment = { id: this.newId(), filename: name, size: bytes.length, content_type, description };
    this.journal?.writeFile(attachment.id, bytes);
    this.files.set(attachment.id, this.journal ? { attachment } : { attachment, bytes });
    return attachment;
  }

  file(id: string): { attachment: Attachment; bytes?: Buffer } | undefined {
    const file = this.files.get(id);
    return file && { ...file, bytes: file.bytes ?? this.journal?.readFile(id) };
  }

  private record(change: Change): void {
    const old = this[change.table].get(change.row.id);
    this.journal?.append(change);
    this.apply(change);
    this.emit('change', change, !old, old);
  }

  private apply({ table, row, removed }: Change): void {
    const homes: Map<string, unknown>[] = [this[table]];
    if (table === 'messages') {
      const history = this.histories.get(row.channelId) ?? new Map();
      this.histories.set(row.channelId, history);
      homes.push(history);
    }
    if (table === 'channels' && removed) {
      for (const message of this.history(row.id)) this.messages.delete(message.id);
      this.histories.delete(row.id);
    }
    for (const home of homes) removed ? home.delete(row.id) : home.set(row.id, row);
  }
}
