import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { isPostgres, sqlitePath } from '../../../engine/store/database-url.ts';
import { backUp, backupFile, restore, storeAt } from '../../../engine/store/upkeep/backup.ts';
import { moveToPostgres } from '../../../engine/store/upkeep/move.ts';
import { fixFor } from './fixes.ts';
import { HostError } from './host-error.ts';
import { reasonOf, withoutSecrets } from './log.ts';
import { readSettings, type Settings } from './settings.ts';

async function report(work: (settings: Settings) => Promise<string>): Promise<void> {
  let settings: Settings | undefined;
  try {
    settings = readSettings();
    console.log(await work(settings));
  } catch (error) {
    console.error(withoutSecrets(fixFor(error) ?? reasonOf(error), settings));
    process.exitCode = 1;
  }
}

/** What root wrote in the data folder would be closed to a bot that runs as another user. */
function requireOwner({ databaseUrl, dataFolder }: Settings): void {
  const place = [sqlitePath(databaseUrl), dataFolder].find(existsSync);
  const owner = place && statSync(place).uid;
  if (owner && process.getuid?.() === 0)
    throw new HostError(`${place} belongs to another user. Run this as that user: sudo -u '#${owner}' hexfleet …`);
}

/** Prints the file's path alone, for a script to carry it elsewhere. */
export function backupCommand(given?: string): Promise<void> {
  return report(async (settings) => {
    if (!given) requireOwner(settings);
    const store = storeAt(settings.databaseUrl);
    const place = resolve(given ?? settings.backupFolder);
    if (given && !existsSync(dirname(place)))
      throw new HostError(`There is no folder ${dirname(place)}. Make it, or mount its disk.`);
    const isFolder = !given || /[/\\]$/.test(given) || statSync(place, { throwIfNoEntry: false })?.isDirectory();
    const file = isFolder ? backupFile(store, place, 'backup') : place;
    await backUp(store, file);
    return file;
  });
}

export function restoreCommand(file: string): Promise<void> {
  return report(async (settings) => {
    requireOwner(settings);
    const kept = await restore(settings.databaseUrl, resolve(file), settings.backupFolder);
    const replaced = kept
      ? `What it replaced is kept as ${kept}`
      : "There was no database there before. If you expected one, run this in the bot's folder.";
    return `Restored ${storeAt(settings.databaseUrl).name} from ${file}.\n${replaced}`;
  });
}

export function migrateDataCommand(given?: string): Promise<void> {
  return report(async (settings) => {
    const { databaseUrl, dataFolder, backupFolder } = settings;
    requireOwner(settings);
    if (!isPostgres(databaseUrl))
      throw new HostError('Set DATABASE_URL in .env to the postgres:// address that the data is to go to.');
    const file = resolve(sqlitePath(given ?? resolve(dataFolder, 'hexfleet.db')));
    const counts = await moveToPostgres(file, databaseUrl, backupFolder);
    const lines = [...counts].map(([table, rows]) => `${String(rows).padStart(9)}  ${table}`);
    return [...lines, `These rows are now in ${storeAt(databaseUrl).name}. ${file} is kept. Start the bot.`].join('\n');
  });
}
