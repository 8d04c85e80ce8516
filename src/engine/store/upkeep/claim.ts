import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Libsql from 'libsql';
import { isLocked, LOCK_WAIT_MS, sqliteStore } from './sqlite.ts';
import { StoreError } from './store.ts';
import { migrationsFolder, pendingMigrations } from './versions.ts';

/** A connection that was collected would let go of its lock. */
const held: Libsql.Database[] = [];

/**
 * Checks a SQLite file, and makes this process the only bot on it. The lock is the system's, so it ends with the
 * process, however that ends. It is on a file of its own, so that backups can still read the database.
 */
export async function claimDatabase(path: string): Promise<void> {
  const store = sqliteStore(path);
  await store.check();
  // Nothing is written beside a database that this version must not touch.
  pendingMigrations(path, await store.migrations(), migrationsFolder(`file:${path}`));
  mkdirSync(dirname(path), { recursive: true });
  const lockFile = `${existsSync(path) ? realpathSync(path) : path}.lock`;
  try {
    const lock = new Libsql(lockFile, { timeout: LOCK_WAIT_MS });
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    held.push(lock);
  } catch (error) {
    throw new StoreError(
      isLocked(error)
        ? `${path} is in use by another hexfleet, which is already running. Stop that one, or give this one its own DATA_DIR and DATABASE_URL.`
        : `${lockFile} cannot be locked (${(error as Error).message}). Give it and its folder to the user who runs hexfleet.`,
    );
  }
}
