// A game of open size gains a seat for each entrant, and its players go by their own names.
import { type AnyKind, type GameRow, isOpenSeat, lockGame, requireStatus } from './game.ts';
import { playLocked } from './kinds.ts';
import { requireRoom } from './limits.ts';
import { Refused } from './refused.ts';
import { stakeIn } from './seats.ts';
import { type Caller, once } from './service.ts';
import type { Transaction } from './store/database.ts';
import { addSeat } from './store/games/rows.ts';
import { requireInside } from './threads.ts';

export interface OpenSize<Lineup> {
  least: number;
  most: number;
  /** What a seat brings that is empty at the start. */
  nobody: Lineup;
  /** The input that seats someone after the start. The rules may refuse it. */
  late(seat: number, lineup: Lineup): unknown;
  /** The input for a seat that has lost its holder. It is never given to anyone else. */
  forfeit(seat: number): unknown;
}

/** Adds a seat to a locked game, if none is open. */
export async function ensureOpenSeat(tx: Transaction, game: GameRow, { most }: { most: number }): Promise<void> {
  if (game.seats.some(isOpenSeat)) return;
  if (game.seats.length >= most) throw new Refused('full', `Game ${game.id} has ${most} players, which is the most.`);
  game.seats.push(await addSeat(tx, game.id, game.seats.length));
}

/** Enters the caller in a game that has started. Someone who has a seat there enters by it. */
export function enterLate<Lineup>(
  caller: Caller,
  kind: Pick<AnyKind, 'id'>,
  size: OpenSize<Lineup>,
  id: number,
  lineup: Lineup,
): Promise<void> {
  const { service, serverId, userId, userName: name = null } = caller;
  return once(caller, async (tx) => {
    const game = await lockGame(tx, { id, serverId, kind: kind.id });
    requireStatus(game, 'playing');
    const held = stakeIn(game, userId);
    if (held !== null) return playLocked(tx, service, game, (play) => void play.submit(size.late(held, lineup)));
    requireInside(caller, game);
    await requireRoom(tx, caller, 'join');
    await ensureOpenSeat(tx, game, size);
    await playLocked(tx, service, game, (play) => {
      const row = play.seat(play.game.seats.findIndex(isOpenSeat));
      Object.assign(row, { userId, name });
      play.submit(size.late(row.seat, lineup));
    });
  });
}
