import { type GameInfo, infoOf, readGame, requireSeat, seatOf, toOpen, WITH_SEATS } from './game.ts';
import { isServerGm, runsGame } from './gm/rights.ts';
import { Refused } from './refused.ts';
import type { Caller } from './service.ts';
import type { Prisma } from './store/generated/client.ts';

const MOST_LISTED = 200;
const OPEN = { status: { in: ['lobby', 'playing'] } };

async function gamesWhere(caller: Caller, where: Prisma.GameWhereInput): Promise<GameInfo[]> {
  const games = await caller.service.db.game.findMany({
    where: { ...where, serverId: caller.serverId },
    omit: { state: true, settings: true },
    include: WITH_SEATS,
    orderBy: { id: 'desc' },
    take: MOST_LISTED,
  });
  return games.map(infoOf);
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

/** The goes that the caller owes in this server, soonest first. */
export async function owedGoes(caller: Caller): Promise<{ game: GameInfo; seat: number }[]> {
  const { userId } = caller;
  const games = await gamesWhere(caller, {
    status: 'playing',
    seats: { some: { userId, awaited: true, captain: null } },
  });
  const owed = games.map((game) => ({ game, seat: requireSeat(game, userId) }));
  const due = ({ game, seat }: (typeof owed)[number]): number => game.seats[seat]?.dueAt ?? Number.MAX_VALUE;
  return owed.sort((a, b) => due(a) - due(b));
}

/** The games that wait for the caller as their GM, because a deadline has passed. */
export async function overdueGames(caller: Caller): Promise<GameInfo[]> {
  const late = { awaited: true, overdue: true, captain: null };
  const games = await gamesWhere(caller, { status: 'playing', pause: null, seats: { some: late } });
  const ofServer = games.length > 0 && (await isServerGm(caller.service.db, caller));
  return games.filter((game) => runsGame(caller, ofServer, game));
}

/** The caller's games whose posts cannot be delivered, finished ones included. */
export function parkedGames(caller: Caller): Promise<GameInfo[]> {
  return gamesWhere(caller, { parked: { not: null }, seats: { some: { userId: caller.userId } } });
}

export async function gameInfo(caller: Caller, id: number): Promise<GameInfo> {
  return infoOf(await readGame(caller, id));
}

export async function isOfKind({ service, serverId }: Caller, id: number, kind: string): Promise<boolean> {
  return (await service.db.game.findUnique({ where: { id, serverId, kind }, select: { id: true } })) !== null;
}

export interface GameSearch {
  kind?: string;
  /** As the user gave it: a game's number. */
  named?: string;
  /** Which of several games in a channel is meant. By default, one that the caller plays in. */
  prefer?(game: GameInfo): boolean;
}

function numbers(games: GameInfo[]): string {
  const shown = games.slice(0, 10).map(({ id }) => id);
  return shown.join(', ');
}

/** The game that a command means: the one named, else the one of this thread, else the only likely one here. */
export async function findGame(caller: Caller, { kind, named, prefer }: GameSearch): Promise<number> {
  if (named !== undefined) {
    const id = /^\D{0,8}(\d{1,9})$/.exec(named.trim())?.[1];
    if (id) return Number(id);
    throw new Refused('no-game', 'The game option takes a number, such as 3. /game list shows the games here.');
  }
  const { db } = caller.service;
  const { serverId, channelId } = caller;
  // Nearly every command asks this, and a raw query takes half the time.
  const [inThread] = await db.$queryRaw<Pick<GameInfo, 'id' | 'kind' | 'warId'>[]>`
    SELECT "id", "kind", "warId" FROM "Game" WHERE "threadId" = ${channelId} AND "serverId" = ${serverId}`;
  if (inThread && (kind ?? inThread.kind) === inThread.kind) return inThread.id;
  if (inThread?.warId && kind === 'campaign') return inThread.warId;

  const isMine = (game: GameInfo): boolean => seatOf(game, caller.userId) !== null;
  const here = await gamesWhere(caller, { ...OPEN, kind, channelId });
  const preferred = here.filter(prefer ?? isMine);
  const [only, ...others] = preferred.length > 0 ? preferred : here;
  if (only && others.length === 0) return only.id;
  if (only) {
    const advice = "Use the command in the game's thread, or set its game option.";
    throw new Refused('which-game', `This channel has several games (${numbers([only, ...others])}). ${advice}`);
  }
  const mine = (await openGames(caller, kind)).filter(isMine);
  const advice =
    mine.length > 0
      ? `Use the command in your game's thread, or set its game option (yours: ${numbers(mine)}).`
      : toOpen(kind);
  if (inThread?.kind === 'campaign')
    throw new Refused(
      'no-game',
      "That command is for battles. The war is played with /campaign, and /campaign status links to its battles' threads.",
    );
  throw new Refused('no-game', `No game is open in this channel. ${advice}`);
}
