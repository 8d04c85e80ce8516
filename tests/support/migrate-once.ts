import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../src/engine/store/migrate.ts';
import { createPostgres, POSTGRES } from './postgresql.ts';

/** Migrating takes seconds, so it is done once, and tests copy the file. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  await migrate(`file:${join(folder, 'migrated.db')}`);
  project.provide('migratedDatabase', join(folder, 'migrated.db'));
  const template = POSTGRES ? await createPostgres() : undefined;
  if (template) await migrate(template.url);
  project.provide('postgresTemplate', template?.name);
  return async () => {
    rmSync(folder, { recursive: true });
    await template?.drop();
  };
}
