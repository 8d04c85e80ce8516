import { yieldToOthers } from '../../lib/work-queue.ts';
import { changeLoan } from '../absence/lending.ts';
import { hasStandIn } from '../absence/loans.ts';
import { addPause } from '../absence/pauses.ts';
import { isPart } from '../children/child.ts';
import { reportOutcome } from '../children/report.ts';
import { isPlayedByHand, lockGame } from '../game.ts';
import { playLocked } from '../kinds.ts';
import { announce } from '../outbox/news.ts';
import { unseat } from '../seats.ts';
import { type Service, transact } from '../service.ts';
import { type Seat, updateGame } from '../store/games/rows.ts';
import { dueGames } from '../store/games/search.ts';
import { writeLetter } from '../store/outbox/letters.ts';
import { ONE_SHARD } from '../store/shards.ts';
import { cover } from '../turn/captains.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { clockOf, MINUTE_MS, pastWeekend } from './clock.ts';
import { tendTimer } from './timer.ts';

/** A game is paused once every player has missed this many deadlines in a row. */
const IDLE_MISSES = 2;
const GAMES_AT_ONCE = 100;
const RETRY_MS = 10 * MINUTE_MS;

/** Gives each awaited seat of `seats` what it has drafted, then its standing orders, then the captain's. */
export async function coverFor(play: LockedGame, seats: number[]): Promise<void> {
  const { kind, game } = play;
  const { step } = game;
  for (const seat of seats) {
    if (game.step === step && kind.rules.awaited(play.state).includes(seat)) await cover(play, seat);
  }
}

async function waitForGm(play: LockedGame, late: Seat[]): Promise<void> {
  const [first] = late;
  const wasWaiting = play.game.seats.some(({ awaited, overdue }) => awaited && overdue);
  if (first && !wasWaiting) await writeLetter(play, play.game.gmId, first.seat, 'overdue');
  for (const row of late) Object.assign(row, { overdue: true, remindAt: null });
  play.tell({ type: 'overdue', seats: late.map(({ seat }) => seat) });
}

async function dealWithLate(play: LockedGame, late: Seat[]): Promise<void> {
  const clock = clockOf(play.game);
  if (clock.whenLate === 'gm') return waitForGm(play, late);
  for (const row of late) row.misses++;
  // A part goes on, since its parent waits for it, and its seats are the parent's to give.
  const standsAlone = !isPart(play.game);
  if (standsAlone && play.players().every(({ misses }) => misses >= Math.min(IDLE_MISSES, clock.misses)))
    return addPause(play.game, { by: 'idle' });
  for (const row of late) play.tell({ type: 'late', seat: row.seat, misses: row.misses, standIn: hasStandIn(row) });
  const seats = late.map(({ seat }) => seat);
  await coverFor(play, seats);
  play.restartClocks(seats);
  if (!standsAlone || play.kind.rules.isOver(play.state)) return;
  for (const row of late.filter(({ misses }) => misses >= clock.misses)) {
    await writeLetter(play, row.userId, row.seat, hasStandIn(row) ? 'relieved' : 'missed');
    await unseat(play, row.seat);
  }
}

/** Deals with the earliest of what is due, so that a miss counts against whoever had the seat at the time. */
async function tendPlay(play: LockedGame): Promise<void> {
  const { game } = play;
  const now = play.now.getTime();
  const timed = game.seats.filter((row) => row.awaited && isPlayedByHand(row) && !row.overdue);
  for (const row of timed) row.dueAt &&= pastWeekend(clockOf(game), row.dueAt);
  const firstReturn = Math.min(now, ...game.seats.flatMap(({ returnAt }) => returnAt ?? []));
  const late = timed.filter(({ dueAt }) => dueAt !== null && dueAt <= firstReturn);
  if (late.length > 0) await dealWithLate(play, late);
  for (const { seat, returnAt } of game.seats) if (returnAt === firstReturn) await changeLoan(play, seat, null);
  await tendTimer(play);
}

async function tend(service: Service, id: number): Promise<void> {
  if (await reportOutcome(service, id)) return;
  return transact(service, async (tx) => {
    const game = await lockGame(tx, { id });
    // A commit may have come first.
    if (game.dueAt === null || game.dueAt > service.now().getTime()) return;
    if (game.status === 'playing') return playLocked(tx, service, game, tendPlay);
    // A child that has only just ended keeps its job for the next round.
    if (game.parentId !== null) return;
    await updateGame(tx, id, { status: 'over', dueAt: null });
    if (game.status === 'lobby') await announce(tx, id, service.now(), { type: 'expired' });
  });
}

/** Deals with what has fallen due, a game at a time, and says whether there may be more. A game that fails is tried later. */
export async function tendDueGames(service: Service, failed: (error: unknown, game: number) => void): Promise<boolean> {
  const now = service.now().getTime();
  // Only a process that can hear a game's players may find them late.
  const due = await dueGames(service.db, service.shards ?? ONE_SHARD, now, GAMES_AT_ONCE);
  for (const id of due) {
    await tend(service, id).catch(async (error: unknown) => {
      failed(error, id);
      await updateGame(service.db, id, { dueAt: now + RETRY_MS });
    });
    await yieldToOthers();
  }
  return due.length > 0;
}
