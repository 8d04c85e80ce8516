import { type Client, channelMention, roleMention, userMention } from 'discord.js';
import type { Letter, Topic } from '../../engine/store/outbox/letters.ts';
import type { Message } from '../message.ts';
import { homeOf, offer, type Where } from './notices.ts';
import { gameTitle, sideIn } from './seats.ts';

export const OVERDUE_ADVICE = 'Use /gm resolve, /gm extend or /gm replace.';
export const OVERRUN_ADVICE = 'Its latest post says what you can do.';

function letterText({ game, seat, topic }: Letter): string {
  const where = `**${gameTitle(game)}**, ${channelMention(homeOf(game))}`;
  const side = sideIn(game, seat);
  const texts: Record<Topic, string> = {
    missed: `You have lost your seat as ${side} in ${where}, for missing deadlines. While it is open, /game substitute takes it again.`,
    replaced: `You have lost your seat as ${side} in ${where}: the GM has replaced you.`,
    relieved: `You are no longer standing in for ${side} in ${where}.`,
    'stand-in-gone': `Your stand-in no longer plays ${side} in ${where}. The seat is still yours, and the captain holds it until you are back. /away lend names someone else.`,
    overran: `Time is up in ${where}, and it waits for you as its GM. ${OVERRUN_ADVICE}`,
    overdue: `A deadline has passed in ${where}, and the game waits for you as its GM. ${OVERDUE_ADVICE}`,
  };
  return texts[topic];
}

/** By DM or by a mention where the game is played, as its reader likes, and the other way if that fails. */
export async function sendLetter(client: Client, letter: Letter): Promise<void> {
  const { id, game, to } = letter;
  const text = letterText(letter);
  const mention =
    'roleId' in to
      ? { text: `${roleMention(to.roleId)} ${text}`, pingRoles: [to.roleId] }
      : { text: `${userMention(to.userId)} ${text}`, ping: [to.userId] };
  const ways: [Where, Message][] = [...new Set([homeOf(game), game.channelId])].map((home) => [home, mention]);
  if ('userId' in to) ways.splice(to.byDm ? 0 : ways.length, 0, [to, { text }]);
  for (const [where, message] of ways) if (await offer(client, id, where, message)) return;
}
