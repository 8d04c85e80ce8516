import { PermissionFlagsBits, type PermissionsString } from 'discord.js';
import { Refused } from '../engine/refused.ts';
import type { Context } from './context.ts';

/** The least that the bot needs, as Discord's settings name it. History is for finding a post whose send was in doubt. */
const NAMES = {
  ViewChannel: 'View Channel',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  CreatePublicThreads: 'Create Public Threads',
  CreatePrivateThreads: 'Create Private Threads',
  EmbedLinks: 'Embed Links',
  AttachFiles: 'Attach Files',
  ReadMessageHistory: 'Read Message History',
} satisfies Partial<Record<PermissionsString, string>>;

type Needed = keyof typeof NAMES;

export const INVITE_PERMISSIONS: bigint[] = (Object.keys(NAMES) as Needed[]).map((name) => PermissionFlagsBits[name]);

/** What the bot lacks for posting a game where the caller is. A game can do without a thread of its own. */
export function missingPermissions(place: Pick<Context, 'botMay' | 'inThread'> & { inVoice?: boolean }): string[] {
  const { botMay, inThread, inVoice } = place;
  const send = inThread ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: Needed[] = ['ViewChannel', send, 'EmbedLinks', 'AttachFiles', 'ReadMessageHistory'];
  const missing = needed.filter((name) => !botMay.has(PermissionFlagsBits[name])).map((name) => NAMES[name]);
  // A voice channel's history needs it too.
  return inVoice && !botMay.has(PermissionFlagsBits.Connect) ? [...missing, 'Connect'] : missing;
}

export function requirePermissions(context: Context): void {
  const missing = missingPermissions(context);
  if (missing.length === 0) return;
  throw new Refused(
    'no-permission',
    `I could not post a game in this channel, because I lack ${new Intl.ListFormat('en').format(missing)} here. Ask an admin to allow that in the channel's permissions, or use another channel.`,
  );
}
