import { ChannelType, type Interaction, MessageFlags, PermissionFlagsBits, type PermissionsBitField } from 'discord.js';
import type { Caller, Service } from '../service/service.ts';
import { hasLeft } from './absentees.ts';
import { type Message, payloadOf } from './message.ts';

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
  /** Shows a message until the answer replaces it. */
  progress(message: Message): Promise<void>;
  /** Sends someone a DM that makes no sound. Gives whether it arrived. */
  tell(userId: string, message: Message): Promise<boolean>;
}

const THREADS = PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.SendMessagesInThreads;

export function contextOf(service: Service, interaction: Interaction): Context | null {
  const { guildId: serverId, channelId, appPermissions: botMay } = interaction;
  if (serverId === null || channelId === null) return null;
  const roles = interaction.member?.roles ?? [];
  const { api, cdn, mediaProxy } = interaction.client.rest.options;
  return {
    service,
    serverId,
    channelId,
    userId: interaction.user.id,
    managesServer: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    roleIds: Array.isArray(roles) ? roles : [...roles.cache.keys()],
    interactionId: interaction.id,
    botMay,
    // Threads are the only channels of a server that discord.js may not know.
    inThread: interaction.channel?.isThread() ?? true,
    fileOrigins: [api, cdn, mediaProxy].map((address) => new URL(address).origin),
    hasLeft: (userId) => hasLeft(interaction.client.rest, serverId, userId),
    async progress(message) {
      // Work that can go on is not given up for want of a progress report.
      if (interaction.isRepliable()) await interaction.editReply(payloadOf(message)).catch(() => null);
    },
    tell: (userId, message) =>
      interaction.client.users.send(userId, { ...payloadOf(message), flags: MessageFlags.SuppressNotifications }).then(
        () => true,
        () => false,
      ),
    threadsAllowed: interaction.channel?.type === ChannelType.GuildText && botMay.has(THREADS),
  };
}
