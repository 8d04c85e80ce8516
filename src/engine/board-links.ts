import { createHmac, timingSafeEqual } from 'node:crypto';
import { DAY_MS, HOUR_MS } from './clock/clock.ts';
import { Refused } from './refused.ts';
import type { Service } from './service.ts';
import type { GameHead } from './store/games/rows.ts';

/** Where boards are served, and what their links are signed with. */
export interface Boards {
  /** Null until the host is listening. */
  url: string | null;
  key: string;
}

/** Whom a link is for: the player of a seat, or anyone who only watches. */
export type Reader = number | 'public';

/** What a link says. */
export interface Pass {
  id: number;
  reader: Reader;
  expiresAt: number;
  holder: string;
}

type Held = Pick<GameHead, 'id' | 'kind' | 'secret' | 'seats'>;

const FRESH_LINK = 'Open your orders in Discord for a new one.';

/** In hexadecimal, which the log hides. */
const mac = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('hex').slice(0, 32);

/** The text, with proof that this bot wrote it for this purpose. */
export function signed({ key }: Boards, purpose: string, text: string): string {
  return `${text}.${mac(key, `board ${purpose} ${text}`)}`;
}

/** The text of what was `signed` for the same purpose, or null. */
export function verified(boards: Boards, purpose: string, token: string): string | null {
  const text = token.slice(0, token.lastIndexOf('.'));
  const [given, right] = [Buffer.from(token), Buffer.from(signed(boards, purpose, text))];
  return given.length === right.length && timingSafeEqual(given, right) ? text : null;
}

/** Names one user in one spell in one seat of one game, without showing who. */
function holderOf({ secret, seats }: Held, reader: Reader): string {
  const seat = reader === 'public' ? undefined : seats[reader];
  return mac(secret, `board ${reader} ${seat?.userId} ${seat?.handovers}`);
}

/** Null if boards are off. A spectator's link lasts as long as the game is kept, and a player's 23 to 24 hours. */
export function boardLink({ boards, now }: Service, game: Held, reader: Reader): string | null {
  if (!boards?.url) return null;
  const hour = reader === 'public' ? '' : Math.floor((now().getTime() + DAY_MS) / HOUR_MS);
  const token = signed(boards, 'link', [game.id, reader, hour, holderOf(game, reader)].join('.'));
  return `${boards.url}/board/${game.kind}#${token}`;
}

/** Judges all that can be judged without the database. */
export function readPass({ boards, now }: Service, token: string): Pass {
  const [id, reader, hour, holder] = (boards && verified(boards, 'link', token))?.split('.') ?? [];
  if (holder === undefined)
    throw new Refused('bad-link', `This link is not valid: it may have been changed or cut short. ${FRESH_LINK}`);
  const expiresAt = hour ? Number(hour) * HOUR_MS : Number.POSITIVE_INFINITY;
  if (now().getTime() >= expiresAt)
    throw new Refused('expired-link', `This link has expired, as each does within a day. ${FRESH_LINK}`);
  return { id: Number(id), reader: reader === 'public' ? reader : Number(reader), expiresAt, holder };
}

/** The game, if the pass was made for it and for whoever now holds the seat. */
export function requireHolder<Game extends Held>({ reader, holder }: Pass, game: Game | null): Game {
  if (game && holder === holderOf(game, reader)) return game;
  if (!game || reader === 'public') throw new Refused('bad-link', 'The game that this link was for has been deleted.');
  throw new Refused(
    'seat-changed',
    'This seat has changed hands since the link was made. If it is yours now, open your orders in Discord for a new link.',
  );
}
