import { endOf, pausesOf, shifted, storedPauses } from '../absence/pauses.ts';
import { DAY_MS } from '../clock/clock.ts';
import type { Service } from '../service.ts';
import type { Transaction } from './database.ts';
import type { Pulse } from './generated/client.ts';
import { inShards, ONE_SHARD, type Shards } from './shards.ts';

const BEAT_MS = 10_000;
/** A longer silence than this was an outage. A pulse this far in the future shows that the system clock was set back. */
export const SILENCE_MS = 30_000;

const shardWith = ({ id }: Pulse): number => id - 1;

/**
 * Every timer moves by the time that was lost, so none falls due for it and they keep their spacing. When the system
 * clock is set back that time is negative, and a timer that is nearer the new time was set by it, so it stays.
 */
async function handBack(tx: Transaction, shard: Shards, at: number, ms: number): Promise<void> {
  const earliest = ms < 0 ? at - ms / 2 : 0;
  const [set, moved] = [{ gt: earliest }, { increment: ms }];
  const open = await inShards(tx, shard, { OR: [{ status: { not: 'over' } }, { dueAt: { not: null } }] });
  for (const timer of ['dueAt', 'resumeAt', 'endsAt'])
    await tx.game.updateMany({ where: { AND: [open, { [timer]: set }] }, data: { [timer]: moved } });
  for (const timer of ['dueAt', 'remindAt', 'noticeAt', 'returnAt'])
    await tx.seat.updateMany({ where: { game: open, [timer]: set }, data: { [timer]: moved } });
  const paused = await tx.game.updateManyAndReturn({
    where: { AND: [open, { pauses: { not: null } }] },
    data: { version: { increment: 1 } },
    select: { id: true, pauses: true },
  });
  for (const game of paused) {
    const pauses = pausesOf(game).map((pause) => ((endOf(pause) ?? 0) > earliest ? shifted(pause, ms) : pause));
    await tx.game.updateMany({ where: { id: game.id }, data: { pauses: storedPauses(pauses) } });
  }
  if (ms > 0) return;
  // What waits to be sent gains nothing from an outage, but must not wait for the wrong clock's time.
  const game = await inShards(tx, shard, {});
  await tx.seat.updateMany({ where: { game, warnAt: set }, data: { warnAt: moved } });
  await tx.letter.updateMany({ where: { game, dueAt: set }, data: { dueAt: moved } });
  const ahead = { gt: new Date(earliest) };
  await tx.post.updateMany({ where: { game, dueAt: ahead }, data: { dueAt: new Date(at + BEAT_MS) } });
  await tx.post.updateMany({ where: { game, createdAt: ahead }, data: { createdAt: new Date(at) } });
}

/** Records that this process's shards are up, and hands back the time that each was down. Gives the longest. */
export async function beat({ db, now, shards = ONE_SHARD }: Pick<Service, 'db' | 'now' | 'shards'>): Promise<number> {
  let at = now().getTime();
  const isBroken = (pulse: Pulse): boolean => Math.abs(at - pulse.at) > SILENCE_MS;
  const { relief = null } = shards;
  const isStale = (pulse: Pulse): boolean => {
    if (!shards.own.includes(shardWith(pulse))) return false;
    // A shard's own process takes it back at once. A relief takes only a silent one.
    return isBroken(pulse) || (pulse.relief === relief ? at - pulse.at >= BEAT_MS : relief === null);
  };
  const seen = await db.pulse.findMany();
  if (seen.length === shards.count && !seen.some(isStale)) return 0;
  // Of several processes, only the first hands the time back.
  return db.atomically(async (tx) => {
    const pulses = await tx.pulse.findMany();
    // Another process may have beaten while this one waited its turn.
    at = now().getTime();
    // When the number of shards changes, the old ones are all settled first.
    const redealt = pulses.length !== shards.count;
    const settled = redealt ? pulses : pulses.filter(isStale);
    const outages = settled.filter(isBroken);
    for (const pulse of outages)
      await handBack(tx, { count: pulses.length, own: [shardWith(pulse)] }, at, at - pulse.at);
    if (redealt) {
      await tx.pulse.deleteMany();
      await tx.pulse.createMany({ data: Array.from({ length: shards.count }, (_, shard) => ({ id: shard + 1, at })) });
    } else await tx.pulse.updateMany({ where: { id: { in: settled.map(({ id }) => id) } }, data: { at, relief } });
    await tx.handled.deleteMany({ where: { at: { lt: new Date(at - DAY_MS) } } });
    return Math.max(0, ...outages.map((pulse) => at - pulse.at));
  }, 'pulse');
}

/** Each shard, with the relief that has it, and whether nobody has been heard from it. */
export async function shardStates({
  db,
  now,
}: Pick<Service, 'db' | 'now'>): Promise<{ shard: number; relief: string | null; isSilent: boolean }[]> {
  return (await db.pulse.findMany()).map((pulse) => ({
    shard: shardWith(pulse),
    relief: pulse.relief,
    isSilent: now().getTime() - pulse.at > SILENCE_MS,
  }));
}
