import seedrandom from 'seedrandom';
import type { Benchmark, Figures } from '../benchmark.ts';
import { until } from '../faults/stage.ts';
import { median, rounded } from '../rig/stats.ts';
import { Crowd, gamesFor } from './crowd.ts';
import { countFaults, serviceOf } from './figures.ts';
import { Host } from './host.ts';

const FULL = { games: 10_000, deadlines: 1000, longestSeconds: 300 };
const SHORT = { games: 1000, deadlines: 50, longestSeconds: 30 };

/** Plays the mix while these other games' deadlines all fall due, until each is resolved and posted. */
async function rush(host: Host, crowd: Crowd, ids: number[], seconds: number, faults: string[]): Promise<Figures> {
  const { db } = host;
  const dueAt = Date.now() + 1000;
  await db.$transaction(async (tx) => {
    for (const id of ids) {
      await tx.game.updateMany({ where: { id }, data: { dueAt } });
      await tx.seat.updateMany({ where: { gameId: id, awaited: true }, data: { dueAt } });
    }
  });
  const at: { resolved?: number; posted?: number } = {};
  const isDone = async (): Promise<boolean> => {
    if ((await db.game.count({ where: { dueAt: { lte: dueAt } } })) > 0) return false;
    at.resolved ??= Date.now();
    return (await db.post.count({ where: { status: 'pending', createdAt: { lte: new Date(at.resolved) } } })) === 0;
  };
  const watch = until(isDone, 2 * seconds * 1000, 500).then((inTime) => {
    if (inTime) at.posted = Date.now();
  });
  const timings = await crowd.play((sent) => at.posted !== undefined || sent >= seconds * crowd.perSecond);
  await watch;
  faults.push(...timings.flatMap(({ fault }) => fault ?? []));
  const since = (time = Number.POSITIVE_INFINITY): number => Math.round((time - dueAt) / 1000);
  if (since(at.posted) > seconds) faults.push('The deadlines were not all dealt with while the mix lasted.');
  const moved = await db.entry.groupBy({
    by: ['gameId'],
    where: { at: { gte: new Date(dueAt) }, snapshot: { not: null } },
  });
  const resolved = new Set(moved.map(({ gameId }) => gameId));
  if (!ids.every((id) => resolved.has(id))) faults.push('A deadline did not resolve its phase.');
  return {
    resolvedSeconds: since(at.resolved),
    postedSeconds: since(at.posted),
    resolveMs: rounded(median(timings.flatMap(({ mapMs }) => mapMs ?? []))),
    ...serviceOf(host, timings),
  };
}

/** The load benchmark's mix, with more deadlines on top than the bot has time for. */
export const run: Benchmark = async ({ seed, short, rate }) => {
  const { games, deadlines, longestSeconds } = short ? SHORT : FULL;
  const random = seedrandom(seed);
  const faults: string[] = [];
  console.error('Storing games…');
  const host = await Host.open({ games, played: gamesFor(longestSeconds * rate) + deadlines, seed });
  let figures: Figures;
  try {
    // In the mix's own proportion, so that it is left enough of each sort.
    const due = Array.from(
      { length: deadlines },
      (_, nth) => host.take(random, ({ original }) => original.isLast === (nth % 3 === 0)).id,
    );
    await host.bot.start();
    console.error('Deadlines…');
    figures = await rush(host, new Crowd(host, random, rate), due, longestSeconds, faults);
  } finally {
    faults.push(...(await host.close()));
  }
  return { deadlines, rate, ...figures, faults: countFaults(faults) };
};
