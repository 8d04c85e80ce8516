import { ChannelType, type Interaction, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { Caller, Service } from '../service/service.ts';
import { hasLeft } from './absentees.ts';

/** The caller, and what the bot may do where they called from. */
export interface Context extends Caller {
  botMay: Readonly<PermissionsBitField>;
  inThread: boolean;
  /** Whether a game opened here can have a thread of its own. */
  threadsAllowed: boolean;
  /** Where Discord keeps users' attachments. */
  fileOrigins: string[];
  /** Whether someone has left this server. */
  hasLeft(userId: string): Promise<boolean>;
}

const THREADS = PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.SendMessagesInThreads;

export function contextOf(service: Service, interaction: Interaction): Context | null {
  const { guildId: serverId, channelId, appPermissions: botMay } = interaction;
  if (serverId === null || channelId === null) return null;
  const { api, cdn, mediaProxy } = interaction.client.rest.options;
  return {
    service,
    serverId,
    channelId,
    userId: interaction.user.id,
    managesServer: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    interactionId: interaction.id,
    botMay,
    // Threads are the only channels of a server that discord.js may not know.
    inThread: interaction.channel?.isThread() ?? true,
    fileOrigins: [api, cdn, mediaProxy].map((address) => new URL(address).origin),
    hasLeft: (userId) => hasLeft(interaction.client.rest, serverId, userId),
    threadsAllowed: interaction.channel?.type === ChannelType.GuildText && botMay.has(THREADS),
  };
}
