import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { sqlitePath } from '../database-url.ts';
import { writeWhole } from './files.ts';
import { postgresStore } from './postgres.ts';
import { noteRestore } from './restores.ts';
import { sqliteStore } from './sqlite.ts';
import { type Store, StoreError } from './store.ts';
import { migrationsFolder, pendingMigrations } from './versions.ts';

export function storeAt(url: string): Store {
  return url.startsWith('file:') ? sqliteStore(sqlitePath(url)) : postgresStore(url);
}

/** A name that sorts by time, and that every file system allows. */
export function backupFile(store: Store, folder: string, label: string): string {
  return join(folder, `${new Date().toISOString().replace(/[:.]/g, '-')}-${label}${store.extension}`);
}

function explained(say: (reason: string) => string): (error: Error) => never {
  return (error) => {
    throw error instanceof StoreError ? error : new StoreError(say(error.message));
  };
}

/** The copy is read back before it counts. */
export async function backUp(store: Store, file: string): Promise<void> {
  if (existsSync(file)) throw new StoreError(`${file} already exists. Give another name.`);
  if ((await store.migrations()).length === 0)
    throw new StoreError(
      `There is no database at ${store.name} yet, and the sandbox's games are not backed up. If the bot has run with a token, run this in its folder, and check DATA_DIR and DATABASE_URL.`,
    );
  await writeWhole(file, async (draft) => {
    await store.copyTo(draft);
    await store.migrationsIn(draft);
  }).catch(async (error: Error) => {
    if (error instanceof StoreError) throw error;
    // A copy can fail at either end.
    await store.readThrough().catch(({ message }: Error) => {
      throw new StoreError(`No backup was made. ${message}`);
    });
    throw new StoreError(
      `No backup was made (${error.message}). Check that ${file} can be written and its disk has room.`,
    );
  });
}

/** Gives the file in `folder` that holds what was replaced, if anything was. */
export async function restore(url: string, file: string, folder: string): Promise<string | null> {
  const store = storeAt(url);
  const unfit = (reason: string): string =>
    `${file} cannot be restored (${reason}), and nothing was changed. Give a ${store.extension} file from \`hexfleet backup\`.`;
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new StoreError(unfit(found ? 'it is a folder' : 'there is no such file'));
  const applied = await store.migrationsIn(file).catch(explained(unfit));
  if (applied.length === 0) throw new StoreError(unfit('it holds no hexfleet database'));
  pendingMigrations(file, applied, migrationsFolder(url));
  const keep = backupFile(store, folder, 'before-restore');
  const kept = await store
    .replaceWith(file, keep, noteRestore(found.mtimeMs, Date.now()))
    .catch(
      explained(
        (reason) =>
          `Nothing was restored (${reason}). Check that ${store.name} and ${folder} can be written and have room.`,
      ),
    );
  return kept ? keep : null;
}
