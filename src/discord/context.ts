import { ChannelType, type Interaction, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { Caller, Service } from '../service/service.ts';

/** The caller, and what the bot may do where they called from. */
export interface Context extends Caller {
  botMay: Readonly<PermissionsBitField>;
  /** Whether a game opened here can have a thread of its own. */
  threadsAllowed: boolean;
  /** Where Discord keeps users' attachments. */
  fileOrigins: string[];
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
    fileOrigins: [api, cdn, mediaProxy].map((address) => new URL(address).origin),
    threadsAllowed: interaction.channel?.type === ChannelType.GuildText && botMay.has(THREADS),
  };
}
