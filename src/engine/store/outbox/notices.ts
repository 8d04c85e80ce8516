import { randomInt } from 'node:crypto';
import { grouped } from '../../../lib/grouped.ts';
import { clockOf, MINUTE_MS } from '../../clock/clock.ts';
import { owedReminder, usualReminder } from '../../clock/go.ts';
import { type GameInfo, infoOf } from '../../game.ts';
import type { Service } from '../../service.ts';
import { WITH_SEATS } from '../games/rows.ts';
import type { Prisma } from '../generated/client.ts';
import { profileOf, profilesOf, quietSpell } from '../people/profile.ts';
import { inShards, ONE_SHARD } from '../shards.ts';
import { isSilent } from './silent.ts';

const USERS_AT_ONCE = 20;
/** A user's other notices that are due within this time go with the one that is due now. */
const TOGETHER_MS = MINUTE_MS;
const LEASE_MS = 2 * MINUTE_MS;
const LEASE_SPREAD_MS = 10_000;
/** A game's own post may ping the player, so a notice waits for it, though not for ever. */
const POST_PATIENCE_MS = 10 * MINUTE_MS;

/** All that one user is to be told now. */
export interface Notice {
  userId: string;
  byDm: boolean;
  items: { game: GameInfo; seat: number; reminder: boolean }[];
  /** Games whose posts cannot be delivered. */
  parked: GameInfo[];
  /** The time that marks its seats as taken. */
  lease: number;
  /** The user's seats in this process's servers. */
  seats: Prisma.SeatWhereInput;
}

const TIMERS = ['noticeAt', 'remindAt', 'warnAt'] as const;

/** A shard that is down keeps its notices until its players can act on them. */
async function ownSeats(
  { db, shards = ONE_SHARD }: Service,
  seats: Prisma.SeatWhereInput,
): Promise<Prisma.SeatWhereInput> {
  if (shards.own.length === shards.count) return seats;
  return { AND: [seats, { game: await inShards(db, shards, { seats: { some: seats } }) }] };
}

async function moveTimers(
  { db }: Service,
  seats: Prisma.SeatWhereInput,
  due: { lte: number } | number,
  to: number | null,
): Promise<number> {
  let moved = 0;
  for (const timer of TIMERS)
    moved += (await db.seat.updateMany({ where: { ...seats, [timer]: due }, data: { [timer]: to } })).count;
  return moved;
}

async function noticeFor(service: Service, userId: string, now: number): Promise<Notice | null> {
  const profile = await profileOf(service.db, userId);
  const quiet = quietSpell(profile, now);
  const own = await ownSeats(service, { userId });
  // A reminder that could only come after its deadline is dropped.
  const tooLate = { ...own, remindAt: { lte: now }, dueAt: { lte: quiet?.to ?? now } };
  await service.db.seat.updateMany({ where: tooLate, data: { remindAt: null } });
  if (quiet || profile.notices === 'none') {
    await moveTimers(service, own, { lte: now }, quiet?.to ?? null);
    return null;
  }
  // Two processes that share a shard must not mark seats with the same time.
  const lease = now + LEASE_MS - randomInt(LEASE_SPREAD_MS);
  if ((await moveTimers(service, own, { lte: now + TOGETHER_MS }, lease)) === 0) return null;
  const seats = await service.db.seat.findMany({
    where: { ...own, OR: TIMERS.map((timer) => ({ [timer]: lease })) },
    include: { game: { omit: { state: true, settings: true }, include: WITH_SEATS } },
    orderBy: { gameId: 'asc' },
  });
  const parked = seats.filter(({ warnAt }) => warnAt === lease).map(({ game }) => infoOf(service, game));
  const items: Notice['items'] = [];
  for (const { game: row, seat, noticeAt, remindAt } of seats) {
    const game = infoOf(service, row);
    if ([noticeAt, remindAt].includes(lease) && !(await isSilent(service, game)))
      items.push({ game, seat, reminder: noticeAt !== lease });
  }
  return { userId, byDm: profile.notices === 'dm', items, parked, lease, seats: own };
}

/** Leases the notices that are due. Those in quiet hours are put off until these end. */
export async function leaseNotices(service: Service): Promise<Notice[]> {
  const now = service.now().getTime();
  const posting = { posts: { some: { status: 'pending', createdAt: { gt: new Date(now - POST_PATIENCE_MS) } } } };
  const own = await ownSeats(service, { OR: TIMERS.map((timer) => ({ [timer]: { lte: now } })) });
  const due = await service.db.seat.findMany({
    where: { ...own, userId: { not: null }, game: { NOT: posting } },
    select: { userId: true },
    take: USERS_AT_ONCE,
  });
  const notices: Notice[] = [];
  for (const userId of grouped(due, (seat) => seat.userId ?? '').keys()) {
    const notice = await noticeFor(service, userId, now);
    if (notice) notices.push(notice);
  }
  return notices;
}

export async function markNoticed(service: Service, { seats, lease }: Notice): Promise<void> {
  await moveTimers(service, seats, lease, null);
}

/** Fits the reminders of a user's goes, in every server, to their quiet hours as these now are. */
export async function refitReminders(service: Service, userId: string): Promise<void> {
  const { db } = service;
  const now = service.now().getTime();
  const profile = await profileOf(db, userId);
  // A game that is never due is in a server that the bot has left.
  const where = { userId, captain: null, awaited: true, dueAt: { gt: now }, game: { dueAt: { not: null } } };
  for (const row of await db.seat.findMany({ where, include: { game: { select: { clock: true } } } })) {
    const { gameId, seat, dueAt, game } = row;
    const reminder = row.remindAt === null ? usualReminder : owedReminder;
    const remindAt = dueAt && reminder(clockOf(game), profile, now, dueAt);
    await db.seat.updateMany({ where: { gameId, seat, dueAt, awaited: true }, data: { remindAt } });
  }
}

/** Those of `users` whom a post may ping now. That ping is then their notice. */
export async function claimPings({ db, now }: Service, gameId: number, users: string[]): Promise<string[]> {
  const profile = await profilesOf(db, users);
  const willing = users.filter((id) => profile(id).notices === 'mention' && !quietSpell(profile(id), now().getTime()));
  if (willing.length > 0)
    await db.seat.updateMany({ where: { gameId, userId: { in: willing } }, data: { noticeAt: null } });
  return willing;
}
