import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { createPostgres, POSTGRES } from './postgresql.ts';

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a migrated, empty SQLite database. */
export function freshDatabase() {
  const file = join(scratchFolder(), 'test.db');
  copyFileSync(inject('migratedDatabase'), file);
  return `file:${file}`;
}

/** A PostgreSQL database that is dropped after the test. */
export async function freshPostgres({ migrated = true } = {}) {
  const { url, drop } = await createPostgres(migrated ? inject('postgresTemplate') : undefined);
  onTestFinished(drop);
  return url;
}

/** On PostgreSQL where the tests have been given a server, otherwise on SQLite. */
export const testDatabase = async () => (POSTGRES ? freshPostgres() : freshDatabase());
