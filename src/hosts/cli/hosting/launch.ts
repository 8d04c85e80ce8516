import { COMMANDS } from '../../../../commands/index.ts';
import { LIMITS, type Limits } from '../../../engine/limits.ts';
import { closeDatabase, openDatabase } from '../../../engine/store/database.ts';
import { migrate } from '../../../engine/store/migrate.ts';
import { storeAt } from '../../../engine/store/upkeep/backup.ts';
import { compactUploads } from '../../../engine/uploads/uploads.ts';
import { newSecret } from '../../../lib/dice/secret.ts';
import type { Bot, BotOptions } from '../../discord/bot.ts';
import { startWithReliefs } from '../../discord/reliefs.ts';
import { GAMES } from '../games.ts';

export interface Launch extends Pick<BotOptions, 'token' | 'api' | 'controls' | 'log'> {
  databaseUrl: string;
  /** In place of the usual ones. */
  commands?: BotOptions['commands'];
  /** The folder for the backup that precedes a migration. */
  backups?: string;
  /** In place of the usual ones. */
  limits?: Partial<Limits>;
  /** Stands in for the games, the clock or the source of secrets. */
  service?: Partial<BotOptions['service']>;
}

/** Wires the database, the service, the commands and Discord together. */
export async function launch({ databaseUrl, backups, limits, service: given, ...options }: Launch): Promise<Bot> {
  const backup = await migrate(databaseUrl, { backups });
  if (backup) options.log.info({ backup }, 'Backed up the database, and migrated it');
  const restores = await storeAt(databaseUrl).restores();
  const db = await openDatabase(databaseUrl);
  await compactUploads({ db, games: GAMES }, (err, upload) =>
    options.log.error({ err, upload }, 'Could not read an upload'),
  );
  const service = {
    db,
    games: GAMES,
    limits: { ...LIMITS, ...limits },
    now: () => new Date(),
    newSecret,
    restores,
    ...given,
  };
  const bot = await startWithReliefs({ ...options, service, commands: options.commands ?? COMMANDS }).catch(
    async (error: unknown) => {
      await closeDatabase(db);
      throw error;
    },
  );
  return {
    ...bot,
    async stop() {
      await bot.stop();
      await closeDatabase(db);
    },
  };
}
