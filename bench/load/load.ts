import seedrandom from 'seedrandom';
import type { Benchmark, Figures } from '../benchmark.ts';
import { until } from '../faults/stage.ts';
import { median, percentile, rounded } from '../rig/stats.ts';
import { baselineMs, longLogCost, orderCosts, phaseCosts } from './costs.ts';
import { Crowd, type Timing } from './crowd.ts';
import { Host } from './host.ts';

const FULL = { few: 1000, many: 10_000, seconds: 60, deadlines: 1000, samples: 100 };
const SHORT = { few: 200, many: 1000, seconds: 10, deadlines: 50, samples: 30 };
const LATE_MS = 3000;
const LONGEST_RUSH_MS = 300_000;

const lateIn = (timings: Timing[]): number => timings.filter(({ ackMs }) => ackMs > LATE_MS).length;
const p99 = (timings: Timing[], field: 'ackMs' | 'answerMs'): number =>
  rounded(
    percentile(
      timings.map((timing) => timing[field]),
      99,
    ),
  );
const isPosted = async ({ db }: Host): Promise<boolean> =>
  (await db.post.count({ where: { status: 'pending' } })) === 0;

/** The mix, from the bot's very first interaction. */
async function steady(host: Host, crowd: Crowd, seconds: number, faults: string[]): Promise<Figures> {
  const { db, bot } = host;
  const [began, before] = [new Date(), bot.usage];
  const timings = await crowd.play((sent) => sent >= seconds * crowd.perSecond);
  await until(() => isPosted(host), LONGEST_RUSH_MS);
  const { peakMb, cpuMs } = bot.usage;
  faults.push(...timings.flatMap(({ fault }) => fault ?? []));
  const changes = timings.filter(({ kind }) => kind !== 'autocomplete').length;
  const edits = (await db.draft.findMany()).flatMap((draft) => draft.edits?.split(' ') ?? []);
  if ((await db.handled.count()) + edits.length !== changes) faults.push('The database does not hold every change.');
  const maps = timings.flatMap(({ mapMs }) => mapMs ?? []);
  const resolved = await db.entry.findMany({
    where: { at: { gte: began }, snapshot: { not: null } },
    select: { gameId: true },
    take: 24,
  });
  const baseline = await baselineMs(
    host,
    resolved.map(({ gameId }) => gameId),
  );
  return {
    resolveToBaseline: rounded(median(maps) / baseline),
    ackP99Ms: p99(timings, 'ackMs'),
    late: lateIn(timings),
    rssMb: Math.round(peakMb),
    interactions: timings.length,
    warmAckP99Ms: p99(timings.slice(timings.length / 6), 'ackMs'),
    ackMedianMs: rounded(median(timings.map(({ ackMs }) => ackMs))),
    answerMedianMs: rounded(median(timings.map(({ answerMs }) => answerMs))),
    answerP99Ms: p99(timings, 'answerMs'),
    resolveMs: rounded(median(maps)),
    resolveP99Ms: rounded(percentile(maps, 99)),
    baselineMs: rounded(baseline),
    cpuMsEach: rounded((cpuMs - before.cpuMs) / timings.length),
  };
}

/** The same mix, while other games' deadlines all fall due, until each is resolved and posted. */
async function rush(host: Host, crowd: Crowd, ids: number[], faults: string[]): Promise<Figures> {
  const { db } = host;
  const dueAt = Date.now() + 1000;
  await db.$transaction(async (tx) => {
    for (const id of ids) {
      await tx.game.updateMany({ where: { id }, data: { dueAt } });
      await tx.seat.updateMany({ where: { gameId: id, awaited: true }, data: { dueAt } });
    }
  });
  let resolvedAt: Date | undefined;
  const isDone = async (): Promise<boolean> => {
    if ((await db.game.count({ where: { dueAt: { lte: dueAt } } })) > 0) return false;
    resolvedAt ??= new Date();
    return (await db.post.count({ where: { status: 'pending', createdAt: { lte: resolvedAt } } })) === 0;
  };
  let seconds: number | undefined;
  void until(isDone, LONGEST_RUSH_MS, 500).then((inTime) => {
    if (!inTime) faults.push('The deadlines were not all dealt with.');
    seconds = (Date.now() - dueAt) / 1000;
  });
  const timings = await crowd.play(() => seconds !== undefined);
  await until(() => isPosted(host), LONGEST_RUSH_MS);
  faults.push(...timings.flatMap(({ fault }) => fault ?? []));
  const moved = await db.entry.groupBy({
    by: ['gameId'],
    where: { at: { gte: new Date(dueAt) }, snapshot: { not: null } },
  });
  const resolved = new Set(moved.map(({ gameId }) => gameId));
  if (!ids.every((id) => resolved.has(id))) faults.push('A deadline did not resolve its phase.');
  return {
    deadlinesLate: lateIn(timings),
    deadlinesAckP99Ms: p99(timings, 'ackMs'),
    deadlinesAnswerP99Ms: p99(timings, 'answerMs'),
    deadlinesSeconds: Math.round(seconds ?? 0),
    deadlinesRssMb: Math.round(host.bot.usage.peakMb),
  };
}

/** Fails if anything was refused, went unanswered or was logged as an error. */
export const run: Benchmark = async ({ seed, short, rate }) => {
  const size = short ? SHORT : FULL;
  const random = seedrandom(seed);
  const figures: Figures = { games: size.many, rate };
  const faults: string[] = [];
  const measure = async (what: string, work: () => Promise<Figures>): Promise<void> => {
    console.error(`${what}…`);
    const measured = await work();
    console.error(JSON.stringify(measured));
    Object.assign(figures, measured);
  };
  await measure('Large phases', () => phaseCosts(seed, short ? 5 : 15));
  console.error('Storing games…');
  const hosts = [await Host.open(size.few, seed), await Host.open(size.many, seed)] as const;
  const [few, many] = hosts;
  try {
    await many.bot.start();
    const crowd = new Crowd(many, random, rate);
    await measure('The mix', () => steady(many, crowd, size.seconds, faults));
    await few.bot.start();
    await measure('Single orders', () => orderCosts(few, many, random, size.samples));
    await measure('A long log', () => longLogCost(few, random, 2 * size.samples));
    await few.bot.stop('SIGTERM');
    const due = Array.from({ length: size.deadlines }, () => many.take(random).id);
    await measure('Deadlines', () => rush(many, crowd, due, faults));
  } finally {
    for (const host of hosts) await host.close();
  }
  for (const { sandbox, bot } of hosts)
    faults.push(...sandbox.refusals.map(({ message }) => message), ...Array(bot.errors).fill('An error was logged.'));
  for (const fault of new Set(faults)) console.error(`Fault: ${fault.split('\n')[0]}`);
  if (faults.length > 0) process.exitCode = 1;
  return { ...figures, faults: faults.length };
};
