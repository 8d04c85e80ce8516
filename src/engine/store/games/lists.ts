// The games that a caller is shown, or may choose from.

import type { Timer } from '../../clock/timer.ts';
import { type GameInfo, infoOf, requireSeat } from '../../game.ts';
import { isServerGm, runsGame } from '../../gm/rights.ts';
import type { Caller } from '../../service.ts';
import type { Prisma } from '../generated/client.ts';
import { readState } from '../states.ts';
import { loadBrief } from './load.ts';
import { type GameHead, HEAD } from './rows.ts';
import { OPEN } from './search.ts';

const MOST_LISTED = 200;

async function gamesWhere(caller: Caller, where: Prisma.GameWhereInput): Promise<GameInfo[]> {
  const games = await caller.service.db.game.findMany({
    where: { ...where, serverId: caller.serverId },
    ...HEAD,
    orderBy: { id: 'desc' },
    take: MOST_LISTED,
  });
  return games.map((game) => infoOf(caller.service, game));
}

async function mineFirst(caller: Caller, where: Prisma.GameWhereInput): Promise<GameInfo[]> {
  const mine = { userId: caller.userId };
  return [
    ...(await gamesWhere(caller, { ...where, seats: { some: mine } })),
    ...(await gamesWhere(caller, { ...where, seats: { none: mine } })),
  ];
}

/** The server's games that are not over: the caller's first, then the newest. */
export function openGames(caller: Caller, kind?: string): Promise<GameInfo[]> {
  return mineFirst(caller, { ...OPEN, kind });
}

/** The server's games that have a log, finished or not: the caller's first, then the newest. */
export function startedGames(caller: Caller, kind?: string): Promise<GameInfo[]> {
  return mineFirst(caller, { entries: { gt: 0 }, kind });
}

/** A game with a timer awaits no seat, so only its state says whom it is waiting for. */
async function timedGames(
  caller: Caller,
  where: Prisma.GameWhereInput,
  isWanted: (game: GameInfo, timer: Timer<unknown, unknown>, state: unknown) => boolean,
): Promise<GameInfo[]> {
  const { db, games } = caller.service;
  const kinds = games.filter(({ timer }) => timer).map(({ id }) => id);
  const wanted: GameInfo[] = [];
  for (const game of await gamesWhere(caller, { ...where, status: 'playing', kind: { in: kinds } })) {
    const { timer, rules } = game.module;
    const row = await db.game.findUnique({ where: { id: game.id }, select: { state: true } });
    if (timer && row?.state && isWanted(game, timer, await readState(db, rules, row.state))) wanted.push(game);
  }
  return wanted;
}

/** The goes that the caller owes in this server. */
export async function owedGoes(caller: Caller): Promise<{ game: GameInfo; seat: number }[]> {
  const { userId } = caller;
  const mine = { userId, captain: null };
  const games = [
    ...(await gamesWhere(caller, { status: 'playing', seats: { some: { ...mine, awaited: true } } })),
    ...(await timedGames(caller, { seats: { some: mine } }, (game, timer, state) =>
      timer.waitsFor(state).includes(requireSeat(game, userId)),
    )),
  ];
  return games.map((game) => ({ game, seat: requireSeat(game, userId) }));
}

/** The games that keep a seat for the caller, who has yet to answer. */
export function invitations(caller: Caller): Promise<GameInfo[]> {
  return gamesWhere(caller, { status: 'lobby', seats: { some: { userId: caller.userId, lineup: null } } });
}

/** The games that wait for the caller as their GM, because a deadline has passed. */
export async function overdueGames(caller: Caller): Promise<GameInfo[]> {
  const late = { awaited: true, overdue: true, captain: null };
  const games = [
    ...(await gamesWhere(caller, { status: 'playing', pause: null, seats: { some: late } })),
    ...(await timedGames(caller, { pause: null, endsAt: null }, (_, timer, state) => timer.waitsForGm(state))),
  ];
  const ofServer = games.length > 0 && (await isServerGm(caller.service.db, caller));
  return games.filter((game) => runsGame(caller, ofServer, game));
}

/** The caller's games whose posts cannot be delivered, finished ones included. */
export function parkedGames(caller: Caller): Promise<GameInfo[]> {
  return gamesWhere(caller, { parked: { not: null }, seats: { some: { userId: caller.userId } } });
}

/** The servers, among those that the bot is in, where a game may be waiting for the caller as a player or as its own GM. */
export async function serversOf({ service: { db }, userId }: Caller): Promise<string[]> {
  const live = { OR: [OPEN, { parked: { not: null } }] };
  const games = await db.game.findMany({
    where: { AND: [live, { OR: [{ seats: { some: { userId } } }, { gmId: userId }] }] },
    select: { serverId: true },
    orderBy: { id: 'desc' },
    take: MOST_LISTED,
  });
  const ids = [...new Set(games.map(({ serverId }) => serverId))];
  const left = await db.server.findMany({ where: { id: { in: ids }, removedAt: { not: null } }, select: { id: true } });
  return ids.filter((id) => !left.some((server) => server.id === id));
}

export async function isOfKind({ service, serverId }: Caller, id: number, kind: string): Promise<boolean> {
  const game = await loadBrief(service.db, id);
  return game?.serverId === serverId && game.kind === kind;
}

export function openGamesHere(caller: Caller, kind?: string): Promise<GameInfo[]> {
  return gamesWhere(caller, { ...OPEN, kind, channelId: caller.channelId });
}

/** The games that the caller plays by hand, and whose players are being asked to agree to something. */
export function gamesWithMotions({ service, serverId, userId }: Caller): Promise<GameHead[]> {
  const where = { serverId, status: 'playing', motion: { not: null }, seats: { some: { userId, captain: null } } };
  return service.db.game.findMany({ where, ...HEAD, orderBy: { id: 'asc' } });
}
