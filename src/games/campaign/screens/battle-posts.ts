import { channelMention } from 'discord.js';
import { type GameInfo, isPlayedByHand } from '../../../engine/game.ts';
import { look } from '../../../engine/log/look.ts';
import { sideName } from '../../../lib/seats.ts';
import type { Context } from '../../../ui/context.ts';
import { clockText } from '../../../ui/games/clock-options.ts';
import type { ChildScreens } from '../../../ui/games/module.ts';
import { homeOf } from '../../../ui/games/notices.ts';
import { gameTitle, gmText, seatLabel } from '../../../ui/games/seats.ts';
import { lines } from '../../../ui/message.ts';
import { CAMPAIGN } from '../play/kind.ts';
import type { Terms } from '../rules/state.ts';

/** A battle that was opened before sides kept their colours has its own. */
function sides(war: GameInfo, battle: GameInfo): string[] {
  const nameOf = (seat: number): string => (seat < war.seats.length ? sideName(seat) : 'Neutral');
  return battle.seats.map(({ seat, parentSeat, name }) =>
    name === null
      ? `The war's ${nameOf(parentSeat ?? seat)} fights as ${seatLabel(battle, seat)}.`
      : seatLabel(battle, seat),
  );
}

function escapeText({ escapeOn }: Terms): string {
  return `One jump ship in three gets clear, and each other ship is captured unless it rolls ${escapeOn} or less on a d10.`;
}

/** What conceding a hex battle costs, if it is a war's. */
export async function concessionWarning(context: Context, { parent }: GameInfo): Promise<string | null> {
  if (parent?.module.id !== CAMPAIGN.id) return null;
  const { terms } = (await look(context, CAMPAIGN, parent.id)).view;
  return `⚠️ **You may lose ships.** If your team loses, any that is disabled becomes the winner's prize. ${escapeText(terms)} Ships that have withdrawn are safe.`;
}

export const battleScreens: ChildScreens = {
  opened: (campaign, battle) => ({
    text: lines(
      `## ${gameTitle(battle)}`,
      `A battle of **${gameTitle(campaign)}**, in ${channelMention(homeOf(campaign))}. Losses, damage and experience go back to the war.`,
      ...sides(campaign, battle),
      clockText(battle.clock),
      gmText(battle),
    ),
  }),
  // The closing post of a battle between captains may be its only one, so it says which battle it is.
  amend(campaign, battle, post) {
    if (battle.status !== 'over' || battle.threadId !== null || battle.seats.some(isPlayedByHand)) return post;
    const lead = `**${gameTitle(battle)}**, fought by the captains. \`/game log game: ${battle.id}\` tells it step by step.`;
    return { ...post, text: lines(lead, ...sides(campaign, battle), post.text) };
  },
  keepsExperience: () => true,
  async retreatWarning(context, id) {
    const { system, terms } = (await look(context, CAMPAIGN, id)).view;
    return system.edition ? `⚠️ **You may lose ships.** ${escapeText(terms)}` : null;
  },
  calledOff: (why) =>
    `${why === 'settled' ? 'The GM has settled this battle in the campaign' : 'The war is over'}, so the fighting here ends. Nothing of it is carried back.`,
};
