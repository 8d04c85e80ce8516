import { time, userMention } from 'discord.js';
import type { GameInfo } from '../../engine/game.ts';
import { colourOf, sideName } from '../../lib/seats.ts';
import { NEUTRAL_MARK, plain, sideMark } from '../text/text.ts';

export function sideLabel(seat: number): string {
  return `${sideMark(seat)} **${sideName(seat)}**`;
}

/** A part's seats keep the colours that they have in its parent. */
export function colourIn({ seats }: Pick<GameInfo, 'seats'>, seat: number): number {
  const row = seats[seat];
  return row && row.parentSeat !== null ? colourOf(seat, row.name) : seat;
}

/** Not escaped. For a game of open size. */
export function entrantName({ seats }: Pick<GameInfo, 'seats'>, seat: number): string {
  return seats[seat]?.name ?? `Player ${seat + 1}`;
}

/** A game of open size has names in the place of colours. */
export function sideIn(game: GameInfo, seat: number): string {
  return game.module.lobby.size ? `**${plain(entrantName(game, seat))}**` : sideLabel(colourIn(game, seat));
}

export const NEUTRAL_LABEL = `${NEUTRAL_MARK} **Neutral**`;

export function holders(game: GameInfo, seats: number[]): string[] {
  return seats.flatMap((seat) => game.seats[seat]?.userId ?? []);
}

/** A side and who plays it. The mention pings only if the message lists the user. */
export function seatLabel(game: GameInfo, seat: number): string {
  const captain = game.seats[seat]?.captain;
  const computer = game.module.playsDefaults ? '(computer)' : `(computer, ${captain})`;
  return [
    sideIn(game, seat),
    ...holders(game, [seat]).map(userMention),
    ...(captain ? [game.seats[seat]?.vacant ? '(computer, until a substitute comes)' : computer] : []),
  ].join(' ');
}

export function awaitedSeats({ seats }: GameInfo): number[] {
  return seats.filter(({ awaited }) => awaited).map(({ seat }) => seat);
}

export function waitingFor(game: GameInfo, seats: number[]): string {
  return seats.length > 0 ? `Waiting for ${seats.map((seat) => seatLabel(game, seat)).join(', ')}.` : '';
}

/** Discord shows it in each reader's own time zone. */
export function moment(at: number): string {
  const date = new Date(at);
  return `${time(date, 'f')} (${time(date, 'R')})`;
}

/** How a game's pause will end. Empty if it has none. */
export function pauseText({ pause, resumeAt }: GameInfo): string {
  if (pause === null) return '';
  if (resumeAt !== null) return `⏸️ Paused until ${moment(resumeAt)}`;
  return `⏸️ Paused until ${pause === 'gm' ? 'a GM resumes it' : 'a player uses /game resume'}`;
}

/** The first deadline of those of `seats` that are awaited. */
export function deadlineText(game: GameInfo, ...seats: number[]): string {
  if (game.pause) return pauseText(game);
  const due = game.seats.flatMap(({ seat, awaited, dueAt }) => (awaited && dueAt && seats.includes(seat) ? dueAt : []));
  if (game.endsAt !== null) due.push(game.endsAt);
  return due.length > 0 ? `⏳ Due ${moment(Math.min(...due))}` : '';
}

export function gameTitle({ id, name }: GameInfo): string {
  return `Game ${id}: ${plain(name)}`;
}

export function pledgeText({ secretHash }: GameInfo): string {
  return `-# The dice are fixed by a secret whose SHA-256 is \`${secretHash}\`.`;
}

export function secretText({ secret }: GameInfo): string {
  return `-# The dice secret was \`${secret}\`. Its SHA-256 was posted at the start.`;
}

/** Who runs a game, unless it is the server's GMs. */
export function gmText({ hasGm, gmId }: GameInfo): string {
  if (!hasGm) return 'This game has no GM.';
  return gmId === null ? '' : `Its GM is ${userMention(gmId)}.`;
}

export function consentText(game: GameInfo, undecided: number[]): string {
  return `It happens once ${undecided.map((seat) => sideIn(game, seat)).join(' and ')} agree${undecided.length > 1 ? '' : 's'}.`;
}
