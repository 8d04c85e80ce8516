import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '../../src/service/migrate.ts';

/** Migrating takes seconds, so it is done once, and tests copy the file. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  await migrate(`file:${join(folder, 'migrated.db')}`);
  project.provide('migratedDatabase', join(folder, 'migrated.db'));
  return () => rmSync(folder, { recursive: true });
}
