import { existsSync, statfsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Tests name the source, and get its build, which Node runs far faster than vitest's loader does. */
const fromBuild: Plugin = {
  name: 'from-build',
  enforce: 'pre',
  resolveId(source, importer) {
    if (!importer || !source.startsWith('.')) return null;
    const path = relative(import.meta.dirname, resolve(dirname(importer), source));
    return /^(src|commands|bench)\b.*\.ts$/.test(path)
      ? resolve(import.meta.dirname, 'dist', path.replace(/ts$/, 'js'))
      : null;
  },
};

// Every commit waits for the disk, unless the scratch databases are in memory. A container may have too little there.
const memory = existsSync('/dev/shm') && statfsSync('/dev/shm');
if (memory && memory.bavail * memory.bsize > 2 ** 30) process.env.TMPDIR ??= '/dev/shm';

function project(name: string, include: string[], exclude: string[] = []) {
  return {
    plugins: [fromBuild],
    test: {
      name,
      include,
      exclude,
      // Forks, because node-canvas crashes in worker threads. Each is kept for many files, which spares loading it all again.
      pool: 'forks',
      isolate: false,
      // Optimising Prisma's query compiler costs more than it saves, and a larger young heap is collected less often.
      execArgv: [
        '--no-wasm-dynamic-tiering',
        '--no-wasm-tier-up',
        '--min-semi-space-size=64',
        '--max-semi-space-size=64',
      ],
      setupFiles: ['tests/support/query-plans.ts'],
      server: { deps: { external: [/\/dist\//] } },
      testTimeout: 60_000,
      hookTimeout: 60_000,
    },
  };
}

/** These overwrite stored fixtures, so they run only when they are named. */
const recorders = [
  project('fixtures', ['tests/releases/make-fixtures.ts']),
  project('games', ['tests/releases/recorder/record.ts']),
].filter(({ test }) => process.argv.join('=').split('=--').includes(`project=${test.name}`));

/** These start the `hexfleet` command in processes of its own, or play games to their end. */
const LONG = [
  'tests/hosts/{cli,hosting}/**/*.test.ts',
  'tests/hosts/discord/{start,shut-out}.test.ts',
  'tests/hosts/web/hosting.test.ts',
  'tests/engine/records/{verify,campaign}.test.ts',
  'tests/games/league/screens/{kill,league}.test.ts',
  'tests/games/hex/screens/{tutorial,whole-battle}.test.ts',
  'tests/games/hex/captain/captain.test.ts',
  'tests/releases/recorded-games.test.ts',
];

/** These play whole battles, so they take long for their size. */
const SLOW = /\/captain\/|\/(tutorial|whole-battle|recorded-games|simulate|kill)\.test\.ts$/;

/** With no earlier run to go by, Vitest starts the largest files first, and a small slow one would finish alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  server: { watch: { ignored: ['**/dist/**', '**/generated/**'] } },
  test: {
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
    globalSetup: 'tests/support/before-run.ts',
    // Vitest cannot see through the build to which tests use which source.
    forceRerunTriggers: [`${import.meta.dirname}/{src,commands,bench,content,prisma}/**`],
    projects: [
      project('core', ['tests/**/*.test.ts'], ['tests/browser/**', ...LONG]),
      project('long', LONG),
      project('browser', ['tests/browser/**/*.test.ts']),
      ...recorders,
    ],
  },
});
