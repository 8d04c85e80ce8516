import { channelMention } from 'discord.js';
import type { Context } from '../../../../ui/context.ts';
import type { Message } from '../../../../ui/message.ts';

/** Tells a player what a GM has done. Gives a line for the GM, who must pass it on if the DM did not go. */
export async function tellOwner(context: Context, userId: string, { text, body }: Message): Promise<string> {
  if (userId === context.userId) return '';
  const told = await context.tell(userId, { text: `In ${channelMention(context.channelId)}: ${text}`, body });
  return told ? '-# They have been told by DM.' : '⚠️ I could not send them a DM, so please tell them.';
}
