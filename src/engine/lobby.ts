import { secretHash } from '../lib/dice/secret.ts';
import type { Format } from '../lib/format.ts';
import { type Phrase, phrasebook } from '../lib/phrase.ts';
import type { Strength } from '../lib/seats.ts';
import { beginLoans } from './absence/lending.ts';
import { NO_LOAN } from './absence/loans.ts';
import { endAwayPause } from './absence/pauses.ts';
import { CLOCK_FORMAT, type Clock } from './clock/clock.ts';
import { ensureOpenSeat, type OpenSize } from './entries.ts';
import {
  type AnyKind,
  type GameInfo,
  type GameKind,
  type GameRow,
  infoOf,
  invitedSeats,
  isInvited,
  isOpenSeat,
  LOBBY_MS,
  lockGame,
  requireSeat,
  requireStatus,
  seatOf,
} from './game.ts';
import { isServerGm, requireGm, runsGame } from './gm/rights.ts';
import { requireRoom } from './limits.ts';
import { announce, type NewsOf } from './outbox/news.ts';
import { Refused } from './refused.ts';
import { type Caller, once, type Service } from './service.ts';
import type { Transaction } from './store/database.ts';
import { createGame, type Seat, updateGame, updateSeat } from './store/games/rows.ts';
import { lobbiesSeating } from './store/games/search.ts';
import { requireFitPlace, requireInside } from './threads.ts';
import { LockedGame } from './turn/locked-game.ts';

// A game before its start, which is the same for every kind.

/** All that is told of a fleet that is kept secret. */
export const SECRET_FLEET = phrasebook('lobby', { secret: () => 'a fleet' })('secret');

/** What a kind of game is opened with, what each seat brings, and the state that these make. */
export interface Lobby<State, Settings, Lineup> {
  settings: Format<Settings>;
  lineup: Format<Lineup>;
  /** `hash` is the public hash of the game's secret. */
  opening(settings: Settings, lineups: Lineup[], hash: string): State;
  /** The commands that open one, and that give up a seat. */
  commands: { open: string; leave: string };
  /** What everyone is told that a seat brings, unless the game is rated. Without this, a challenge has no such posts. */
  brief?(lineup: Lineup): Phrase;
  /** Why it cannot start with seats open, following "Game 3". Without this, it starts as soon as it is full. */
  notFull?(free: number): string;
  /** For a game that has as many seats as it has entrants. */
  size?: OpenSize<Lineup>;
  /** Whether a seat is no player's, but is the computer's in every such game. */
  isNeutral?(settings: Settings, seat: number): boolean;
}

type Kind<Settings, Lineup> = GameKind<unknown, unknown, unknown, unknown, Settings, Lineup>;

/** Someone who wants a seat. */
export interface Entrant<Settings, Lineup> {
  /** By default, it is the caller. */
  captain?: Strength;
  /** Chooses what they bring, or refuses. `present` is what has been brought so far. */
  bring(lobby: { game: GameRow; settings: Settings; seat: number; present: Lineup[] }): Lineup;
}

/** Whom a game is opened for. */
export interface Guests {
  /** A GM takes no seat. */
  forOthers?: boolean;
  /** A user for whom the first seat is then kept. */
  player?: string;
  /** A user for whom the seat against it is kept. */
  opponent?: string;
}

/** What a game of any kind is opened with. */
export interface Hosting extends Guests {
  clock: Clock;
  /** Its own GM, or null for none. By default, the server's GMs run it. */
  gm?: string | null;
  /** Whether it may have a thread of its own. */
  thread: boolean;
}

export interface NewGame<Settings, Lineup> extends Hosting {
  name: string;
  settings: Settings;
  seats: number;
  /** What the caller brings to the first seat. */
  bring: Entrant<Settings, Lineup>['bring'];
  /** The seat for an `opponent`. By default, the second. */
  opposite?: number;
  rated?: boolean;
  /** The computer takes this many of the last seats. */
  captains?: Entrant<Settings, Lineup> & { count: number };
}

export interface Seating<Lineup> {
  id: number;
  seat: number;
  lineup: Lineup;
  full: boolean;
}

/** Someone who opens a game for others brings nothing. */
export type Opened<Lineup> = Pick<Seating<Lineup>, 'id' | 'full'> & { lineup: Lineup | null };

async function openLobby<Settings, Lineup>(
  tx: Transaction,
  caller: Caller,
  kind: Kind<Settings, Lineup>,
  wanted: Omit<NewGame<Settings, Lineup>, 'bring'>,
): Promise<GameRow> {
  const { service, serverId, channelId, userId } = caller;
  await requireRoom(tx, caller, 'open');
  const game = await createGame(
    tx,
    {
      serverId,
      channelId,
      inPrivateThread: caller.inPrivateThread,
      kind: kind.id,
      name: wanted.name,
      creatorId: userId,
      hasGm: wanted.gm !== null,
      gmId: wanted.gm,
      rated: wanted.rated,
      forOthers: wanted.forOthers,
      secret: service.newSecret(),
      settings: kind.lobby.settings.encode(wanted.settings),
      clock: CLOCK_FORMAT.encode(wanted.gm === null ? { ...wanted.clock, whenLate: 'captain' } : wanted.clock),
      createdAt: service.now(),
      dueAt: service.now().getTime() + LOBBY_MS,
    },
    Array.from({ length: wanted.seats }, (_, seat) => ({ seat })),
  );
  await announce(tx, game.id, service.now(), { type: 'opened', thread: wanted.thread });
  return game;
}

export function inLobby<Value>(
  caller: Caller,
  where: { id: number; kind?: string },
  work: (tx: Transaction, game: GameRow) => Promise<Value>,
): Promise<Value> {
  return once(caller, async (tx) => {
    const game = await lockGame(tx, { ...where, serverId: caller.serverId });
    requireStatus(game, 'lobby');
    return work(tx, game);
  });
}

function freeSeats(game: GameRow): number[] {
  return game.seats.filter(({ lineup }) => lineup === null).map(({ seat }) => seat);
}

/** Changes a seat of a locked game, both as it is stored and as it was read. */
export function setSeat(tx: Transaction, game: GameRow, seat: number, data: Partial<Seat>): Promise<void> {
  Object.assign(game.seats[seat] as Seat, data);
  return updateSeat(tx, game.id, seat, data);
}

/** Seats someone in a locked game, and gives what they bring. */
async function takeSeat<Settings, Lineup>(
  tx: Transaction,
  { service, userId, userName }: Caller,
  { lobby }: Kind<Settings, Lineup>,
  game: GameRow,
  seat: number,
  { captain, bring }: Entrant<Settings, Lineup>,
): Promise<Lineup> {
  const present = game.seats.flatMap(({ lineup }) => (lineup === null ? [] : [lobby.lineup.decode(lineup)]));
  const settings = lobby.settings.decode(game.settings);
  const lineup = bring({ game, settings, seat, present });
  const wasFree = freeSeats(game).includes(seat);
  const name = (lobby.size && userName) || null;
  await setSeat(tx, game, seat, { ...(captain ? { captain } : { userId }), name, lineup: lobby.lineup.encode(lineup) });
  if (game.rated && captain && !lobby.isNeutral?.(settings, seat)) {
    game.rated = false;
    await updateGame(tx, game.id, { rated: false });
  }
  const bringing = ((!game.rated || captain) && lobby.brief?.(lineup)) || SECRET_FLEET;
  // One secret fleet in place of another is no news.
  if ((wasFree || bringing !== SECRET_FLEET) && (lobby.brief || game.forOthers))
    await announce(tx, game.id, service.now(), { type: 'joined', seat, bringing, free: freeSeats(game).length });
  return lineup;
}

type Kept = { seat: number; userId: string };

async function refuseRepeat(tx: Transaction, caller: Caller, kind: AnyKind, pair: Kept[]): Promise<void> {
  const [open] = await lobbiesSeating(tx, { serverId: caller.serverId, kind: kind.id }, pair);
  if (open === undefined) return;
  if (pair[0]?.userId !== caller.userId) throw new Refused('challenged', `Game ${open} is already open for those two.`);
  const advice = `You can withdraw it with ${kind.lobby.commands.leave}.`;
  throw new Refused('challenged', `They have yet to answer your challenge in game ${open}. ${advice}`);
}

/**
 * Opens a game where the caller is, with them in its first seat unless it is for others. If the computer has all the
 * rest, it starts at once.
 */
export async function openGame<Settings, Lineup>(
  caller: Caller,
  kind: Kind<Settings, Lineup>,
  wanted: NewGame<Settings, Lineup>,
): Promise<Opened<Lineup>> {
  const { seats, captains, forOthers, opponent, opposite = 1 } = wanted;
  const first = forOthers ? wanted.player : caller.userId;
  if (forOthers) await requireGm(caller);
  if (opponent !== undefined && opponent === first) {
    const mistake = forOthers ? 'The player and the opponent are the same' : 'You cannot challenge yourself';
    throw new Refused('opponent', `${mistake}. Name someone else, or leave the opponent out.`);
  }
  await requireFitPlace(caller);
  const kept = [first, opponent].flatMap((userId, nth) => (userId ? { seat: nth * opposite, userId } : []));
  return once(caller, async (tx) => {
    if (kept.length > 1) await refuseRepeat(tx, caller, kind, kept);
    const game = await openLobby(tx, caller, kind, wanted);
    const lineup = forOthers ? null : await takeSeat(tx, caller, kind, game, 0, wanted);
    for (const { seat, userId } of kept.slice(forOthers ? 0 : 1)) await setSeat(tx, game, seat, { userId });
    if (captains)
      for (let seat = seats - captains.count; seat < seats; seat++)
        await takeSeat(tx, caller, kind, game, seat, captains);
    const full = !kind.lobby.size && freeSeats(game).length === 0;
    if (full) await begin(tx, caller.service, kind, game);
    return { id: game.id, lineup, full };
  });
}

/** Starts a game, where the caller is, for people who have said what they bring. Each lineup is as stored. */
export async function startBetween(
  tx: Transaction,
  caller: Caller,
  kind: AnyKind,
  wanted: Omit<NewGame<unknown, unknown>, 'seats' | 'bring'>,
  players: { userId: string; lineup: string }[],
): Promise<number> {
  const game = await openLobby(tx, caller, kind, { ...wanted, seats: players.length });
  for (const [seat, player] of players.entries()) await setSeat(tx, game, seat, player);
  await begin(tx, caller.service, kind, game);
  return game.id;
}

export function noOpenSeat(game: GameRow, { lobby }: AnyKind): Refused {
  const taken = invitedSeats(game).length > 0 ? 'taken, or kept for someone invited' : 'taken';
  return new Refused('full', `Every seat in game ${game.id} is ${taken}. Open another with ${lobby.commands.open}.`);
}

/**
 * Takes a seat or, for someone who has one, changes what they bring. With `captain`, a player seats the computer.
 * With `switches`, they give up the seat that they have.
 */
export function joinGame<Settings, Lineup>(
  caller: Caller,
  kind: Kind<Settings, Lineup>,
  id: number,
  wanted: Entrant<Settings, Lineup> & { seat?: number; switches?: boolean },
): Promise<Seating<Lineup>> {
  const { commands, notFull, size } = kind.lobby;
  return inLobby(caller, { id, kind: kind.id }, async (tx, game) => {
    if (size && seatOf(game, caller.userId) === null) await ensureOpenSeat(tx, game, size);
    if (wanted.captain) requireSeat(game, caller.userId);
    const free = game.seats.filter(isOpenSeat).map(({ seat }) => seat);
    const held = wanted.captain ? null : seatOf(game, caller.userId);
    const seat = wanted.seat ?? held ?? free[0];
    if (seat === undefined) throw noOpenSeat(game, kind);
    if (held !== null && seat !== held && !wanted.switches)
      throw new Refused('seated', `You already have another seat. To change it, leave with ${commands.leave} first.`);
    if (seat !== held && !free.includes(seat))
      throw new Refused('seat-taken', 'That side is not free. Leave the side option out to take one that is.');
    if (!wanted.captain && held === null) requireInside(caller, game);
    if (held !== null && seat !== held) await freeSeat(tx, game, held, caller.service.now());
    if (!wanted.captain && freeSeats(game).includes(seat)) await requireRoom(tx, caller, 'join');
    const lineup = await takeSeat(tx, caller, kind, game, seat, wanted);
    const full = freeSeats(game).length === 0;
    if (full && !notFull) await begin(tx, caller.service, kind, game);
    return { id, seat, lineup, full };
  });
}

export function startGame(caller: Caller, kind: AnyKind, id: number): Promise<void> {
  const { notFull = () => 'starts once every seat is taken.' } = kind.lobby;
  return inLobby(caller, { id, kind: kind.id }, async (tx, game) => {
    if (!runsGame(caller, await isServerGm(tx, caller), game)) requireSeat(game, caller.userId);
    const { size } = kind.lobby;
    const free = freeSeats(game).length + (size ? size.least - game.seats.length : 0);
    if (free > 0) throw new Refused('not-full', `Game ${id} ${notFull(free)}`);
    await begin(tx, caller.service, kind, game);
  });
}

export async function freeSeat(
  tx: Transaction,
  game: GameRow,
  seat: number,
  now: Date,
  { closed = false, how }: Partial<NewsOf<'left'>> = {},
): Promise<void> {
  endAwayPause(game, now.getTime(), seat);
  await updateGame(tx, game.id, { pauses: game.pauses, ...(closed && { status: 'over', dueAt: null }) });
  await setSeat(tx, game, seat, { ...NO_LOAN, userId: null, captain: null, name: null, lineup: null, daysPaused: 0 });
  await announce(tx, game.id, now, { type: 'left', seat, closed, how });
}

/**
 * Gives up a seat of a locked game. Unless it was opened for others, that closes it if no player is left, or if it was
 * a challenge between two.
 */
export async function leaveLobby(tx: Transaction, game: GameRow, seat: number, now: Date): Promise<void> {
  const declines = invitedSeats(game).includes(seat);
  const others = game.seats.filter((other) => other.seat !== seat && other.captain === null);
  const isSpent = others.every(({ lineup }) => lineup === null) || (declines && others.length === 1);
  await freeSeat(tx, game, seat, now, { closed: isSpent && !game.forOthers, how: declines ? 'declined' : undefined });
}

export function requireInvited(game: GameInfo, userId: string): void {
  if (isInvited(game, userId)) return;
  const { open, leave } = game.module.lobby.commands;
  const advice = seatOf(game, userId) === null ? `Make your own with ${open}.` : `You can withdraw with ${leave}.`;
  throw new Refused('not-challenged', `Only the player who was challenged can answer. ${advice}`);
}

export function declineSeat(caller: Caller, where: { id: number; kind: string }): Promise<void> {
  const { service, userId } = caller;
  return inLobby(caller, where, (tx, game) => {
    requireInvited(infoOf(service, game), userId);
    return leaveLobby(tx, game, requireSeat(game, userId), service.now());
  });
}

export function leaveGame(caller: Caller, where: { id: number; kind?: string }): Promise<void> {
  return inLobby(caller, where, (tx, game) =>
    leaveLobby(tx, game, requireSeat(game, caller.userId), caller.service.now()),
  );
}

async function begin(tx: Transaction, service: Service, kind: AnyKind, game: GameRow): Promise<void> {
  const { lobby } = kind;
  const lineups = game.seats.map(({ lineup }) =>
    lineup === null && lobby.size ? lobby.size.nobody : lobby.lineup.decode(lineup),
  );
  const opening = lobby.opening(lobby.settings.decode(game.settings), lineups, secretHash(game.secret));
  const play = new LockedGame(tx, kind, game, service, opening);
  play.begin();
  await beginLoans(play);
  await play.save();
  await updateSeat(tx, game.id, 'all', { lineup: null });
}
