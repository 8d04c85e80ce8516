import { type Client, channelMention, DiscordAPIError, RESTJSONErrorCodes, userMention } from 'discord.js';
import type { GameInfo } from '../../engine/game.ts';
import type { Notice } from '../../engine/store/outbox/notices.ts';
import { grouped } from '../../lib/grouped.ts';
import { buttons, digestOf, panelButton } from '../control.ts';
import { lines, type Message, payloadOf } from '../message.ts';
import { deadlineText, gameTitle } from './seats.ts';

type Items = Notice['items'];

const MOST_LISTED = 10;

export function homeOf(game: GameInfo): string {
  return game.threadId ?? game.channelId;
}

/** Why a game's posts are not arriving, and what to do. Empty if they are. */
export function parkedText(game: GameInfo): string {
  if (game.parked === null) return '';
  const cure = `They are kept until that is put right, or until you use \`/game move game:${game.id}\` in another channel.`;
  return `⚠️ The posts of **${gameTitle(game)}** cannot be delivered: ${game.parked}. ${cure}`;
}

function listing(items: Items): string[] {
  const listed = items
    .slice(0, MOST_LISTED)
    .map(({ game, seat, reminder }) =>
      `${reminder ? 'Time is running out' : 'It is your go'} in **${gameTitle(game)}**, ${channelMention(homeOf(game))}. ${deadlineText(game, seat)}`.trim(),
    );
  return items.length > MOST_LISTED ? [...listed, `And ${items.length - MOST_LISTED} more: see /todo.`] : listed;
}

/** What makes a user's notice the same in each attempt. */
function subjectOf(userId: string, items: Items): unknown {
  const goes = items.map(({ game, seat, reminder }) => [game.id, game.step, seat, reminder, game.seats[seat]?.dueAt]);
  return [userId, goes];
}

/** Refusals that say nothing of the channel or its reader, and will pass. */
const PASSING: unknown[] = [
  RESTJSONErrorCodes.OpeningDirectMessagesTooFast,
  RESTJSONErrorCodes.SendMessagesHasBeenTemporarilyDisabled,
  RESTJSONErrorCodes.ChannelWriteRateLimit,
  RESTJSONErrorCodes.ServerWriteRateLimit,
  RESTJSONErrorCodes.FeatureTemporarilyDisabledServerSide,
  RESTJSONErrorCodes.ServiceResourceIsBeingRateLimited,
  RESTJSONErrorCodes.APIResourceOverloaded,
];

function isClosed(error: unknown): boolean {
  return error instanceof DiscordAPIError && ![401, 408].includes(error.status) && !PASSING.includes(error.code);
}

/** A channel's id, or a user's for a DM. */
export type Where = string | { userId: string };

/** Whether Discord took it, or the way is closed. A passing failure is thrown, and the notice is tried again. */
export async function offer(client: Client, subject: unknown, where: Where, message: Message): Promise<boolean> {
  // The same for each attempt, so that Discord drops a repeat. It does so across channels, so each subject's differs.
  const nonce = digestOf([subject, message.text, message.body]).toString('hex').slice(0, 24);
  try {
    const id = typeof where === 'string' ? where : (await client.users.createDM(where.userId)).id;
    const channel = await client.channels.fetch(id, { allowUnknownGuild: true });
    if (!channel?.isSendable()) return false;
    await channel.send({ ...payloadOf(message, client), nonce, enforceNonce: true });
    return true;
  } catch (error) {
    if (isClosed(error)) return false;
    throw error;
  }
}

async function mention(client: Client, userId: string, items: Items): Promise<boolean> {
  const message = {
    text: lines(userMention(userId), ...listing(items)),
    ping: [userId],
    rows: [buttons(...items.slice(0, 5).map(({ game }) => panelButton(`Game ${game.id}`, game.id)))],
  };
  for (const home of new Set(items.flatMap(({ game }) => [homeOf(game), game.channelId])))
    if (await offer(client, subjectOf(userId, items), home, message)) return true;
  return false;
}

/**
 * One DM for everything or, where DMs are closed or unwanted, one mention in each server.
 * What cannot be said in a game's channel goes by DM.
 */
export async function sendNotice(client: Client, { userId, byDm, items, parked }: Notice): Promise<void> {
  const warnings = parked.slice(0, MOST_LISTED).map(parkedText);
  const dm = async (goes: Items): Promise<boolean> =>
    goes.length + warnings.length > 0 &&
    offer(client, subjectOf(userId, goes), { userId }, { text: lines(...listing(goes)), body: warnings });
  if (byDm && (await dm(items))) return;
  const unsaid: Items = [];
  for (const inServer of grouped(items, ({ game }) => game.serverId).values())
    if (!(await mention(client, userId, inServer))) unsaid.push(...inServer);
  if (!byDm) await dm(unsaid);
}
