import { availableParallelism } from 'node:os';
import { Argument, Command, InvalidArgumentError } from 'commander';
import type { Benchmark, Options } from './benchmark.ts';

/** Each is loaded only when it is run. */
const BENCHMARKS = {
  board: () => import('./board/board.ts'),
  depth: () => import('./depth/depth.ts'),
  faults: () => import('./faults/faults.ts'),
  fleets: () => import('./fleets/fleets.ts'),
  ground: () => import('./ground.ts'),
  leaderboard: () => import('./leaderboard.ts'),
  load: () => import('./load/load.ts'),
  map: () => import('./map.ts'),
  prices: () => import('./prices.ts'),
  quick: () => import('./quick.ts'),
  'quick-depth': () => import('./quick-depth/quick-depth.ts'),
  replay: () => import('./replay.ts'),
  rush: () => import('./load/rush.ts'),
  stalls: () => import('./stalls/stalls.ts'),
  wars: () => import('./wars/wars.ts'),
  weights: () => import('./fleets/weights.ts'),
} satisfies Record<string, () => Promise<{ run: Benchmark }>>;

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

await new Command('npm run -s bench --')
  .addArgument(new Argument('<name>', 'the benchmark to run').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print the figures as one line of JSON')
  .option('--short', 'a smaller run, where the benchmark has one')
  .option(
    '--cores <number>',
    'for benchmarks that play many battles: how many at once',
    positive,
    availableParallelism(),
  )
  .option('--kills <number>', 'for faults: kill the bot at least this often', positive)
  .option('--postgres <url>', 'for faults: run two bots on this empty database, and kill only the first')
  .option('--rate <number>', 'for load and rush: interactions a second', positive, 100)
  .option('--seed <text>', 'seeds what the benchmark chooses at random', 'bench')
  .showHelpAfterError()
  .action(async (name: keyof typeof BENCHMARKS, { json, ...options }: Options & { json?: boolean }) => {
    const { run }: { run: Benchmark } = await BENCHMARKS[name]();
    const figures = await run(options);
    if (json) console.log(JSON.stringify(figures));
    else console.dir(figures, { depth: null });
  })
  .parseAsync();
