import { setTimeout } from 'node:timers/promises';
import { channelMention } from 'discord.js';
import { type GameInfo, isPlayedByHand } from '../../../engine/game.ts';
import type { Service } from '../../../engine/service.ts';
import { childrenOf } from '../../../engine/store/games/children.ts';
import { homeOf } from '../../../ui/games/notices.ts';
import type { CampaignView, Meeting } from '../rules/state.ts';
import { openingLine, placeTag } from '../text/events.ts';

// Where a war's battles are being fought.

/** A new battle's thread is made as the turn's post is written, which waits up to three seconds to link to it. */
const LOOKS = 20;
const LOOK_EVERY_MS = 150;

export interface Front {
  meeting: Meeting;
  battle: GameInfo;
}

export async function frontsOf(service: Service, war: GameInfo, meetings: Meeting[]): Promise<Front[]> {
  if (meetings.length === 0) return [];
  const battles = await childrenOf(service, war.id);
  return meetings.flatMap((meeting) => {
    const battle = battles.get(meeting.id);
    return battle ? { meeting, battle } : [];
  });
}

/** One that `isNew` is told in full. */
export function frontLine(view: CampaignView, { meeting, battle }: Front, isNew = false): string {
  const lead = isNew ? `${openingLine(view, meeting)} It` : `⚔️ The battle of ${placeTag(view, meeting.place)}`;
  const where = battle.seats.some(isPlayedByHand) ? `in ${channelMention(homeOf(battle))}` : 'left to the captains';
  return `${lead} is game ${battle.id}, ${where}.`;
}

/** Every battle under way, for the post of a turn. */
export async function linkedFronts(service: Service, war: GameInfo, view: CampaignView): Promise<Front[]> {
  const awaitsThread = ({ meeting, battle }: Front): boolean =>
    war.threadId !== null &&
    meeting.turn === view.turn - 1 &&
    battle.threadId === null &&
    battle.seats.some(isPlayedByHand);
  let fronts = await frontsOf(service, war, view.meetings);
  for (let look = 0; look < LOOKS && fronts.some(awaitsThread); look++) {
    await setTimeout(LOOK_EVERY_MS);
    fronts = await frontsOf(service, war, view.meetings);
  }
  return fronts;
}
