import { defineConfig } from 'vitest/config';

// Forks, because node-canvas crashes in worker threads.
const shared = { pool: 'forks', testTimeout: 60_000, hookTimeout: 60_000 } as const;

export default defineConfig({
  test: {
    maxWorkers: '100%',
    globalSetup: 'tests/support/migrate-once.ts',
    projects: [
      { test: { ...shared, name: 'core', include: ['tests/**/*.test.ts'], exclude: ['tests/browser/**'] } },
      { test: { ...shared, name: 'browser', include: ['tests/browser/**/*.test.ts'] } },
      { test: { ...shared, name: 'fixtures', include: ['tests/operate/make-fixtures.ts'] } },
    ],
  },
});
