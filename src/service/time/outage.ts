import type { Transaction } from '../database.ts';
import type { Pulse } from '../generated/client.ts';
import type { Service } from '../service.ts';
import { inShards, ONE_SHARD, type Shards } from '../shards.ts';
import { DAY_MS } from './clock.ts';

const BEAT_MS = 10_000;
/** A longer silence than this was an outage. */
const SILENCE_MS = 30_000;

const shardWith = ({ id }: Pulse): number => id - 1;

/** Every deadline, reminder and notice moves on, so none falls due for the outage and they keep their spacing. */
async function handBack(tx: Transaction, shard: Shards, ms: number): Promise<void> {
  const later = { increment: ms };
  await tx.game.updateMany({
    where: await inShards(tx, shard, { dueAt: { not: null } }),
    data: { dueAt: later, resumeAt: later },
  });
  await tx.seat.updateMany({
    where: { game: await inShards(tx, shard, { status: 'playing' }) },
    data: { dueAt: later, remindAt: later, noticeAt: later, returnAt: later },
  });
}

/** Records that this process's shards are up, and hands back the time that each was down. Gives the longest. */
export async function beat({ db, now, shards = ONE_SHARD }: Service): Promise<number> {
  const at = now().getTime();
  const isStale = (pulse: Pulse): boolean => shards.own.includes(shardWith(pulse)) && at - pulse.at >= BEAT_MS;
  const seen = await db.pulse.findMany();
  if (seen.length === shards.count && !seen.some(isStale)) return 0;
  // Of several processes, only the first hands the time back.
  return db.atomically(async (tx) => {
    const pulses = await tx.pulse.findMany();
    // When the number of shards changes, the old ones are all settled first.
    const redealt = pulses.length !== shards.count;
    const settled = redealt ? pulses : pulses.filter(isStale);
    const outages = settled.filter((pulse) => at - pulse.at > SILENCE_MS);
    for (const pulse of outages) await handBack(tx, { count: pulses.length, own: [shardWith(pulse)] }, at - pulse.at);
    if (redealt) {
      await tx.pulse.deleteMany();
      await tx.pulse.createMany({ data: Array.from({ length: shards.count }, (_, shard) => ({ id: shard + 1, at })) });
    } else await tx.pulse.updateMany({ where: { id: { in: settled.map(({ id }) => id) } }, data: { at } });
    await tx.handled.deleteMany({ where: { at: { lt: new Date(at - DAY_MS) } } });
    return Math.max(0, ...outages.map((pulse) => at - pulse.at));
  }, 'pulse');
}

/** This process's shards, and any that are down. */
export async function ownAndSilentShards({ db, now, shards = ONE_SHARD }: Service): Promise<Shards> {
  if (shards.own.length === shards.count) return shards;
  const silent = await db.pulse.findMany({ where: { at: { lt: now().getTime() - SILENCE_MS } } });
  const own = new Set([...shards.own, ...silent.map(shardWith).filter((shard) => shard < shards.count)]);
  return { ...shards, own: [...own] };
}
