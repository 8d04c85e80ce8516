import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isPostgres, sqlitePath } from '../service/database-url.ts';
import { backUp, backupFile, restore, storeAt } from '../service/store/backup.ts';
import { moveToPostgres } from '../service/store/move.ts';
import { fixFor } from './fixes.ts';
import { reasonOf, withoutSecrets } from './log.ts';
import { HostError, readSettings, type Settings } from './settings.ts';

async function report(work: (settings: Settings) => Promise<string>): Promise<void> {
  let settings: Settings | undefined;
  try {
    settings = readSettings();
    console.log(await work(settings));
  } catch (error) {
    console.error(withoutSecrets(fixFor(error) ?? reasonOf(error), settings ?? {}));
    process.exitCode = 1;
  }
}

/** Prints the file's path alone, for a script to carry it elsewhere. */
export function backupCommand(given?: string): Promise<void> {
  return report(async ({ databaseUrl, backupFolder }) => {
    const store = storeAt(databaseUrl);
    const place = resolve(given ?? backupFolder);
    const isFolder = !given || /[/\\]$/.test(given) || statSync(place, { throwIfNoEntry: false })?.isDirectory();
    const file = isFolder ? backupFile(store, place, 'backup') : place;
    await backUp(store, file);
    return file;
  });
}

export function restoreCommand(file: string): Promise<void> {
  return report(async ({ databaseUrl, backupFolder }) => {
    const kept = await restore(databaseUrl, resolve(file), backupFolder);
    return `Restored ${storeAt(databaseUrl).name} from ${file}.${kept ? `\nWhat it replaced is kept as ${kept}` : ''}`;
  });
}

export function migrateDataCommand(given?: string): Promise<void> {
  return report(async ({ databaseUrl, dataFolder, backupFolder }) => {
    if (!isPostgres(databaseUrl))
      throw new HostError('Set DATABASE_URL in .env to the postgres:// address that the data is to go to.');
    const file = resolve(sqlitePath(given ?? resolve(dataFolder, 'hexfleet.db')));
    const counts = await moveToPostgres(file, databaseUrl, backupFolder);
    const lines = [...counts].map(([table, rows]) => `${String(rows).padStart(9)}  ${table}`);
    return [...lines, `These rows are now in ${storeAt(databaseUrl).name}. ${file} is kept. Start the bot.`].join('\n');
  });
}
