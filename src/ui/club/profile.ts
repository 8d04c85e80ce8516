import { time, userMention } from 'discord.js';
import { ratingOf, SETTLED_GAMES, type Skill } from '../../engine/club/skill.ts';
import { gamesIn, type KindRecord, playerRecord, type Score } from '../../engine/club/standings.ts';
import { infoOf, requireStatus } from '../../engine/game.ts';
import { framesOf, readLog } from '../../engine/log/history.ts';
import { startedGame } from '../../engine/records/entries.ts';
import type { Caller } from '../../engine/service.ts';
import type { WholeResult } from '../../engine/store/club/results.ts';
import { counted, oneLine } from '../../lib/wording.ts';
import { button, buttons, menu } from '../control.ts';
import { screensOf } from '../games/module.ts';
import { gameTitle } from '../games/seats.ts';
import { lines, type Message } from '../message.ts';
import { animate } from '../replay/animation.ts';
import { plain } from '../text/text.ts';
import { OUTCOMES, playerName } from './result-posts.ts';

const MOST_NAVIES = 6;

export const FEW_GAMES = `-# ? marks a rating that rests on fewer than ${SETTLED_GAMES} games.`;

export function ratingText(skill: Skill): string {
  return `**${ratingOf(skill)}**${skill.games < SETTLED_GAMES ? '?' : ''}`;
}

const scoreText = ({ won, drawn, lost }: Score): string => `${won} won, ${drawn} drawn, ${lost} lost`;

function kindLines({ title, rating, people, computer }: KindRecord): string {
  return lines(
    `**${title}**`,
    rating && `Rating ${ratingText(rating)} · no. ${rating.rank} · ${counted(rating.games, 'rated game')}`,
    gamesIn(people) > 0 && `Against people: ${scoreText(people)}`,
    gamesIn(computer) > 0 && `With the computer: ${scoreText(computer)}`,
  );
}

function resultLine({ gameId, game, at, number, voided, placings }: WholeResult, userId: string): string {
  const own = placings.find((each) => each.userId === userId);
  const rivals = new Set(placings.filter(({ team }) => team !== own?.team).map(playerName));
  const mark = voided ? ' · void' : number === null ? ' · unrated' : '';
  return `Game ${gameId}, ${plain(game.name)}: **${OUTCOMES[own?.outcome ?? '']}** against ${[...rivals].join(', ')} · ${at && time(at, 'd')}${mark}`;
}

export async function profileMessage(caller: Caller, userId: string): Promise<Message> {
  const { kinds, navies, recent } = await playerRecord(caller, userId);
  const text = `### Record of ${userMention(userId)}`;
  if (recent.length === 0)
    return { text: lines(text, 'No finished games in this server yet. /play finds an opponent.') };
  const games = recent.map(({ gameId, game }) => ({
    label: `Game ${gameId}: ${oneLine(game.name)}`,
    value: String(gameId),
  }));
  return {
    text,
    body: [
      ...kinds.map(kindLines),
      ...(navies.length > 0 ? ['**Navies**'] : []),
      ...navies.slice(0, MOST_NAVIES).map((each) => `${plain(each.navy)}: ${scoreText(each)}`),
      '**Recent games**',
      ...recent.map((result) => resultLine(result, userId)),
      ...(kinds.some(({ rating }) => rating && rating.games < SETTLED_GAMES) ? [FEW_GAMES] : []),
    ],
    rows: [menu('Watch a replay', { control: 'replay', args: [userId] }, games)],
  };
}

/** A finished game's replay, with the way back to a player's profile. */
export async function replayMessage(caller: Caller, id: number, userId: string): Promise<Message> {
  const row = await startedGame(caller, id);
  requireStatus(row, 'over');
  const game = infoOf(caller.service, row);
  const log = await readLog(caller.service.db, game.module.rules, id);
  return {
    text: lines(`### ${gameTitle(game)}`, `-# \`/game log game:${id}\` tells every step.`),
    animation: await animate(screensOf(game).slides(framesOf(log))),
    rows: [buttons(button('Back', { control: 'profile', args: [userId] }))],
  };
}
