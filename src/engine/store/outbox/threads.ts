import { DAY_MS } from '../../clock/clock.ts';
import { announce, type NewsOf } from '../../outbox/news.ts';
import type { Service } from '../../service.ts';
import { OPEN } from '../games/search.ts';
import { inShards, ONE_SHARD } from '../shards.ts';

// The threads that the bot has made: a game's own, and its teams'.

/** An archived thread takes no commands, so a finished game's stay open this long. */
const AFTERMATH_MS = DAY_MS;

/** Gives a game a thread under `channelId`, unless it has moved away. */
export async function setThread({ db }: Service, id: number, channelId: string, threadId: string): Promise<void> {
  await db.game.updateMany({ where: { id, channelId }, data: { threadId } });
}

export async function dropThread({ db }: Service, id: number, threadId: string): Promise<void> {
  await db.game.updateMany({ where: { id, threadId }, data: { threadId: null } });
}

export async function setTeamThread({ db }: Service, gameId: number, team: number, id: string): Promise<void> {
  await db.seat.updateMany({ where: { gameId, team }, data: { teamThreadId: id } });
}

export async function setTeamMember({ db }: Service, gameId: number, seat: number, id: string | null): Promise<void> {
  await db.seat.updateMany({ where: { gameId, seat }, data: { teamMemberId: id } });
}

/** Tells a game why its teams have no threads, unless it has been told. Says whether this is the first time. */
export function refuseTeamThreads(
  { db, now }: Service,
  id: number,
  why: NewsOf<'no-team-threads'>['why'],
): Promise<boolean> {
  return db.atomically(async (tx) => {
    const { count } = await tx.game.updateMany({ where: { id, teamsRefused: false }, data: { teamsRefused: true } });
    if (count > 0) await announce(tx, id, now(), { type: 'no-team-threads', why });
    return count > 0;
  });
}

export async function archiveLater({ db, now }: Service, id: number): Promise<void> {
  await db.game.updateMany({ where: { id }, data: { archiveAt: now().getTime() + AFTERMATH_MS } });
}

export interface Archival {
  id: number;
  archiveAt: number | null;
  threadIds: string[];
}

/** The game whose threads have been due longest. It lists none if it has been reopened, nor one that holds an open game. */
export async function nextArchival({ db, now, shards = ONE_SHARD }: Service): Promise<Archival | null> {
  const game = await db.game.findFirst({
    where: await inShards(db, shards, { archiveAt: { lte: now().getTime() } }),
    select: { id: true, archiveAt: true, status: true, threadId: true, seats: { select: { teamThreadId: true } } },
    orderBy: { archiveAt: 'asc' },
  });
  if (!game) return null;
  const { id, archiveAt, status, threadId, seats } = game;
  const threadIds: string[] = [];
  for (const channelId of new Set([threadId, ...seats.map(({ teamThreadId }) => teamThreadId)]))
    if (status === 'over' && channelId !== null && (await db.game.count({ where: { channelId, ...OPEN } })) === 0)
      threadIds.push(channelId);
  return { id, archiveAt, threadIds };
}

export async function markArchived({ db }: Service, { id, archiveAt }: Archival): Promise<void> {
  await db.game.updateMany({ where: { id, archiveAt }, data: { archiveAt: null } });
}
