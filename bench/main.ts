import { Argument, Command } from 'commander';
import type { Benchmark } from './benchmark.ts';

/** One file a benchmark, loaded only when it is run. */
const BENCHMARKS = {
  captain: () => import('./captain.ts'),
  map: () => import('./map.ts'),
} satisfies Record<string, () => Promise<{ run: Benchmark }>>;

await new Command('npm run -s bench --')
  .addArgument(new Argument('<name>', 'the benchmark to run').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print the figures as one line of JSON')
  .showHelpAfterError()
  .action(async (name: keyof typeof BENCHMARKS, { json }: { json?: boolean }) => {
    const figures = await (await BENCHMARKS[name]()).run();
    if (json) console.log(JSON.stringify(figures));
    else console.dir(figures, { depth: null });
  })
  .parseAsync();
