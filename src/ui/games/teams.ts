import { channelMention } from 'discord.js';
import type { GameInfo } from '../../engine/game.ts';
import type { NewsOf } from '../../engine/outbox/news.ts';
import { sideName } from '../../lib/seats.ts';
import { lines, type Message } from '../message.ts';
import { homeOf } from './notices.ts';
import { colourIn, gameTitle, sideIn } from './seats.ts';

const listed = (names: string[]): string => new Intl.ListFormat('en').format(names);

export const sideNames = (seats: number[]): string => listed(seats.map((seat) => sideName(seat)));

export function teamThreadName(game: GameInfo, seats: number[]): string {
  return `Team ${sideNames(seats.map((seat) => colourIn(game, seat)))} · game ${game.id}`;
}

export function teamNote(game: GameInfo, seats: number[]): Message {
  return {
    text: lines(
      `${listed(seats.map((seat) => sideIn(game, seat)))}: plan **${gameTitle(game)}** here. Its commands work here, and its posts are in ${channelMention(homeOf(game))}.`,
      'This thread is private, but **moderators can read it**, even those who play against you. So can whoever takes over one of your seats.',
    ),
  };
}

export function noTeamThreadsPost({ why }: NewsOf<'no-team-threads'>): Message {
  const cause = {
    permission:
      'I lack Create Private Threads or Send Messages in Threads here. They will come once an admin allows both',
    channel: 'only a text channel can have them',
    refused: 'Discord refused to make them. I will keep trying',
  };
  return { text: `The teams have no private threads, because ${cause[why]}. The game goes on as usual.` };
}
