import { dirname, relative, resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';

/** Tests name the source, and get its build, which Node runs far faster than vitest's loader does. `npm test` builds first. */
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

function project(name: string, include: string, exclude: string[] = []) {
  return {
    plugins: [fromBuild],
    test: {
      name,
      include: [include],
      exclude,
      // Forks, because node-canvas crashes in worker threads. Each is kept for many files, which spares loading it all again.
      pool: 'forks',
      isolate: false,
      server: { deps: { external: [/\/dist\//] } },
      testTimeout: 60_000,
      hookTimeout: 60_000,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'tests/support/migrate-once.ts',
    projects: [
      project('core', 'tests/**/*.test.ts', ['tests/browser/**']),
      project('browser', 'tests/browser/**/*.test.ts'),
      project('fixtures', 'tests/releases/make-fixtures.ts'),
      project('games', 'tests/releases/recorder/record.ts'),
    ],
  },
});
