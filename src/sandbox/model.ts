import type { PermissionsString } from 'discord.js';
import type { Command, Embed, Layout, ModalBody, Row } from './limits.ts';

export const BOT = { id: '100000000000000001', name: 'hexfleet' };
export const EPHEMERAL = 64;
export const LOADING = 128;
export const COMPONENTS_V2 = 32768;
export const ARCHIVE_MINUTES = 10080;

export interface Role {
  id: string;
  name: string;
}

export interface Server {
  id: string;
  name: string;
  roles: Role[];
  hasBot: boolean;
  /** Discord takes no files there. */
  uploadsLimited?: boolean;
}

/** A person at the table. Each is a member of every server that they have not left. */
export interface Seat {
  id: string;
  name: string;
  managesServer: boolean;
  roleIds: string[];
  dmsClosed: boolean;
  leftServerIds: string[];
  /** Has added the bot's commands to their account. */
  addedApp?: boolean;
}

export interface Channel {
  id: string;
  kind: 'text' | 'announcement' | 'voice' | 'forum' | 'thread' | 'dm';
  name: string;
  serverId?: string;
  parentId?: string;
  recipientId?: string;
  archived?: boolean;
  locked?: boolean;
  /** A thread that only its members see, and those who manage threads. */
  private?: boolean;
  /** Who started a thread. By default, the bot. */
  ownerId?: string;
  memberIds?: string[];
  /** If false, only its owner may add members. */
  invitable?: boolean;
  /** How long a thread may be idle, and when it was last brought back. */
  archiveMinutes?: number;
  wokenAt?: number;
  /** What the bot may not do here. A thread follows its parent. */
  denied: PermissionsString[];
  /** The seats and roles that are denied View Channel. The bot is told, but the page still shows it to them. */
  hiddenFrom?: string[];
}

export interface Upload {
  name: string;
  bytes: Buffer;
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  content_type: string;
  description?: string;
}

export interface Message {
  id: string;
  channelId: string;
  content: string;
  embeds: Embed[];
  components: Row[];
  /** The tree of a Components V2 message. The three fields above are then derived from it, and `flags` omits its flag. */
  layout?: Layout;
  attachments: Attachment[];
  flags: number;
  /** Ids of the users and roles that `allowed_mentions` let through, in any version, and 'everyone'. */
  pinged: string[];
  /** The only seat that sees an ephemeral message. */
  onlyFor?: string;
  /** The interaction that this answers. */
  cause?: { id: string; type: number; seatId: string; command?: string };
  editedAt?: number;
}

/** A modal, with where it was opened. */
export type Modal = ModalBody & { channelId: string; messageId?: string };

export interface Choice {
  name: string;
  value: string | number;
}

export interface Tables {
  servers: Server;
  seats: Seat;
  channels: Channel;
  messages: Message;
  commands: Command & { id: string };
}

/** A row that was written, or removed. */
export type Change = { [T in keyof Tables]: { table: T; row: Tables[T]; removed?: boolean } }[keyof Tables];

/** Times in milliseconds and sizes in bytes, as on Discord. Tests may change them while the sandbox runs. */
export const DEFAULT_LIMITS = {
  acknowledgeMs: 3000,
  tokenMs: 15 * 60_000,
  nonceMs: 3 * 60_000,
  fileBytes: 10 * 2 ** 20,
  requestBytes: 25 * 2 ** 20,
  uploadBytesASecond: Number.POSITIVE_INFINITY,
  /** Requests in a second, and on one route in `routeMs`. There is no limit until they are set, as to `DISCORD_RATES`. */
  globalRequests: Number.POSITIVE_INFINITY,
  routeRequests: Number.POSITIVE_INFINITY,
  routeMs: 5000,
};
