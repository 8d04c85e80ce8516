// What one person must hear, whether or not they read the game's posts. News cannot say it, since news names nobody.

import { MINUTE_MS } from '../../clock/clock.ts';
import { type GameInfo, infoOf } from '../../game.ts';
import type { Service } from '../../service.ts';
import type { LockedGame } from '../../turn/locked-game.ts';
import { WITH_SEATS } from '../games/rows.ts';
import { profileOf, quietSpell } from '../people/profile.ts';
import { inShards, ONE_SHARD } from '../shards.ts';

const AT_ONCE = 20;
const LEASE_MS = 2 * MINUTE_MS;

export type Topic =
  /** The reader has lost a seat: for missed deadlines, by a GM's act, or as a stand-in whose loan has ended. */
  | 'missed'
  | 'replaced'
  | 'relieved'
  /** The reader's stand-in has stopped. */
  | 'stand-in-gone'
  /** The game waits for the reader, as its GM. */
  | 'overdue'
  | 'overran';

export interface Letter {
  id: number;
  game: GameInfo;
  seat: number;
  topic: Topic;
  to: { userId: string; byDm: boolean } | { roleId: string };
}

/** With no user, it is for the server's GMs. */
export async function writeLetter(play: LockedGame, userId: string | null, seat: number, topic: Topic): Promise<void> {
  await play.tx.letter.create({ data: { gameId: play.game.id, userId, seat, topic, dueAt: play.now.getTime() } });
}

export async function dropLetter({ db }: Service, id: number): Promise<void> {
  await db.letter.deleteMany({ where: { id } });
}

/**
 * Leases the letters that are due. Those in quiet hours are put off until these end. In a server with no GM role, the
 * one GM that the bot can name is its owner.
 */
export async function leaseLetters(
  service: Service,
  serverOwner: (serverId: string) => string | undefined,
): Promise<Letter[]> {
  const { db, shards = ONE_SHARD } = service;
  const now = service.now().getTime();
  const due = { dueAt: { lte: now } };
  const putOff = async (id: number, dueAt: number): Promise<boolean> =>
    (await db.letter.updateMany({ where: { id, ...due }, data: { dueAt } })).count > 0;
  const rows = await db.letter.findMany({
    where: { ...due, game: await inShards(db, shards, { letters: { some: due } }) },
    include: { game: { omit: { state: true, settings: true }, include: WITH_SEATS } },
    orderBy: { id: 'asc' },
    take: AT_ONCE,
  });
  const letters: Letter[] = [];
  for (const { id, game, seat, topic, userId: named } of rows) {
    const roleId = named ? null : (await db.server.findUnique({ where: { id: game.serverId } }))?.gmRoleId;
    const userId = roleId ? undefined : (named ?? serverOwner(game.serverId));
    const profile = userId ? await profileOf(db, userId) : null;
    const quiet = profile && quietSpell(profile, now);
    const to = userId ? { userId, byDm: profile?.notices === 'dm' } : roleId && { roleId };
    const isStale = topic === 'overdue' && !game.seats.some(({ awaited, overdue }) => awaited && overdue);
    if (!to || isStale || profile?.notices === 'none') await dropLetter(service, id);
    else if (quiet) await putOff(id, quiet.to);
    else if (await putOff(id, now + LEASE_MS))
      letters.push({ id, game: infoOf(service, game), seat, topic: topic as Topic, to });
  }
  return letters;
}
