import { userMention } from 'discord.js';
import { SETTLED_GAMES } from '../../engine/club/skill.ts';
import { leaderboard } from '../../engine/club/standings.ts';
import { kindOf } from '../../engine/game.ts';
import type { Caller } from '../../engine/service.ts';
import { counted } from '../../lib/wording.ts';
import { type Button, button, buttons } from '../control.ts';
import { lines, type Message } from '../message.ts';
import { FEW_GAMES, ratingText } from './profile.ts';

export async function leaderboardMessage(caller: Caller, kind: string, page = 1): Promise<Message> {
  const { rows, hasMore, own, isStale } = await leaderboard(caller, kind, page);
  const turnTo = (label: string, to: number): Button => button(label, { control: 'leaderboard', args: [kind, to] });
  const none = page > 1 ? `There is no page ${page}.` : 'Nobody has a rating yet. /play finds an opponent.';
  return {
    text: lines(
      `### Leaderboard: ${kindOf(caller.service, { kind }).results?.title}`,
      ...rows.map(
        // Escaped, or Discord would number the list itself.
        (row) => `${row.rank}\\. ${userMention(row.userId)} ${ratingText(row)} · ${counted(row.games, 'game')}`,
      ),
      rows.length === 0 && none,
      own &&
        rows.every(({ userId }) => userId !== caller.userId) &&
        `You have ${ratingText(own)}. /profile gives your place.`,
      [...rows, own].some((each) => each && each.games < SETTLED_GAMES) && FEW_GAMES,
      isStale && '-# These ratings are being worked out again, after a change by a GM.',
    ),
    rows: [buttons(page > 1 && turnTo('Previous', page - 1), hasMore && turnTo('Next', page + 1))],
  };
}
