import { PermissionFlagsBits, PermissionsBitField, type PermissionsString } from 'discord.js';
import { DiscordError, found } from './errors.ts';
import { BOT, type Channel, type Seat } from './model.ts';
import type { World } from './world.ts';

/** What everyone in a server may do, the bot included. */
export const EVERYONE = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'CreatePrivateThreads',
  'Connect',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
]);

export const MANAGER = PermissionsBitField.resolve(['ManageGuild', 'ManageThreads']);

export function isMember({ memberIds = [] }: Channel, userId: string): boolean {
  return memberIds.includes(userId);
}

export function seatPermissions(seat: Seat): bigint {
  return seat.managesServer ? EVERYONE | MANAGER : EVERYONE;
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

/** Its permissions do not tell the bot that it is outside a private thread. */
export function botSees(world: World, channel: Channel): boolean {
  return hasBot(world, channel) && (!channel.private || isMember(channel, BOT.id));
}

/** A voice channel's history also needs Connect. */
export function botMayRead(world: World, channel: Channel): boolean {
  return (
    botMay(world, channel, 'ReadMessageHistory') && (channel.kind !== 'voice' || botMay(world, channel, 'Connect'))
  );
}

/** The channel, if the bot can see it. */
export function visibleChannel(world: World, id: string): Channel {
  const channel = found(world.channels.get(id), 'unknownChannel');
  if (!botSees(world, channel) || !botMay(world, channel, 'ViewChannel')) throw new DiscordError('noAccess');
  return channel;
}
