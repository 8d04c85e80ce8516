import { channelMention, userMention } from 'discord.js';
import type { GameInfo } from '../../engine/game.ts';
import type { NewsOf } from '../../engine/outbox/news.ts';
import type { Service } from '../../engine/service.ts';
import { ALIAS } from '../../engine/store/club/ratings.ts';
import { type Placing, resultOf } from '../../engine/store/club/results.ts';
import { say } from '../../lib/phrase.ts';
import { gameTitle, sideLabel } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';
import { plain } from '../text/text.ts';

export const OUTCOMES: Record<string, string> = { won: 'won', drawn: 'drew', lost: 'lost' };

/** The mention does not ping. */
export function playerName({ userId, isComputer }: Placing): string {
  if (isComputer) return 'the computer';
  return userId === null || userId.startsWith(ALIAS) ? 'a former player' : userMention(userId);
}

export async function resultPost({ db }: Service, game: GameInfo, { ratings }: NewsOf<'result'>): Promise<Message> {
  const placings = (await resultOf(db, game.id))?.placings ?? [];
  const told = placings.map((placing) => {
    const { seat, outcome, quit, navy } = placing;
    const rating = ratings[seat];
    return [
      `${sideLabel(seat)} ${playerName(placing)} **${OUTCOMES[outcome]}**${quit ? ' by forfeit' : ''}`,
      navy && plain(navy),
      rating && `${rating.from} → **${rating.to}**`,
    ]
      .filter(Boolean)
      .join(' · ');
  });
  const where = game.threadId === null ? '' : ` It was played in ${channelMention(game.threadId)}.`;
  return {
    text: lines(`### Result of ${gameTitle(game)}`, ...told, `-# ${ratings.length > 0 ? 'Rated' : 'Unrated'}.${where}`),
  };
}

export function voidedPost(game: GameInfo, { voided, reason }: NewsOf<'voided'>): Message {
  const deed = voided ? `voided game ${game.id}, so it counts for nobody` : `restored the result of game ${game.id}`;
  return { text: `⚖️ A GM has ${deed}${reason ? `: ${plain(say(reason))}` : '.'}` };
}
