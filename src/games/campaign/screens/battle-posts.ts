import { channelMention } from 'discord.js';
import { type GameInfo, isPlayedByHand } from '../../../engine/game.ts';
import type { Service } from '../../../engine/service.ts';
import { clockText } from '../../../ui/games/clock-options.ts';
import { homeOf } from '../../../ui/games/notices.ts';
import { gameTitle, gmText, seatLabel } from '../../../ui/games/seats.ts';
import { lines, type Message } from '../../../ui/message.ts';
import { warInfo } from '../play/standing.ts';
import { realmName } from '../rules/realms.ts';

/** A battle's colours go by its own seats, so they can differ from the war's. */
function sides(battle: GameInfo): string[] {
  return battle.seats.map(
    ({ seat, warSeat }) => `The war's ${realmName(warSeat ?? seat)} fights as ${seatLabel(battle, seat)}.`,
  );
}

/** Opens a campaign's battle of either kind. */
export async function meetingPost(service: Service, battle: GameInfo, warId: number): Promise<Message> {
  const war = await warInfo(service, warId);
  return {
    text: lines(
      `## ${gameTitle(battle)}`,
      `A battle of **${gameTitle(war)}**, in ${channelMention(homeOf(war))}. Losses, damage and experience go back to the war.`,
      ...sides(battle),
      clockText(battle.clock),
      gmText(battle),
    ),
  };
}

/** The closing post of a battle between captains may be its only one, so it says which battle it is. */
export function asPartOfWar(battle: GameInfo, post: Message): Message {
  if (battle.status !== 'over' || battle.threadId !== null || battle.seats.some(isPlayedByHand)) return post;
  const lead = `**${gameTitle(battle)}**, fought by the captains. \`/game log game: ${battle.id}\` tells it step by step.`;
  return { ...post, text: lines(lead, ...sides(battle), post.text) };
}
