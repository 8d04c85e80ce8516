import { counted } from '../../rules/battle/wording.ts';
import { lockGame, seatOf } from '../game.ts';
import type { Prisma } from '../generated/client.ts';
import { isOnlooker } from '../gm/onlookers.ts';
import { playLocked } from '../kinds.ts';
import { type Play, resume } from '../play.ts';
import { Refused } from '../refused.ts';
import { hasStake, seatPlayer } from '../seats.ts';
import { type Caller, once } from '../service.ts';
import { DAY_MS } from './clock.ts';
import { pause } from './pauses.ts';

/** The days for which one seat may pause one game without asking, in all. */
export const PAUSE_DAYS = 14;
export const LONGEST_AWAY_DAYS = 60;

/** What was done in one game. */
export interface Arrangement {
  gameId: number;
  outcome: string;
}

/** Runs `work` on each game under way in the caller's server that has such a seat. */
function inMyGames(
  caller: Caller,
  seat: Prisma.SeatWhereInput,
  work: (play: Play) => string | null | Promise<string | null>,
): Promise<Arrangement[]> {
  const { serverId, service } = caller;
  return once(caller, async (tx) => {
    const where = { serverId, status: 'playing', seats: { some: seat } };
    const done: Arrangement[] = [];
    for (const { id } of await tx.game.findMany({ where, select: { id: true }, orderBy: { id: 'asc' } })) {
      const game = await lockGame(tx, { id });
      const outcome = game.status === 'playing' ? await playLocked(tx, service, game, work) : null;
      if (outcome) done.push({ gameId: id, outcome });
    }
    return done;
  });
}

function atMySeats(
  caller: Caller,
  work: (play: Play, seat: number) => string | Promise<string | null>,
): Promise<Arrangement[]> {
  return inMyGames(caller, { userId: caller.userId }, (play) => {
    const seat = seatOf(play.game, caller.userId);
    return seat !== null && play.kind.rules.inPlay(play.state).includes(seat) ? work(play, seat) : null;
  });
}

export function pauseMyGames(caller: Caller, days: number): Promise<Arrangement[]> {
  return atMySeats(caller, (play, seat) => {
    const row = play.seat(seat);
    const left = PAUSE_DAYS - row.daysPaused;
    if (play.game.pause === 'gm') return 'the GM has paused it already';
    if (days > left) return `not paused: you have ${counted(left, 'day')} left here. Ask the others with /game pause`;
    row.daysPaused += days;
    row.returnAt ??= play.now.getTime() + days * DAY_MS;
    pause(play, 'away', play.now.getTime() + days * DAY_MS, seat);
    return `paused, leaving you ${counted(left - days, 'day')}`;
  });
}

/** Lends the caller's seats to a stand-in or, with none or where the stand-in already plays, to the captain. */
export function lendMySeats(caller: Caller, days: number, standIn?: string): Promise<Arrangement[]> {
  if (standIn === caller.userId)
    throw new Refused('stand-in', 'You cannot stand in for yourself. Name someone else, or nobody for the captain.');
  return atMySeats(caller, async (play, seat) => {
    // A battle's seats follow its campaign's.
    if (play.game.warId !== null) return null;
    const row = play.seat(seat);
    const ownerId = row.ownerId ?? caller.userId;
    const knows = standIn !== undefined && (await isOnlooker(play.tx, play.game.id, standIn));
    const able = standIn !== undefined && !knows && !hasStake(play.game, standIn);
    if (able) seatPlayer(play, seat, standIn, 'stand-in');
    else {
      row.captain = 'veteran';
      play.tell({ type: 'seat', seat, change: 'captain' });
    }
    Object.assign(row, { ownerId, returnAt: play.now.getTime() + days * DAY_MS });
    if (able) return 'your stand-in has the seat';
    if (knows) return 'the captain has the seat, as your stand-in has seen its secrets as GM';
    return standIn ? 'the captain has the seat, as your stand-in already plays here' : 'the captain has the seat';
  });
}

/** Returns a lent seat to its owner, and ends a pause once nobody who asked for it is still away. */
export function comeBack(play: Play, seat: number): void {
  const row = play.seat(seat);
  row.returnAt = null;
  if (row.ownerId !== null) seatPlayer(play, seat, row.ownerId, 'back');
  const stillAway = play.game.seats.some(({ returnAt, ownerId }) => returnAt !== null && ownerId === null);
  if (play.game.pause === 'away' && !stillAway) resume(play);
}

/** Ends the caller's absence. A stand-in can use it to hand seats back. */
export function endAbsence(caller: Caller): Promise<Arrangement[]> {
  const { userId } = caller;
  return inMyGames(caller, { returnAt: { not: null }, OR: [{ userId }, { ownerId: userId }] }, (play) => {
    const row = play.game.seats.find((seat) => seat.returnAt !== null && [seat.userId, seat.ownerId].includes(userId));
    if (!row) return null;
    const outcome = (row.ownerId ?? userId) === userId ? 'you are back' : 'you have handed the seat back';
    comeBack(play, row.seat);
    return outcome;
  });
}
