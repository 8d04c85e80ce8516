import {
  ChannelType,
  DiscordAPIError,
  type Interaction,
  type MessageEditOptions,
  MessageFlags,
  PermissionFlagsBits,
  type PermissionsBitField,
  type Message as Posted,
  type REST,
  RESTJSONErrorCodes,
  type RepliableInteraction,
  Routes,
} from 'discord.js';
import type { Caller, Service } from '../engine/service.ts';
import { type Message, payloadOf, type Shown } from './message.ts';
import { picturesOn } from './posted.ts';
import { sendAnyhow } from './without-files.ts';

/** The caller, and what the bot may do where they called from. */
export interface Context extends Caller {
  /** False in a DM, or a server that the bot is not in. `serverId` is then the channel's, where nothing is stored. */
  inServer: boolean;
  botMay: Readonly<PermissionsBitField>;
  arrivedAt: Date;
  inThread: boolean;
  inVoice: boolean;
  /** Whether a game opened here can have a thread of its own. */
  threadsAllowed: boolean;
  /** Where Discord keeps users' attachments. */
  fileOrigins: string[];
  /** The pictures on the panel that the answer will replace. */
  shown: Shown[];
  /** Whether someone has left this server. */
  hasLeft(userId: string): Promise<boolean>;
  /** Whether someone else can see this channel. */
  canSee(userId: string): Promise<boolean>;
  /** Shows a message until the answer replaces it. */
  progress(message: Message): Promise<void>;
  /** Sends someone a DM that makes no sound. Gives whether it arrived. */
  tell(userId: string, message: Message): Promise<boolean>;
}

const SILENT = [MessageFlags.IsComponentsV2, MessageFlags.SuppressNotifications] as const;
const WITH_THREADS: unknown[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const THREADS = PermissionFlagsBits.CreatePublicThreads | PermissionFlagsBits.SendMessagesInThreads;

/** The private panel that a control is on, which its answer replaces. */
export function panelOf(interaction: Interaction): Posted | null {
  const message = 'message' in interaction ? interaction.message : null;
  return message?.flags.has(MessageFlags.Ephemeral) ? message : null;
}

/** What an edit needs beside its payload, to take the place of all that the panel has. */
export function replacing(
  interaction: Interaction,
  { keeps }: Message,
): Pick<MessageEditOptions, 'attachments' | 'content' | 'embeds'> {
  // A panel of the first release can take components only by giving up its content and embeds.
  const isClassic = panelOf(interaction)?.flags.has(MessageFlags.IsComponentsV2) === false;
  // discord.js adds the new files to this list.
  const attachments = keeps ? [{ id: keeps.id, filename: keeps.name }] : [];
  return { attachments, ...(isClassic && { content: null, embeds: [] }) };
}

/** Fills in a deferred reply, or replaces the panel. */
export async function showAnswer(interaction: Interaction & RepliableInteraction, message: Message): Promise<void> {
  try {
    await sendAnyhow(message, interaction.client, (payload) =>
      interaction.editReply({ ...replacing(interaction, message), ...payload }),
    );
  } catch (error) {
    const { keeps, ...rest } = message;
    if (!keeps?.afresh || !(error instanceof DiscordAPIError) || error.status !== 400) throw error;
    await showAnswer(interaction, { ...rest, ...(await keeps.afresh()) });
  }
}

export function contextOf(service: Service, interaction: Interaction): Context {
  const { guild, member, appPermissions: botMay } = interaction;
  const channelId = interaction.channelId ?? '';
  const serverId = guild?.id ?? channelId;
  const inPrivateThread = interaction.channel?.type === ChannelType.PrivateThread;
  const roles = member?.roles ?? [];
  const panel = panelOf(interaction);
  const { api, cdn, mediaProxy } = interaction.client.rest.options;
  return {
    service,
    serverId,
    inServer: guild !== null,
    channelId,
    userId: interaction.user.id,
    userName: (member && ('displayName' in member ? member.displayName : member.nick)) ?? interaction.user.displayName,
    managesServer: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    roleIds: Array.isArray(roles) ? roles : [...roles.cache.keys()],
    interactionId: interaction.id,
    botMay,
    arrivedAt: service.now(),
    // Threads are the only channels of a server that discord.js may not know.
    inThread: interaction.channel?.isThread() ?? true,
    inVoice: interaction.channel?.isVoiceBased() ?? false,
    inPrivateThread,
    isShutOut: async () => (inPrivateThread || !interaction.channel) && isHidden(interaction.client.rest, channelId),
    fileOrigins: [api, cdn, mediaProxy].map((address) => new URL(address).origin),
    shown: panel ? picturesOn(panel) : [],
    hasLeft: (userId) => hasLeft(interaction.client.rest, serverId, userId),
    canSee: (userId) => canSee(interaction, userId),
    async progress(message) {
      // Work that can go on is not given up for want of a progress report.
      if (interaction.isRepliable()) await showAnswer(interaction, message).catch(() => null);
    },
    tell: (userId, message) =>
      interaction.client.users.send(userId, { ...payloadOf(message, interaction.client), flags: SILENT }).then(
        () => true,
        () => false,
      ),
    threadsAllowed: WITH_THREADS.includes(interaction.channel?.type) && botMay.has(THREADS),
  };
}

function isHidden(rest: REST, channelId: string): Promise<boolean> {
  return rest.get(Routes.channel(channelId)).then(
    () => false,
    (error: unknown) => error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess,
  );
}

/** Their roles are asked for, as the bot is not told when they change. When in doubt, they can. */
async function canSee({ guild, channel }: Interaction, user: string): Promise<boolean> {
  if (!guild || !channel || channel.isDMBased()) return true;
  const member = await guild.members.fetch({ user, force: true, cache: false }).catch(() => null);
  return !member || (channel.permissionsFor(member)?.has(PermissionFlagsBits.ViewChannel) ?? true);
}

const GONE: unknown[] = [RESTJSONErrorCodes.UnknownMember, RESTJSONErrorCodes.UnknownUser];

/** Discord tells only bots with a privileged intent when someone leaves, so we ask. When in doubt, they are still there. */
export function hasLeft(rest: REST, serverId: string, userId: string): Promise<boolean> {
  return rest.get(Routes.guildMember(serverId, userId)).then(
    () => false,
    (error: unknown) => error instanceof DiscordAPIError && GONE.includes(error.code),
  );
}
