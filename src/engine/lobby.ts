import { secretHash } from '../lib/dice/secret.ts';
import type { Format } from '../lib/format.ts';
import type { Strength } from '../lib/seats.ts';
import { beginLoans } from './absence/lending.ts';
import { NO_LOAN } from './absence/loans.ts';
import { endAwayPause } from './absence/pauses.ts';
import type { Clock } from './clock/clock.ts';
import { CLOCK_FORMAT } from './clock/clock.ts';
import { type OpenSize, withOpenSeat } from './entries.ts';
import {
  type AnyKind,
  type GameKind,
  type GameRow,
  isOpenSeat,
  LOBBY_MS,
  lockGame,
  requireSeat,
  requireStatus,
  seatOf,
} from './game.ts';
import { isServerGm, runsGame } from './gm/rights.ts';
import { requireRoom } from './limits.ts';
import { announce } from './outbox/news.ts';
import { Refused } from './refused.ts';
import { type Caller, once, type Service } from './service.ts';
import type { Transaction } from './store/database.ts';
import { createGame, updateGame, updateSeat } from './store/games/rows.ts';
import { lobbiesSeating } from './store/games/search.ts';
import { requireFitPlace, requireInside } from './threads.ts';
import { LockedGame } from './turn/locked-game.ts';

// A game before its start, which is the same for every kind.

/** What a kind of game is opened with, what each seat brings, and the state that these make. */
export interface Lobby<State, Settings, Lineup> {
  settings: Format<Settings>;
  lineup: Format<Lineup>;
  /** `hash` is the public hash of the game's secret. */
  opening(settings: Settings, lineups: Lineup[], hash: string): State;
  /** The commands that open one, and that give up a seat. */
  commands: { open: string; leave: string };
  /** What everyone is told that a seat brings. Without this, a seat is taken with no post. */
  brief?(lineup: Lineup): string;
  /** Why it cannot start with seats open, following "Game 3". Without this, it starts as soon as it is full. */
  notFull?(free: number): string;
  /** For a game that has as many seats as it has entrants. */
  size?: OpenSize<Lineup>;
  /** Whether its GM may start it, as well as its players. */
  gmStarts?: true;
}

type Kind<Settings, Lineup> = GameKind<unknown, unknown, unknown, unknown, Settings, Lineup>;

/** Someone who wants a seat. */
export interface Entrant<Settings, Lineup> {
  /** By default, it is the caller. */
  captain?: Strength;
  /** Chooses what they bring, or refuses. `present` is what has been brought so far. */
  bring(lobby: { game: GameRow; settings: Settings; seat: number; present: Lineup[] }): Lineup;
}

export interface NewGame<Settings, Lineup> {
  name: string;
  settings: Settings;
  clock: Clock;
  /** Its own GM, or null for none. By default, the server's GMs run it. */
  gm?: string | null;
  seats: number;
  /** Whether it may have a thread of its own. */
  thread: boolean;
  /** What the caller brings to the first seat. */
  bring: Entrant<Settings, Lineup>['bring'];
  /** A user for whom the second seat is kept. */
  invited?: string;
  /** The computer takes this many of the last seats. */
  captains?: Entrant<Settings, Lineup> & { count: number };
}

export interface Seating<Lineup> {
  id: number;
  seat: number;
  lineup: Lineup;
  full: boolean;
}

async function openLobby<Settings, Lineup>(
  tx: Transaction,
  caller: Caller,
  kind: Kind<Settings, Lineup>,
  wanted: NewGame<Settings, Lineup>,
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

/** Seats someone in a locked game, and gives the game as it then is. */
async function takeSeat<Settings, Lineup>(
  tx: Transaction,
  { service, userId, userName }: Caller,
  { lobby }: Kind<Settings, Lineup>,
  game: GameRow,
  seat: number,
  { captain, bring }: Entrant<Settings, Lineup>,
): Promise<{ game: GameRow; lineup: Lineup }> {
  const present = game.seats.flatMap(({ lineup }) => (lineup === null ? [] : [lobby.lineup.decode(lineup)]));
  const lineup = bring({ game, settings: lobby.settings.decode(game.settings), seat, present });
  const data = {
    ...(captain ? { captain } : { userId }),
    name: (lobby.size && userName) || null,
    lineup: lobby.lineup.encode(lineup),
  };
  await updateSeat(tx, game.id, seat, data);
  const seated = { ...game, seats: game.seats.map((row) => (row.seat === seat ? { ...row, ...data } : row)) };
  if (lobby.brief) {
    const free = freeSeats(seated).length;
    await announce(tx, game.id, service.now(), { type: 'joined', seat, bringing: lobby.brief(lineup), free });
  }
  return { game: seated, lineup };
}

async function refuseRepeat(
  tx: Transaction,
  { serverId, userId }: Caller,
  kind: AnyKind,
  invited: string,
): Promise<void> {
  const seats = [userId, invited].map((userId, seat) => ({ seat, userId }));
  const [open] = await lobbiesSeating(tx, { serverId, kind: kind.id }, seats);
  if (open === undefined) return;
  const advice = `You can withdraw it with ${kind.lobby.commands.leave}.`;
  throw new Refused('challenged', `They have yet to answer your challenge in game ${open}. ${advice}`);
}

/** Opens a game where the caller is, with them in its first seat. If the computer has all the others, it starts at once. */
export async function openGame<Settings, Lineup>(
  caller: Caller,
  kind: Kind<Settings, Lineup>,
  wanted: NewGame<Settings, Lineup>,
): Promise<Seating<Lineup>> {
  const { seats, invited, captains } = wanted;
  await requireFitPlace(caller);
  return once(caller, async (tx) => {
    if (invited !== undefined) await refuseRepeat(tx, caller, kind, invited);
    let { game, lineup } = await takeSeat(tx, caller, kind, await openLobby(tx, caller, kind, wanted), 0, wanted);
    if (invited !== undefined) await updateSeat(tx, game.id, 1, { userId: invited });
    if (captains)
      for (let seat = seats - captains.count; seat < seats; seat++)
        ({ game } = await takeSeat(tx, caller, kind, game, seat, captains));
    const full = !kind.lobby.size && freeSeats(game).length === 0;
    if (full) await begin(tx, caller.service, kind, game);
    return { id: game.id, seat: 0, lineup, full };
  });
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
  return inLobby(caller, { id, kind: kind.id }, async (tx, locked) => {
    const lobby = size && seatOf(locked, caller.userId) === null ? await withOpenSeat(tx, locked, size) : locked;
    if (wanted.captain) requireSeat(lobby, caller.userId);
    const free = lobby.seats.filter(isOpenSeat).map(({ seat }) => seat);
    const held = wanted.captain ? null : seatOf(lobby, caller.userId);
    const seat = wanted.seat ?? held ?? free[0];
    if (seat === undefined)
      throw new Refused('full', `Every seat in game ${id} is taken. Open another with ${commands.open}.`);
    if (held !== null && seat !== held && !wanted.switches)
      throw new Refused('seated', `You already have another seat. To change it, leave with ${commands.leave} first.`);
    if (seat !== held && !free.includes(seat))
      throw new Refused('seat-taken', 'That side is not free. Leave the side option out to take one that is.');
    if (!wanted.captain && held === null) requireInside(caller, lobby);
    const left = held !== null && seat !== held ? await freeSeat(tx, lobby, held, caller.service.now(), false) : lobby;
    if (!wanted.captain && freeSeats(lobby).includes(seat)) await requireRoom(tx, caller, 'join');
    const { game, lineup } = await takeSeat(tx, caller, kind, left, seat, wanted);
    const full = freeSeats(game).length === 0;
    if (full && !notFull) await begin(tx, caller.service, kind, game);
    return { id, seat, lineup, full };
  });
}

export function startGame(caller: Caller, kind: AnyKind, id: number): Promise<void> {
  const { gmStarts, notFull = () => 'starts once every seat is taken.' } = kind.lobby;
  return inLobby(caller, { id, kind: kind.id }, async (tx, game) => {
    if (!(gmStarts && runsGame(caller, await isServerGm(tx, caller), game))) requireSeat(game, caller.userId);
    const { size } = kind.lobby;
    const free = freeSeats(game).length + (size ? size.least - game.seats.length : 0);
    if (free > 0) throw new Refused('not-full', `Game ${id} ${notFull(free)}`);
    await begin(tx, caller.service, kind, game);
  });
}

/** Gives the game as it then is. */
async function freeSeat(tx: Transaction, game: GameRow, seat: number, now: Date, closed: boolean): Promise<GameRow> {
  const { id, seats } = game;
  const free = { ...NO_LOAN, userId: null, name: null, lineup: null, daysPaused: 0 };
  endAwayPause(game, now.getTime(), seat);
  await updateGame(tx, id, { pauses: game.pauses, ...(closed && { status: 'over', dueAt: null }) });
  await updateSeat(tx, id, seat, free);
  await announce(tx, id, now, { type: 'left', seat, closed });
  return { ...game, seats: seats.map((row) => (row.seat === seat ? { ...row, ...free } : row)) };
}

/** Gives up a seat of a locked game. That closes it if nobody is left, or if it was kept for someone invited. */
export async function leaveLobby(tx: Transaction, game: GameRow, seat: number, now: Date): Promise<void> {
  const { seats } = game;
  const invited = seats.some(({ userId, lineup }) => userId !== null && lineup === null);
  await freeSeat(tx, game, seat, now, invited || seats.every((other) => other.seat === seat || other.userId === null));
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
