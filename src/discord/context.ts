import { ChannelType, type Interaction, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { Caller, Service } from '../service/service.ts';

/** The caller, and what the bot may do where they called from. */
export interface Context extends Caller {
  botMay: Readonly<PermissionsBitField>;
  /** Whether a game opened here can have a thread of its own. */
  threadsAllowed: boolean;
}

const THREADS = PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.SendMessagesInThreads;

export function contextOf(service: Service, interaction: Interaction): Context | null {
  const { guildId: serverId, channelId, appPermissions: botMay } = interaction;
  if (serverId === null || channelId === null) return null;
  return {
    service,
    serverId,
    channelId,
    userId: interaction.user.id,
    interactionId: interaction.id,
    botMay,
    threadsAllowed: interaction.channel?.type === ChannelType.GuildText && botMay.has(THREADS),
  };
}
