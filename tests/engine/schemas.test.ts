import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { migrationsIn } from '../../src/engine/store/deploy-migrations.ts';
import { freshDatabase, freshPostgres } from '../support/database.ts';
import { POSTGRES } from '../support/postgresql.ts';

/** What Prisma would change in a migrated database to make it fit its schema. */
async function drift(url, schema) {
  const diff = ['migrate', 'diff', '--from-config-datasource', '--to-schema', schema];
  const env = { ...process.env, DATABASE_URL: url, CHECKPOINT_DISABLE: '1' };
  return (await promisify(execFile)(process.execPath, ['node_modules/prisma/build/index.js', ...diff], { env })).stdout;
}

test('every migration is written for both databases', () => {
  expect(migrationsIn('prisma/postgresql/migrations')).toEqual(migrationsIn('prisma/migrations'));
});

test("SQLite's migrations make the schema", async () => {
  expect(await drift(freshDatabase(), 'prisma/schema.prisma')).toContain('No difference detected');
});

test.runIf(POSTGRES)("PostgreSQL's migrations make the schema", async () => {
  expect(await drift(await freshPostgres(), 'prisma/postgresql/schema.prisma')).toContain('No difference detected');
});
