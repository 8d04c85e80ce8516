import { DAY_MS } from '../clock/clock.ts';
import { type GameRow, kindOf, lockGame } from '../game.ts';
import { playLocked } from '../kinds.ts';
import { Refused } from '../refused.ts';
import { type Caller, once } from '../service.ts';
import type { Transaction } from '../store/database.ts';
import { type Seat, updateGame, updateSeat } from '../store/games/rows.ts';
import { type GameGroup, gamesInvolving } from '../store/games/search.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { barToStandIn, changeLoan, dropStandIn } from './lending.ts';
import { loanOf, NO_LOAN, ownerOf } from './loans.ts';
import { awayPause, endAwayPause, hasRunOut, PAUSE_DAYS, pauseAway, pausesOf, standstill } from './pauses.ts';

export const LONGEST_AWAY_DAYS = 60;

export type Outcome =
  /** `outlasted` says that another pause will hold the game for longer, and `runsOn` that only its children will wait. */
  | { type: 'paused'; until: number; daysLeft: number; outlasted: boolean; runsOn: boolean }
  | { type: 'too-long'; most: number }
  | { type: 'lent'; until: number; toCaptain: boolean }
  /** `bar` says why the stand-in who was named cannot have the seat, which stays as it was. */
  | { type: 'barred'; bar: string }
  /** `daysLeft` is given if a pause has ended. */
  | { type: 'back'; daysLeft: number | null }
  | { type: 'borrowed' | 'handed-back' };

/** What was done in one game. */
export interface Arrangement {
  gameId: number;
  started: boolean;
  outcome: Outcome;
}

/** The caller's seat in a locked game. A game in its lobby has no `play`: its records wait for the start. */
interface Place {
  tx: Transaction;
  game: GameRow;
  row: Seat;
  now: number;
  play: LockedGame | null;
}
type Work = (place: Place) => Outcome | null | Promise<Outcome | null>;

async function inLobby(place: Place, work: Work): Promise<Outcome | null> {
  const outcome = await work(place);
  const { tx, game } = place;
  const { gameId, seat, ownerId, standInId, returnAt, daysPaused } = place.row;
  await updateGame(tx, gameId, { pauses: game.pauses });
  await updateSeat(tx, gameId, seat, { ownerId, standInId, returnAt, daysPaused });
  return outcome;
}

/** Runs `work` at each seat that the caller holds, has lent or has been lent, in the server's open games that fit. */
function atMySeats(caller: Caller, which: GameGroup, work: Work): Promise<Arrangement[]> {
  const { serverId, service, userId } = caller;
  return once(caller, async (tx) => {
    const now = service.now().getTime();
    const done: Arrangement[] = [];
    for (const id of await gamesInvolving(tx, serverId, userId, which)) {
      const game = await lockGame(tx, { id });
      const row =
        game.seats.find((seat) => ownerOf(seat) === userId) ??
        game.seats.find((seat) => [seat.userId, seat.standInId].includes(userId));
      if (!row || game.status === 'over') continue;
      const started = game.status === 'playing';
      const outcome = await (started
        ? playLocked(tx, service, game, (play) => work({ tx, game: play.game, row: play.seat(row.seat), now, play }))
        : inLobby({ tx, game, row, now, play: null }, work));
      if (outcome) done.push({ gameId: id, started, outcome });
    }
    return done;
  });
}

/** The same, for what only the owner of a side that is still in the game can do. */
function asOwner(caller: Caller, which: GameGroup, work: Work): Promise<Arrangement[]> {
  return atMySeats(caller, which, (place) => {
    const { play, row } = place;
    if (play && !play.kind.rules.inPlay(play.state).includes(row.seat)) return null;
    return ownerOf(row) === caller.userId ? work(place) : { type: 'borrowed' };
  });
}

export function pauseMyGames(caller: Caller, days: number): Promise<Arrangement[]> {
  return asOwner(caller, 'all', ({ game, row, now }) => {
    const answer = pauseAway(game, now, row.seat, days);
    if ('most' in answer) return { type: 'too-long', ...answer };
    const longest = standstill(pausesOf(game), now);
    const runsOn = kindOf(caller.service, game).timer !== undefined;
    const outlasted = longest !== undefined && !hasRunOut(longest, answer.until);
    return { type: 'paused', ...answer, daysLeft: PAUSE_DAYS - row.daysPaused, outlasted, runsOn };
  });
}

/** Lends the caller's seats to a stand-in or the captain, in place of any loan that they have. */
export function lendMySeats(caller: Caller, days: number, standIn?: string): Promise<Arrangement[]> {
  if (standIn === caller.userId)
    throw new Refused('stand-in', 'You cannot stand in for yourself. Name someone else, or nobody for the captain.');
  // A part's seats follow its parent's.
  return asOwner(caller, 'standalone', async ({ tx, game, row, now, play }) => {
    const bar = standIn === undefined ? null : await barToStandIn(tx, game, row.seat, standIn);
    if (bar) return { type: 'barred', bar };
    const loan = { ownerId: caller.userId, standInId: standIn ?? null, returnAt: now + days * DAY_MS };
    if (play) await changeLoan(play, row.seat, loan);
    else Object.assign(row, loan);
    return { type: 'lent', until: loan.returnAt, toCaptain: loan.standInId === null };
  });
}

/** Ends the caller's own pauses and loans. A stand-in can use it to hand seats back. */
export function endAbsence(caller: Caller): Promise<Arrangement[]> {
  return atMySeats(caller, 'withAbsence', async ({ game, row, now, play }) => {
    const loan = loanOf(row);
    if (ownerOf(row) !== caller.userId) {
      if (!loan) return null;
      if (play) await dropStandIn(play, row.seat);
      else row.standInId = null;
      return { type: 'handed-back' };
    }
    const paused = awayPause(game, row.seat) !== undefined;
    endAwayPause(game, now, row.seat);
    if (loan && play) await changeLoan(play, row.seat, null);
    else if (loan) Object.assign(row, NO_LOAN);
    return loan || paused ? { type: 'back', daysLeft: paused ? PAUSE_DAYS - row.daysPaused : null } : null;
  });
}
