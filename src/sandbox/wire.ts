// The sandbox's rows, as Discord's API sends them.
import { PermissionsBitField, SnowflakeUtil } from 'discord.js';
import { wireLayout } from './layout.ts';
import {
  ARCHIVE_MINUTES,
  type Attachment,
  BOT,
  type Channel,
  COMPONENTS_V2,
  type Message,
  type Role,
  type Seat,
  type Server,
  type Tables,
} from './model.ts';
import { botSees, EVERYONE, MANAGER } from './permissions.ts';
import type { World } from './world.ts';

const CHANNEL_TYPES = { text: 0, dm: 1, voice: 2, announcement: 5, thread: 11, forum: 15 };

export function channelType(world: World, channel: Channel): number {
  if (channel.private) return 12;
  return world.channels.get(channel.parentId ?? '')?.kind === 'announcement' ? 10 : CHANNEL_TYPES[channel.kind];
}

const createdAt = (id: string): string => new Date(SnowflakeUtil.timestampFrom(id)).toISOString();

export function wireUser({ id, name }: { id: string; name: string }): object {
  const bot = id === BOT.id;
  const username = name.toLowerCase().replaceAll(' ', '_');
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

/** Manage Server comes from a role of its own, so that discord.js can work it out. */
const managerRole = (server: Server): Role => ({ id: String(BigInt(server.id) + 2n ** 20n), name: 'Manager' });

export function wireMember(server: Server, seat: Pick<Seat, 'id' | 'name'> & Partial<Seat>): object {
  const held = server.roles.filter((role) => seat.roleIds?.includes(role.id));
  const roles = [...held, ...(seat.managesServer ? [managerRole(server)] : [])].map((role) => role.id);
  return {
    user: wireUser(seat),
    roles,
    nick: null,
    joined_at: createdAt(server.id),
    deaf: false,
    mute: false,
    flags: 0,
  };
}

export function wireRole(role: Role, permissions = 0n): object {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return {
    ...role,
    permissions: String(permissions),
    color: 0,
    colors,
    position: 0,
    hoist: false,
    managed: false,
    mentionable: true,
    flags: 0,
  };
}

export function wireChannel(world: World, channel: Channel): object {
  const { id, name, serverId, parentId, recipientId } = channel;
  const type = channelType(world, channel);
  if (recipientId) return { id, type, recipients: [wireUser(world.get('seats', recipientId))] };
  const shared = { id, type, name, guild_id: serverId, parent_id: parentId ?? null, flags: 0 };
  if (channel.kind !== 'thread') {
    const deny = String(PermissionsBitField.resolve(channel.denied));
    const blind = String(PermissionsBitField.Flags.ViewChannel);
    const hidden = (channel.hiddenFrom ?? []).map((id) => ({
      id,
      type: world.seats.has(id) ? 1 : 0,
      allow: '0',
      deny: blind,
    }));
    const tags = channel.kind === 'forum' && { available_tags: [] };
    const sound = channel.kind === 'voice' && { bitrate: 64_000, user_limit: 0 };
    return {
      ...shared,
      ...tags,
      ...sound,
      position: 0,
      permission_overwrites: [{ id: BOT.id, type: 1, allow: '0', deny }, ...hidden],
    };
  }
  const { archived = false, locked = false, ownerId = BOT.id, archiveMinutes = ARCHIVE_MINUTES } = channel;
  const thread_metadata = { archived, locked, auto_archive_duration: archiveMinutes, archive_timestamp: createdAt(id) };
  return { ...shared, owner_id: ownerId, thread_metadata };
}

export function wireServer(world: World, server: Server): object {
  const channels = [...world.channels.values()].filter((channel) => channel.serverId === server.id);
  return {
    id: server.id,
    name: server.name,
    icon: null,
    owner_id: '100000000000000002',
    unavailable: false,
    joined_at: createdAt(server.id),
    preferred_locale: 'en-US',
    member_count: world.seats.size + 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: [
      wireRole({ id: server.id, name: '@everyone' }, EVERYONE),
      wireRole(managerRole(server), MANAGER),
      ...server.roles.map((role) => wireRole(role)),
    ],
    // Without the privileged members intent, a bot is told only of itself.
    members: [wireMember(server, BOT)],
    channels: channels.filter((c) => c.kind !== 'thread').map((c) => wireChannel(world, c)),
    threads: channels
      .filter((c) => c.kind === 'thread' && !c.archived && botSees(world, c))
      .map((c) => wireChannel(world, c)),
  };
}

export function wireAttachment(world: World, attachment: Attachment): Attachment & { url: string; proxy_url: string } {
  const url = `${world.url}/files/${attachment.id}/${encodeURIComponent(attachment.filename)}`;
  return { ...attachment, url, proxy_url: url };
}

export function wireMessage(world: World, message: Message): object {
  const { id, content, components, layout, cause } = message;
  const flags = message.flags | (layout ? COMPONENTS_V2 : 0);
  const files = message.attachments.map((attachment) => wireAttachment(world, attachment));
  const embedded = new Set<object | undefined>();
  const resolve = (picture?: { url: string }): object | undefined => {
    const file = files.find(({ filename }) => picture?.url === `attachment://${filename}`);
    embedded.add(file);
    return file ? { url: file.url } : picture;
  };
  const embeds = message.embeds.map((e) => ({
    ...e,
    type: 'rich',
    image: resolve(e.image),
    thumbnail: resolve(e.thumbnail),
  }));
  const thread = world.channels.get(id);
  return {
    id,
    type: cause?.command ? 20 : 0,
    channel_id: message.channelId,
    author: wireUser(BOT),
    content,
    embeds,
    components,
    // A file that an embed shows is not listed again.
    attachments: files.filter((file) => !embedded.has(file)),
    // Nor is one that a component shows.
    ...(layout && { content: '', embeds: [], components: wireLayout(layout, files), attachments: [] }),
    flags: thread ? flags | 32 : flags,
    thread: thread && wireChannel(world, thread),
    timestamp: createdAt(id),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    tts: false,
    pinned: false,
    mention_everyone: message.pinged.includes('everyone'),
    mentions: message.pinged.flatMap((userId) => world.seats.get(userId) ?? []).map(wireUser),
    mention_roles: [],
    ...(cause && {
      webhook_id: BOT.id,
      application_id: BOT.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.type,
        user: wireUser(world.get('seats', cause.seatId)),
        authorizing_integration_owners: {},
      },
    }),
  };
}

export function wireCommand(command: Tables['commands']): object {
  // A new application may be added to servers and to accounts, and its commands follow it unless they say otherwise.
  const usual = { type: 1, default_member_permissions: null, integration_types: [0, 1] };
  return { ...usual, ...command, application_id: BOT.id, version: command.id };
}
