import { userMention } from 'discord.js';
import { type GameInfo, isOpenSeat } from '../../engine/game.ts';
import type { NewsOf } from '../../engine/outbox/news.ts';
import { say } from '../../lib/phrase.ts';
import { counted } from '../../lib/wording.ts';
import { button, buttons } from '../control.ts';
import { lines, type Message } from '../message.ts';
import { plain } from '../text/text.ts';
import { gameLine } from './game-line.ts';
import { parkedText } from './notices.ts';
import { holders, seatLabel, sideIn, sideLabel, waitingFor } from './seats.ts';

/** The command and controls of a kind of game that anyone may join. */
interface Lobby {
  command: string;
  join: string;
  start: string;
  /** For a game that has invitations. */
  decline?: string;
}

export function takesPlayers({ status, seats, invited }: GameInfo): boolean {
  return status === 'lobby' && (seats.some(isOpenSeat) || invited.length > 0);
}

export function bringsText(game: GameInfo, { seat, bringing }: NewsOf<'joined'>): string {
  return `${game.module.lobby.size ? sideIn(game, seat) : seatLabel(game, seat)} brings ${plain(say(bringing))}.`;
}

function declineButton({ id, invited }: GameInfo, { decline }: Lobby) {
  return decline !== undefined && invited.length > 0 && button('Decline', { control: decline, game: { id } });
}

export function joinedPost(game: GameInfo, news: NewsOf<'joined'>, lobby: Lobby): Message {
  const { seat, free } = news;
  const address = { game: { id: game.id } };
  const text = bringsText(game, news);
  const ping = holders(game, [seat]);
  if (game.status !== 'lobby') return { text, ping };
  const open = free - game.invited.length;
  const lacking = lines(open > 0 && `${counted(open, 'seat')} still open.`, waitingFor(game, game.invited));
  const [next, control] =
    free > 0
      ? [lacking, button('Join', { control: lobby.join, ...address })]
      : [
          `Every seat is taken. Any player can start the ${lobby.command}.`,
          button('Start', { control: lobby.start, ...address }, 'go'),
        ];
  return { text: lines(text, next), rows: [buttons(control, declineButton(game, lobby))], ping };
}

export function leftText({ seat, how }: NewsOf<'left'>): string {
  const side = sideLabel(seat);
  return how === 'freed' ? `A GM has freed ${side}'s seat.` : `${side} has ${how ?? 'left'}.`;
}

export function leftPost(news: NewsOf<'left'>, { command }: Lobby): Message {
  return { text: `${leftText(news)} ${news.closed ? 'The game is closed.' : `The seat is open to /${command} join.`}` };
}

/** Whoever opened the game for others is waiting for an invitation's answer, and so are those who have taken their seats. */
export function toldToWaiting(game: GameInfo, post: Message): Message {
  const seated = game.seats.map(({ seat }) => seat).filter((seat) => !game.invited.includes(seat));
  const opener = game.forOthers && game.creatorId ? [game.creatorId] : [];
  const ping = [...new Set([...opener, ...holders(game, seated)])];
  return { ...post, text: [post.text, ...ping.map((id) => userMention(id))].join(' '), ping };
}

export function lobbyStatus(info: GameInfo, lobby: Lobby): Message {
  const { join, start } = lobby;
  const game = { id: info.id };
  const seats = info.seats.map((row) => {
    const state = isOpenSeat(row) ? ' is open' : info.invited.includes(row.seat) ? ' is invited' : '';
    return `${seatLabel(info, row.seat)}${state}`;
  });
  const next = takesPlayers(info) ? button('Join', { control: join, game }) : button('Start', { control: start, game });
  return { text: lines(gameLine(info), ...seats, parkedText(info)), rows: [buttons(next, declineButton(info, lobby))] };
}
