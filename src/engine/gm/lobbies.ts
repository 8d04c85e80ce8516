import { type GameRow, isOpenSeat, kindOf, readGame, requireStatus } from '../game.ts';
import { freeSeat, inLobby } from '../lobby.ts';
import { announce } from '../outbox/news.ts';
import { Refused } from '../refused.ts';
import { stakeIn } from '../seats.ts';
import type { Caller } from '../service.ts';
import { updateGame } from '../store/games/rows.ts';
import { requireGmOf } from './rights.ts';

// What a GM can do to a game before its start.

function seatMeant(game: GameRow, whose: { seat: number } | { userId: string }): number {
  const seat = 'seat' in whose ? whose.seat : stakeIn(game, whose.userId);
  if (seat === null) throw new Refused('no-seat', `They have no seat in game ${game.id}.`);
  const row = game.seats[seat];
  if (!row) throw new Refused('no-seat', `Game ${game.id} has no such side.`);
  if (isOpenSeat(row)) throw new Refused('no-change', 'That seat is free already.');
  return seat;
}

/** Opens a seat to anyone, whether a player holds it, someone invited or the computer. Gives who had it. */
export function clearSeat(caller: Caller, id: number, whose: Parameters<typeof seatMeant>[1]): Promise<string | null> {
  return inLobby(caller, { id }, async (tx, game) => {
    await requireGmOf(tx, caller, game);
    const { lobby } = kindOf(caller.service, game);
    if (lobby.size && 'seat' in whose) throw new Refused('no-seat', `Game ${id} has no sides. Name the player.`);
    const seat = seatMeant(game, whose);
    if (lobby.isNeutral?.(lobby.settings.decode(game.settings), seat))
      throw new Refused('neutral', "That seat is the scenario's own, and only the computer can play it.");
    const holder = game.seats[seat]?.userId ?? null;
    await freeSeat(tx, game, seat, caller.service.now(), { how: 'freed' });
    return holder;
  });
}

export function closeLobby(caller: Caller, id: number): Promise<void> {
  return inLobby(caller, { id }, async (tx, game) => {
    await requireGmOf(tx, caller, game);
    await updateGame(tx, id, { status: 'over', dueAt: null });
    await announce(tx, id, caller.service.now(), { type: 'expired', byGm: true });
  });
}

/** So that nobody is asked to confirm what they may not do. */
export async function requireClosable(caller: Caller, id: number): Promise<void> {
  const game = await readGame(caller, id);
  requireStatus(game, 'lobby');
  await requireGmOf(caller.service.db, caller, game);
}
