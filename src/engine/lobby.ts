import type { Strength } from '../lib/seats.ts';
import { beginLoans } from './absence/lending.ts';
import { NO_LOAN } from './absence/loans.ts';
import { endAwayPause } from './absence/pauses.ts';
import type { Clock } from './clock/clock.ts';
import { CLOCK_FORMAT } from './clock/clock.ts';
import { type GameKind, type GameRow, LOBBY_MS, lockGame, requireSeat, requireStatus } from './game.ts';
import { requireRoom } from './limits.ts';
import { announce } from './outbox/news.ts';
import { type Caller, once, type Service } from './service.ts';
import type { Transaction } from './store/database.ts';
import { createGame, updateGame, updateSeat } from './store/games/rows.ts';
import { LockedGame } from './turn/locked-game.ts';

// A game before its start, which is the same for every kind.

export interface NewGame {
  kind: string;
  name: string;
  /** Encoded, in the kind's own format. */
  settings: string;
  clock: Clock;
  /** Its own GM, or null for none. By default, the server's GMs run it. */
  gm?: string | null;
  seats: number;
  /** Whether it may have a thread of its own. */
  thread: boolean;
}

export type Holder = { userId: string } | { captain: Strength };

/** Opens a game with empty seats, where the caller is. */
export async function openLobby(tx: Transaction, caller: Caller, wanted: NewGame): Promise<GameRow> {
  const { service, serverId, channelId, userId } = caller;
  await requireRoom(tx, caller, 'open');
  const game = await createGame(
    tx,
    {
      serverId,
      channelId,
      kind: wanted.kind,
      name: wanted.name,
      creatorId: userId,
      hasGm: wanted.gm !== null,
      gmId: wanted.gm,
      secret: service.newSecret(),
      settings: wanted.settings,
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

export function freeSeats(game: GameRow): number[] {
  return game.seats.filter(({ lineup }) => lineup === null).map(({ seat }) => seat);
}

/** Seats someone in a locked game with what they bring, and gives the game as it then is. */
export async function takeSeat(
  tx: Transaction,
  game: GameRow,
  seat: number,
  holder: Holder,
  lineup: string,
): Promise<GameRow> {
  const data = { ...holder, lineup };
  await updateSeat(tx, game.id, seat, data);
  return { ...game, seats: game.seats.map((row) => (row.seat === seat ? { ...row, ...data } : row)) };
}

/** Gives up a seat of a locked game. That closes it if nobody is left, or if it was kept for someone invited. */
export async function leaveLobby(tx: Transaction, game: GameRow, seat: number, now: Date): Promise<void> {
  const { id, seats } = game;
  endAwayPause(game, now.getTime(), seat);
  await updateGame(tx, id, { pauses: game.pauses });
  await updateSeat(tx, id, seat, { ...NO_LOAN, userId: null, lineup: null, daysPaused: 0 });
  const invited = seats.some(({ userId, lineup }) => userId !== null && lineup === null);
  const closed = invited || seats.every((other) => other.seat === seat || other.userId === null);
  if (closed) await updateGame(tx, id, { status: 'over', dueAt: null });
  await announce(tx, id, now, { type: 'left', seat, closed });
}

export function leaveGame(caller: Caller, where: { id: number; kind?: string }): Promise<void> {
  return inLobby(caller, where, (tx, game) =>
    leaveLobby(tx, game, requireSeat(game, caller.userId), caller.service.now()),
  );
}

/** Starts a locked game from its opening state. */
export async function begin<State, Input, Event, View>(
  tx: Transaction,
  service: Service,
  kind: GameKind<State, Input, Event, View>,
  game: GameRow,
  opening: State,
): Promise<void> {
  const play = new LockedGame(tx, kind, game, service.now(), opening);
  play.begin();
  await beginLoans(play);
  await play.save();
  await updateSeat(tx, game.id, 'all', { lineup: null });
}
