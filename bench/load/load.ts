import seedrandom from 'seedrandom';
import { grouped } from '../../src/lib/grouped.ts';
import type { Benchmark, Figures } from '../benchmark.ts';
import { until } from '../faults/stage.ts';
import { median, percentile, rounded } from '../rig/stats.ts';
import { baselineMs, longLogCost, orderCosts, phaseCosts } from './costs.ts';
import { Crowd, gamesFor } from './crowd.ts';
import { countFaults, serviceOf } from './figures.ts';
import { Host } from './host.ts';

const FULL = { few: 1000, many: 10_000, seconds: 60, samples: 100 };
const SHORT = { few: 200, many: 1000, seconds: 10, samples: 30 };
const PATIENCE_MS = 60_000;

/** The mix, from the bot's very first interaction. */
async function steady(host: Host, crowd: Crowd, seconds: number, faults: string[]): Promise<Figures> {
  const { db, bot } = host;
  const [began, before, ours] = [new Date(), bot.usage, process.cpuUsage()];
  const timings = await crowd.play((sent) => sent >= seconds * crowd.perSecond);
  if (!(await until(() => host.isPosted(), PATIENCE_MS))) faults.push('Some posts were not sent.');
  const [after, { user, system }] = [bot.usage, process.cpuUsage(ours)];
  const service = serviceOf(host, timings);
  faults.push(...timings.flatMap(({ fault }) => fault ?? []));
  const edits = (await db.draft.findMany({ where: { edits: { not: null } } })).flatMap(({ edits }) =>
    edits?.split(' '),
  );
  if ((await db.handled.count()) + edits.length !== timings.filter(({ isChange }) => isChange).length)
    faults.push('The database does not hold every change.');
  const resolved = await db.entry.findMany({
    where: { at: { gte: began }, snapshot: { not: null } },
    select: { gameId: true },
    take: 24,
  });
  const baseline = await baselineMs(
    host,
    resolved.map(({ gameId }) => gameId),
  );
  const maps = timings.flatMap(({ mapMs }) => mapMs ?? []);
  const kinds = [...grouped(timings, ({ kind }) => kind)].map(
    ([kind, all]) =>
      [kind, { count: all.length, medianMs: rounded(median(all.map((each) => each.answerMs))) }] as const,
  );
  const tapMs = new Map(kinds).get('redraw')?.medianMs ?? Number.NaN;
  const each = (ms: number): number => rounded(ms / timings.length);
  return {
    tapToBaseline: rounded(tapMs / baseline),
    tapMs,
    resolveToBaseline: rounded(median(maps) / baseline),
    resolveMs: rounded(median(maps)),
    resolveP99Ms: rounded(percentile(maps, 99)),
    baselineMs: rounded(baseline),
    ...service,
    kinds: Object.fromEntries(kinds),
    cpuMsEach: {
      bot: each(after.bot.cpuMs - before.bot.cpuMs),
      drawing: each(after.drawing.cpuMs - before.drawing.cpuMs),
      sandbox: each((user + system) / 1000),
    },
  };
}

/** Fails if anything was refused, went unanswered or was logged as an error. */
export const run: Benchmark = async ({ seed, short, rate }) => {
  const { few: fewGames, many: games, seconds, samples } = short ? SHORT : FULL;
  const random = seedrandom(seed);
  const figures: Figures = { games, rate };
  const faults: string[] = [];
  const measure = async (what: string, work: () => Promise<Figures>): Promise<void> => {
    console.error(`${what}…`);
    const measured = await work();
    console.error(JSON.stringify(measured));
    Object.assign(figures, measured);
  };
  await measure('Large phases', () => phaseCosts(seed, short ? 3 : 9));
  console.error('Storing games…');
  const few = await Host.open({ games: fewGames, played: 3 * samples, seed });
  const many = await Host.open({ games, played: gamesFor(seconds * rate) + samples, seed });
  try {
    await many.bot.start();
    await measure('The mix', () => steady(many, new Crowd(many, random, rate), seconds, faults));
    await few.bot.start();
    await measure('Single orders', () => orderCosts(few, many, random, samples));
    await measure('A long log', () => longLogCost(few, random, 2 * samples));
  } finally {
    for (const host of [few, many]) faults.push(...(await host.close()));
  }
  return { ...figures, faults: countFaults(faults) };
};
