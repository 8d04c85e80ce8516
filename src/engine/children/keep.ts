import { isDeepStrictEqual } from 'node:util';
import { secretHash } from '../../lib/dice/secret.ts';
import { phrasebook } from '../../lib/phrase.ts';
import { NO_LOAN, ownerOf } from '../absence/loans.ts';
import { addPause, awayPause, endAwayPause } from '../absence/pauses.ts';
import { CLOCK_FORMAT } from '../clock/clock.ts';
import { overrule } from '../club/rework.ts';
import { kindOf, lockGame } from '../game.ts';
import type { NewsOf } from '../outbox/news.ts';
import { unlessRefused } from '../refused.ts';
import { liveChildren } from '../store/games/children.ts';
import { createGame, type Seat, updateGame } from '../store/games/rows.ts';
import { isUnattended } from '../turn/captains.ts';
import type { LockedGame } from '../turn/locked-game.ts';
import { type AnyChildren, type Child, wantedBy } from './child.ts';

// All of this runs in the parent's transaction, so a parent is always locked before its children.

type Holder = Pick<Seat, 'userId' | 'ownerId' | 'captain' | 'vacant'>;

/** One change opens no more ordinary games than this, or reseats one, which may then play. The timekeeper does the rest. */
const MOST_OPENED = 4;

const CAPTAIN = { ...NO_LOAN, userId: null, captain: 'veteran', vacant: false };

const phrase = phrasebook('child', { overruled: (parent: number) => `Its result was changed in game ${parent}` });

const holderIn = ({ userId, ownerId, captain, vacant }: Holder): Holder => ({ userId, ownerId, captain, vacant });

/** Who should hold each seat of a child. Only a part goes on following its parent once it has seats of its own. */
function holdersOf(parent: LockedGame, { seats, isPart }: Child, own: Seat[] = []): Holder[] {
  return seats.map(({ parentSeat, byCaptain }, seat) =>
    holderIn(byCaptain ? CAPTAIN : (!isPart && own[seat]) || parent.seat(parentSeat)),
  );
}

async function open(parent: LockedGame, children: AnyChildren, child: Child): Promise<void> {
  const { tx, game } = parent;
  const { kind, name, settings, clock, state, sideNames, rated } = children.opening(parent.state, child.key, game);
  const seats = child.seats.map(({ parentSeat, byCaptain }, seat) => {
    const held = byCaptain ? CAPTAIN : parent.seat(parentSeat);
    // A part follows its parent's loans. Any other child is given a copy, which it ends by itself.
    const tie = child.isPart
      ? { parentSeat, name: sideNames?.[seat] }
      : { standInId: held.standInId, returnAt: held.returnAt };
    return { seat, ...holderIn(held), ...tie };
  });
  const row = {
    kind,
    name,
    rated,
    settings: kindOf(parent.service, { kind }).lobby.settings.encode(settings),
    serverId: game.serverId,
    channelId: game.channelId,
    inPrivateThread: game.inPrivateThread,
    hasGm: game.hasGm,
    gmId: game.gmId,
    // Fixed by the parent's secret, of which it tells nothing.
    secret: secretHash(`${children.noun} ${child.key} of ${game.secret}`),
    clock: CLOCK_FORMAT.encode(clock),
    parentId: game.id,
    parentKind: game.kind,
    childKey: child.key,
    createdAt: parent.now,
  };
  const play = await parent.child(await createGame(tx, row, seats), state);
  // The one post of a game between captains goes among its parent's own.
  if (isUnattended(play)) play.game.channelId = game.threadId ?? game.channelId;
  else play.tell({ type: 'opened', thread: game.threadId !== null });
  // Someone who has paused the parent is away from its new children too.
  for (const [seat, { parentSeat }] of child.seats.entries()) {
    const pause = play.seat(seat).userId !== null && awayPause(game, parentSeat);
    if (pause) addPause(play.game, { ...pause, seat });
  }
  play.begin();
  await play.save();
}

function changeOf(was: Holder, { userId, ownerId, captain, vacant }: Holder): NewsOf<'seat'>['change'] {
  if (captain !== null) return vacant ? 'vacant' : 'captain';
  if (ownerId !== null) return 'stand-in';
  return was.ownerId === userId ? 'back' : 'substitute';
}

function reseat(play: LockedGame, holders: Holder[]): void {
  for (const [seat, holder] of holders.entries()) {
    const was = holderIn(play.seat(seat));
    const hasNewOwner = ownerOf(was) !== ownerOf(holder);
    Object.assign(play.seat(seat), hasNewOwner && NO_LOAN, holder);
    if (hasNewOwner) endAwayPause(play.game, play.now.getTime(), seat);
    if (was.userId === holder.userId && was.captain === holder.captain && was.vacant === holder.vacant) continue;
    // A loan leaves the clock as it is.
    if (hasNewOwner) {
      play.seat(seat).misses = 0;
      play.restartClocks([seat]);
    }
    play.tell({ type: 'seat', seat, change: changeOf(was, holder) });
  }
}

/** Ends it as a ruling would, so that its record is whole. */
function callOff(play: LockedGame, { winner, why, reason, isVoid }: ReturnType<AnyChildren['calledOff']>): void {
  const made = play.kind.umpire.rule(play.view('all'), { type: 'end', winner }, []);
  const { input, told, detail } = unlessRefused(made);
  if (isVoid) play.game.rated = false;
  play.tell({ type: 'called-off', why });
  play.submit(input, { deed: { type: 'ruling', told, detail }, reason, secret: false, by: 'gm' });
}

/** Brings a game's children into line with it, after a change that had these events. Each key is opened only once. */
export async function keepChildren(parent: LockedGame, events: unknown[]): Promise<void> {
  const { tx } = parent;
  const { children } = parent.kind;
  if (!children) return;
  const unopened = new Map(wantedBy(parent).map((child) => [child.key, child]));
  const overruled = children.overruled?.(events) ?? [];
  for (const { id, childKey } of overruled.length > 0 ? await liveChildren(tx, parent.game.id, overruled) : [])
    if (overruled.includes(childKey)) await overrule(tx, id, phrase('overruled', parent.game.id), parent.now);
  let room = MOST_OPENED;
  let isBehind = false;
  const hasRoom = ({ isPart }: Child, needed: number): boolean => {
    if (isPart) return true;
    if (room < needed) isBehind = true;
    else room -= needed;
    return !isBehind;
  };
  const change = async (id: number, work: (play: LockedGame) => void): Promise<void> => {
    const game = await lockGame(tx, { id });
    // It may have ended since it was read.
    if (game.status !== 'playing') return;
    const play = await parent.child(game);
    work(play);
    await play.save();
  };
  for (const { id, childKey: key, status, dueAt, seats } of await liveChildren(tx, parent.game.id, [
    ...unopened.keys(),
  ])) {
    const child = unopened.get(key);
    unopened.delete(key);
    if (!child) {
      const ending = children.calledOff(key, events);
      await change(id, (play) => callOff(play, ending));
      if (ending.isVoid) await overrule(tx, id, ending.reason, parent.now);
    } else if (
      status === 'playing' &&
      !isDeepStrictEqual(seats.map(holderIn), holdersOf(parent, child, seats)) &&
      hasRoom(child, MOST_OPENED)
    )
      await change(id, (play) => reseat(play, holdersOf(parent, child, play.game.seats)));
    // Its outcome is still owed, but the clocks were stopped while the bot was out of the server.
    else if (status === 'over' && dueAt === null) await updateGame(tx, id, { dueAt: parent.now.getTime() });
  }
  for (const child of unopened.values()) if (hasRoom(child, 1)) await open(parent, children, child);
  if (isBehind) await updateGame(tx, parent.game.id, { dueAt: parent.now.getTime() });
}
