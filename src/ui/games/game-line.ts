import { channelMention } from 'discord.js';
import type { GameInfo } from '../../engine/game.ts';
import { vacantSeats } from '../../engine/seats.ts';
import { screensOf } from './module.ts';
import { homeOf } from './notices.ts';
import { awaitedSeats, gameTitle, waitingFor } from './seats.ts';

/** One game of a list. */
export function gameLine(game: GameInfo): string {
  const vacancy = vacantSeats(game).length > 0 ? ' A seat is open to /game substitute.' : '';
  const needs =
    game.status === 'lobby'
      ? screensOf(game).lobbyText(game)
      : waitingFor(game, awaitedSeats(game)) || (screensOf(game).idleText ?? '');
  const parent = game.parent ? `, a ${game.parent.noun} of game ${game.parent.id},` : '';
  return `**${gameTitle(game)}**${parent} in ${channelMention(homeOf(game))}. ${needs}${vacancy}`;
}
