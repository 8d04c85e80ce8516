import { isDeepStrictEqual } from 'node:util';
import { ownerOf } from '../../../engine/absence/loans.ts';
import { addPause, awayPause, endAwayPause } from '../../../engine/absence/pauses.ts';
import { CLOCK_FORMAT, clockOf } from '../../../engine/clock/clock.ts';
import type { AnyKind } from '../../../engine/game.ts';
import { type GameRow, isPlayedByHand, lockGame, WITH_SEATS } from '../../../engine/game.ts';
import type { NewsOf } from '../../../engine/outbox/news.ts';
import { unlessRefused } from '../../../engine/refused.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import type { Seat } from '../../../engine/store/games/rows.ts';
import { LockedGame } from '../../../engine/turn/locked-game.ts';
import { secretHash } from '../../../lib/dice/secret.ts';
import { BATTLE } from '../../hex/play/kind.ts';
import { QUICK } from '../../quick/play/kind.ts';
import { hexBattleOf, quickBattleOf } from '../rules/battles/battles.ts';
import type { WarEvent } from '../rules/events.ts';
import { realmOf } from '../rules/realms.ts';
import type { Meeting, War } from '../rules/state.ts';
import { placeOf } from '../rules/system.ts';
import { settingsOf } from './settings.ts';

/** A campaign that has just been saved, and is still locked. Its battles are always locked after it. */
interface Front {
  tx: Transaction;
  game: GameRow;
  war: War;
  now: Date;
}

type Holder = Pick<Seat, 'userId' | 'ownerId' | 'captain' | 'vacant'>;

const CAPTAIN: Holder = { userId: null, ownerId: null, captain: 'veteran', vacant: false };

const holderIn = ({ userId, ownerId, captain, vacant }: Holder): Holder => ({ userId, ownerId, captain, vacant });

function holdersOf({ game, war }: Front, { sides }: Meeting): Holder[] {
  return sides.map(({ seat, byCaptain }) =>
    byCaptain || realmOf(war, seat).conceded ? CAPTAIN : holderIn(game.seats[seat] ?? CAPTAIN),
  );
}

async function open(front: Front, meeting: Meeting): Promise<void> {
  const { tx, game, war, now } = front;
  const { battleMode: mode, battleMinutes: minutes } = settingsOf(game);
  const hex = meeting.kind === 'hex' ? hexBattleOf(war, meeting, mode) : null;
  const kind: AnyKind = hex ? BATTLE : QUICK;
  const holders = holdersOf(front, meeting);
  const isAttended = holders.some(isPlayedByHand);
  const seats = meeting.sides.map((side, seat) => ({ ...holders[seat], seat, warSeat: side.seat }));
  const battle = await tx.game.create({
    data: {
      serverId: game.serverId,
      // The one post of a battle between captains goes among the war's own.
      channelId: isAttended ? game.channelId : (game.threadId ?? game.channelId),
      kind: kind.id,
      name: `Battle of ${placeOf(war.system, meeting.place).name}`,
      hasGm: game.hasGm,
      gmId: game.gmId,
      // Fixed by the war's secret, of which it tells nothing.
      secret: secretHash(`battle ${meeting.id} of ${game.secret}`),
      settings: hex
        ? BATTLE.lobby.settings.encode({ scenario: hex.scenario, mode, fog: true })
        : QUICK.lobby.settings.encode({}),
      clock: CLOCK_FORMAT.encode({ ...clockOf(game), minutes }),
      warId: game.id,
      meeting: meeting.id,
      createdAt: now,
      seats: { createMany: { data: seats } },
    },
    include: WITH_SEATS,
  });
  const play = new LockedGame(tx, kind, battle, now, hex ?? quickBattleOf(war, meeting));
  if (isAttended) play.tell({ type: 'opened', thread: game.threadId !== null });
  // Someone who has paused the war is away from its new battles too.
  for (const { seat, warSeat, userId } of seats) {
    const pause = userId ? awayPause(game, warSeat) : undefined;
    if (pause) addPause(play.game, { ...pause, seat });
  }
  play.begin();
  await play.save();
}

async function inBattle({ tx, now }: Front, id: number, work: (play: LockedGame) => void): Promise<void> {
  const battle = await lockGame(tx, { id });
  if (battle.status !== 'playing') return;
  const play = await LockedGame.open<unknown, unknown, unknown, unknown>(
    tx,
    battle.kind === BATTLE.id ? BATTLE : QUICK,
    battle,
    now,
  );
  work(play);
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
    Object.assign(play.seat(seat), holder);
    const hasNewOwner = ownerOf(was) !== ownerOf(holder);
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
function callOff(play: LockedGame, events: WarEvent[]): void {
  const { kind, game } = play;
  const decided = events.filter((event) => event.type === 'decided').find(({ meeting }) => meeting.id === game.meeting);
  const won = decided?.meeting.sides.findIndex(({ team }) => team === decided.winner) ?? -1;
  const { input, told, detail } = unlessRefused(
    kind.umpire.rule(kind.rules.view(play.state, 'all'), { type: 'end', winner: won < 0 ? null : won }, []),
  );
  const reason = decided ? 'It was settled in the campaign' : 'The war is over';
  play.tell({ type: 'called-off', why: decided ? 'settled' : 'war-over' });
  play.submit(input, { deed: { type: 'ruling', told, detail }, reason, secret: false, by: 'gm' });
}

/** Gives each of a war's meetings a battle, held by those who hold its sides, and ends the battles that have none. */
export async function keepBattles(
  tx: Transaction,
  game: GameRow,
  war: War,
  events: WarEvent[],
  now: Date,
): Promise<void> {
  const front = { tx, game, war, now };
  const meetings = war.result ? [] : war.meetings;
  const battles = await tx.game.findMany({
    where: { warId: game.id, OR: [{ status: 'playing' }, { meeting: { in: meetings.map(({ id }) => id) } }] },
    select: { id: true, meeting: true, status: true, dueAt: true, ...WITH_SEATS },
    orderBy: { id: 'asc' },
  });
  for (const { id, status, dueAt, seats, meeting: number } of battles) {
    const meeting = meetings.find((each) => each.id === number);
    const holders = meeting && holdersOf(front, meeting);
    if (!holders) await inBattle(front, id, (play) => callOff(play, events));
    else if (status === 'playing' && !isDeepStrictEqual(seats.map(holderIn), holders))
      await inBattle(front, id, (play) => reseat(play, holders));
    // Its result is still owed, but the clocks were stopped while the bot was out of the server.
    else if (status === 'over' && dueAt === null)
      await tx.game.updateMany({ where: { id }, data: { dueAt: now.getTime() } });
  }
  for (const meeting of meetings)
    if (!battles.some((battle) => battle.meeting === meeting.id)) await open(front, meeting);
}
