import { PermissionFlagsBits, PermissionsBitField, type PermissionsString } from 'discord.js';
import { DiscordError, found } from './errors.ts';
import type { Channel, Seat } from './model.ts';
import type { World } from './world.ts';

/** What everyone in a server may do, the bot included. Nobody manages threads. */
export const EVERYONE = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
]);

export function seatPermissions(seat: Seat): bigint {
  return seat.managesServer ? EVERYONE | PermissionFlagsBits.ManageGuild : EVERYONE;
}

export function botPermissions(world: World, channel: Channel): bigint {
  const { denied } = channel.parentId ? world.get('channels', channel.parentId) : channel;
  return denied.includes('ViewChannel') ? 0n : EVERYONE & ~PermissionsBitField.resolve(denied);
}

export function botMay(world: World, channel: Channel, permission: PermissionsString): boolean {
  return (botPermissions(world, channel) & PermissionFlagsBits[permission]) !== 0n;
}

export function demand(world: World, channel: Channel, permission: PermissionsString): void {
  if (!botMay(world, channel, permission)) throw new DiscordError('noPermission');
}

export function hasBot(world: World, channel: Channel): boolean {
  return !channel.serverId || world.get('servers', channel.serverId).hasBot;
}

/** The channel, if the bot can see it. */
export function visibleChannel(world: World, id: string): Channel {
  const channel = found(world.channels.get(id), 'unknownChannel');
  if (!hasBot(world, channel) || !botMay(world, channel, 'ViewChannel')) throw new DiscordError('noAccess');
  return channel;
}
