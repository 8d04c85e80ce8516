import { dropStandIn } from './absence/lending.ts';
import { hasStandIn, NO_LOAN } from './absence/loans.ts';
import { endAwayPause, wake } from './absence/pauses.ts';
import { isPart } from './children/child.ts';
import { type GameInfo, lockGame, parentOf, seatOf } from './game.ts';
import { playGame, playLocked } from './kinds.ts';
import { requireRoom } from './limits.ts';
import { Refused } from './refused.ts';
import { type Caller, type Service, transact } from './service.ts';
import { gamesHeldBy } from './store/games/search.ts';
import { writeLetter } from './store/outbox/letters.ts';
import { secretsSeen } from './store/people/onlookers.ts';
import { requireInside } from './threads.ts';
import type { LockedGame } from './turn/locked-game.ts';

/** Gives a seat a new owner, or the captain. The old owner's loan, pause and misses go with them. */
function reassign(play: LockedGame, seat: number, userId: string | null, vacant = false): void {
  endAwayPause(play.game, play.now.getTime(), seat);
  Object.assign(play.seat(seat), {
    ...NO_LOAN,
    misses: 0,
    name: null,
    userId,
    captain: userId ? null : 'veteran',
    vacant,
  });
  const { firstId } = play.seat(seat);
  play.seat(seat).abandoned = firstId !== null && firstId !== userId;
  play.restartClocks([seat]);
}

/** Opens a seat to a substitute, and the captain holds it until one comes. In a game of open size, it is forfeit. */
export function vacate(play: LockedGame, seat: number): void {
  const { lobby, rules } = play.kind;
  reassign(play, seat, null, !lobby.size);
  if (!lobby.size) play.tell({ type: 'seat', seat, change: 'vacant' });
  else if (rules.inPlay(play.state).includes(seat)) play.submit(lobby.size.forfeit(seat));
}

/** Gives a seat to a person, with the whole time for their go. */
function seatPlayer(play: LockedGame, seat: number, userId: string): void {
  reassign(play, seat, userId);
  play.tell({ type: 'seat', seat, change: 'substitute' });
}

/** A GM gives a seat to a person or, with none, to the captain, who may hold it `open`. Those who lose it are told. */
export async function replacePlayer(
  play: LockedGame,
  seat: number,
  userId: string | null,
  open: boolean,
): Promise<void> {
  const row = play.seat(seat);
  for (const loser of new Set([row.userId, row.ownerId]))
    if (loser !== null && loser !== userId) await writeLetter(play, loser, seat, 'replaced');
  if (userId !== null) seatPlayer(play, seat, userId);
  else if (open) vacate(play, seat);
  else reassign(play, seat, null);
}

/** Takes a seat from whoever plays it. A stand-in only borrowed it, so its owner keeps it. */
export async function unseat(play: LockedGame, seat: number): Promise<void> {
  if (hasStandIn(play.seat(seat))) await dropStandIn(play, seat);
  else vacate(play, seat);
}

/** The seat that someone holds, or has lent. They know its secrets, so they may not take another. */
export function stakeIn({ seats }: Pick<GameInfo, 'seats'>, userId: string): number | null {
  return seats.find((row) => row.userId === userId || row.ownerId === userId)?.seat ?? null;
}

export const hasStake = (game: Pick<GameInfo, 'seats'>, userId: string): boolean => stakeIn(game, userId) !== null;

/** A part has no seats of its own to give. */
export function requireOwnSeats({ service, game }: LockedGame): void {
  const parent = isPart(game) && parentOf(service, game);
  if (!parent) return;
  throw new Refused(
    'parent-seat',
    `Game ${game.id} is a ${parent.noun} of game ${parent.id}. Change the seat there, and the ${parent.noun} follows.`,
  );
}

export function vacantSeats({ seats }: Pick<GameInfo, 'seats'>): number[] {
  return seats.filter(({ vacant }) => vacant).map(({ seat }) => seat);
}

/** Takes over a seat that has been opened to a substitute. */
export function substitute(caller: Caller, id: number, wanted?: number): Promise<number> {
  return playGame(caller, id, async (play) => {
    const { game } = play;
    requireOwnSeats(play);
    if (hasStake(game, caller.userId)) {
      const held = seatOf(game, caller.userId) === null ? 'have lent a seat' : 'already have a seat';
      throw new Refused('seated', `You ${held} in game ${id}, so you cannot take another.`);
    }
    const open = vacantSeats(game).filter((each) => each === (wanted ?? each));
    const bars = await Promise.all(open.map((each) => secretsSeen(play.tx, game, each, caller.userId)));
    const seat = open[bars.indexOf(null)];
    const seen = seat === undefined && (await secretsSeen(play.tx, game, open[0], caller.userId));
    if (seen) throw new Refused('onlooker', `You have ${seen}, so you cannot take over this seat.`);
    if (seat === undefined) {
      const why = wanted === undefined ? `No seat in game ${id} is open` : `That seat in game ${id} is not open`;
      throw new Refused('no-vacancy', `${why} to a substitute. /game list shows the games that need one.`);
    }
    requireInside(caller, game);
    await requireRoom(play.tx, caller, 'join');
    seatPlayer(play, seat, caller.userId);
    wake(game, play.now.getTime());
    return seat;
  });
}

/** Opens every seat that someone held in a server which they have left. */
export async function releaseSeats(service: Service, serverId: string, userId: string): Promise<void> {
  // A part's seats follow its parent's.
  for (const id of await gamesHeldBy(service.db, serverId, userId)) {
    await transact(service, async (tx) => {
      const game = await lockGame(tx, { id });
      const seat = seatOf(game, userId);
      if (seat === null || game.status !== 'playing') return;
      await playLocked(tx, service, game, (play) => unseat(play, seat));
    });
  }
}
