import { counted } from '../lib/wording.ts';
import { Refused } from './refused.ts';
import type { Caller } from './service.ts';
import type { Transaction } from './store/database.ts';
import { countOwnGames, countPeopledGames } from './store/games/search.ts';
import type { Shelf } from './store/people/shelf.ts';

/** How much of something one user, and one server, may have. */
interface Allowance {
  user: number;
  server: number;
}

/** All are well above what people do by hand. */
export const LIMITS = {
  /** Commands, buttons, menus and forms in a minute. */
  actions: { user: 300, server: 6000 },
  /** Autocomplete requests in a minute. Discord sends one for most keystrokes. */
  suggestions: { user: 1200, server: 24_000 },
  /** Private pictures waiting to be drawn. */
  maps: { user: 4, server: 40 },
  /** Games that are not over. A user's are counted in each server. */
  games: { user: 50, server: 1000 },
  /** Registered fleets. A user's are counted in each server. */
  fleets: { user: 50, server: 10_000 },
  /** Fleets for quick battles, and invented weapons. A user's are counted in each server. */
  quickFleets: { user: 20, server: 10_000 },
  weapons: { user: 12, server: 5000 },
  /** Files and typed lists that are being read, or waiting to be. */
  files: { user: 4, server: 20 },
  /** Runs of `/quick odds` under way. */
  odds: { user: 1, server: 4 },
} satisfies Record<string, Allowance>;

export type Limits = typeof LIMITS;

export function scaledLimits(factor: number): Limits {
  const scaled = Object.entries(LIMITS).map(([name, { user, server }]) => [
    name,
    { user: Math.ceil(user * factor), server: Math.ceil(server * factor) },
  ]);
  return Object.fromEntries(scaled);
}

/** Refuses one more thing on a shelf where the caller, or their server, has its fill. */
export async function requireShelf(
  tx: Transaction,
  shelf: Pick<Shelf, 'count'>,
  { serverId, userId }: Caller,
  most: Allowance,
  thing: string,
): Promise<void> {
  if ((await shelf.count(tx, { serverId, userId })) >= most.user)
    throw new Refused(
      'too-many',
      `You have reached the limit of ${counted(most.user, thing)} in one server. Delete one first.`,
    );
  if ((await shelf.count(tx, { serverId })) >= most.server)
    throw new Refused(
      'too-many',
      `This server has reached the limit of ${counted(most.server, thing)}. Delete one of yours first.`,
    );
}

/** Every kind of game calls this before it opens, or seats the caller. */
export async function requireRoom(tx: Transaction, caller: Caller, to: 'open' | 'join'): Promise<void> {
  const { serverId, userId } = caller;
  const most = caller.service.limits.games;
  if ((await countOwnGames(tx, serverId, userId)) >= most.user) {
    throw new Refused(
      'too-many-games',
      `You have reached the limit of ${counted(most.user, 'open game')} in one server. Try again once you have finished or conceded one.`,
    );
  }
  if (to === 'open' && (await countPeopledGames(tx, serverId)) >= most.server) {
    throw new Refused(
      'too-many-games',
      `This server has reached the limit of ${most.server} open games. Try again once one has ended, or join one from /game list.`,
    );
  }
}
