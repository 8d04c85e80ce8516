import { deployMigrations } from './deploy-migrations.ts';
import { backUp, backupFile, storeAt } from './upkeep/backup.ts';
import { StoreError } from './upkeep/store.ts';
import { migrationsFolder, pendingMigrations } from './upkeep/versions.ts';

/** Brings the database up to date, and gives the backup that it made first, if there was anything to lose. */
export async function migrate(
  url: string,
  { backups = 'data/backups', migrations = migrationsFolder(url) } = {},
): Promise<string | null> {
  const store = storeAt(url);
  const applied = await store.migrations();
  if (pendingMigrations(store.name, applied, migrations).length === 0) return null;
  const backup = applied.length > 0 ? backupFile(store, backups, 'before-migration') : null;
  if (backup) await backUp(store, backup);
  await deployMigrations(url, migrations).catch((error: Error) => {
    throw new StoreError(
      `A migration of ${store.name} failed, and was undone (${error.message}). Check that it can be written and its disk has room.`,
    );
  });
  return backup;
}
