import { yieldToOthers } from '../../lib/work-queue.ts';
import { dropStandIn } from '../absence/lending.ts';
import { NO_LOAN, ownerOf } from '../absence/loans.ts';
import { endAwayPause } from '../absence/pauses.ts';
import { lockGame } from '../game.ts';
import { playLocked } from '../kinds.ts';
import { leaveLobby, setSeat } from '../lobby.ts';
import { vacate } from '../seats.ts';
import { type Caller, once, transact } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import { gamesStakedBy } from '../store/games/search.ts';
import { TABLES } from '../store/people/holdings.ts';
import { forgetMentions } from '../store/people/mentions.ts';
import { stopClocksIfRemoved } from '../store/people/servers.ts';
import type { LockedGame } from '../turn/locked-game.ts';

const NOBODY = { ...NO_LOAN, userId: null, lineup: null };

/** All that is stored about the caller, in every server. */
export async function myData({ service, userId }: Caller): Promise<Record<string, unknown>> {
  const data: Record<string, unknown> = { userId, exportedAt: service.now() };
  for (const shown of Object.values(TABLES).flatMap((table) => [table.shown, table.alsoShown]))
    if (shown) data[shown[0]] = await shown[1](service.db, userId, service);
  return data;
}

async function leavePlay(play: LockedGame, seat: number, userId: string): Promise<void> {
  const row = play.seat(seat);
  // The seat and its plans are the owner's. A part's seat follows its parent's, which is left next.
  if (ownerOf(row) !== userId) return dropStandIn(play, seat);
  endAwayPause(play.game, play.now.getTime(), seat);
  // A stand-in keeps a seat whose owner has gone.
  if (row.userId !== userId) return void Object.assign(row, NO_LOAN);
  play.keepDraft(seat, null);
  if (play.kind.rules.inPlay(play.state).includes(seat)) vacate(play, seat);
  else Object.assign(row, NOBODY);
}

async function leaveGame(tx: Transaction, { service, userId }: Caller, id: number): Promise<void> {
  const game = await lockGame(tx, { id });
  const row = game.seats.find((seat) => [seat.userId, seat.ownerId].includes(userId));
  if (!row) return;
  const { seat } = row;
  if (ownerOf(row) === userId && row.name !== null && row.parentSeat === null)
    await setSeat(tx, game, seat, { name: null });
  if (game.status === 'lobby') return leaveLobby(tx, game, seat, service.now());
  if (game.status === 'playing') {
    await playLocked(tx, service, game, (play) => leavePlay(play, seat, userId));
    return stopClocksIfRemoved(tx, game.serverId);
  }
  const other = [row.userId, row.ownerId].find((each) => each !== null && each !== userId) ?? null;
  await setSeat(tx, game, seat, { ...NOBODY, userId: other });
}

/** Deletes all that is stored about the caller, in every server. If it is cut short, asking again finishes it. */
export async function forgetMe(caller: Caller): Promise<void> {
  const { service, userId } = caller;
  const games = await once(caller, async (tx) => {
    for (const table of Object.values(TABLES)) await table.forgetUser?.(tx, userId);
    // Children come before their parent, which would otherwise take the seat and leave its drafts.
    return gamesStakedBy(tx, userId);
  });
  // A game at a time, since the captain may play on in each, and others must not wait for it all.
  for (const gameId of games) {
    await transact(service, (tx) => leaveGame(tx, caller, gameId));
    await yieldToOthers();
  }
  await forgetMentions(service, userId);
}
