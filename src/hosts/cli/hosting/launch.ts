import { COMMANDS } from '../../../../commands/index.ts';
import type { Boards } from '../../../engine/board-links.ts';
import { LIMITS, type Limits } from '../../../engine/limits.ts';
import { closeDatabase, openDatabase } from '../../../engine/store/database.ts';
import { migrate } from '../../../engine/store/migrate.ts';
import { storeAt } from '../../../engine/store/upkeep/backup.ts';
import { compactUploads } from '../../../engine/uploads/uploads.ts';
import { newSecret } from '../../../lib/dice/secret.ts';
import type { Bot, BotOptions } from '../../discord/bot.ts';
import { startWithReliefs } from '../../discord/reliefs.ts';
import type { WebOptions } from '../../web/server.ts';
import { GAMES } from '../games.ts';
import { portFault } from './fixes.ts';

export interface Launch extends Pick<BotOptions, 'token' | 'api' | 'controls' | 'log'> {
  databaseUrl: string;
  /** In place of the usual ones. */
  commands?: BotOptions['commands'];
  /** The folder for the backup that precedes a migration. */
  backups?: string;
  /** In place of the usual ones. */
  limits?: Partial<Limits>;
  /** Where to serve boards, if anywhere. */
  web?: WebOptions;
  /** Stands in for the games, the clock or the source of secrets. */
  service?: Partial<BotOptions['service']>;
}

export interface Launched extends Bot {
  /** Where boards are served from, if they are. */
  webUrl?: string;
}

/** The HTTP library is loaded only by a host who wants boards. */
async function withBoards(bot: Bot, boards: Boards, options: WebOptions, log: Launch['log']): Promise<Launched> {
  try {
    const { startWeb } = await import('../../web/server.ts');
    const web = await startWeb({ ...bot.service, boards }, options, log);
    boards.url ??= web.url;
    return { ...bot, webUrl: web.url, stop: () => web.close().then(bot.stop) };
  } catch (error) {
    await bot.stop();
    const { syscall } = error as NodeJS.ErrnoException;
    throw syscall === 'listen' || syscall === 'getaddrinfo' ? portFault('BOARD', error as Error) : error;
  }
}

/** Wires the database, the service, the commands, Discord and the boards together. */
export async function launch(wanted: Launch): Promise<Launched> {
  const { databaseUrl, backups, limits, web, service: given, ...options } = wanted;
  const backup = await migrate(databaseUrl, { backups });
  if (backup) options.log.info({ backup }, 'Backed up the database, and migrated it');
  const restores = await storeAt(databaseUrl).restores();
  const db = await openDatabase(databaseUrl);
  await compactUploads({ db, games: GAMES }, (err, upload) =>
    options.log.error({ err, upload }, 'Could not read an upload'),
  );
  // Every process of a bot has its token, so each can check the others' links, before and after a restart.
  const boards = web && { url: web.publicUrl ?? null, key: options.token.replace(/^Bot /, '') };
  const service = {
    db,
    games: GAMES,
    limits: { ...LIMITS, ...limits },
    now: () => new Date(),
    newSecret,
    restores,
    boards,
    ...given,
  };
  try {
    const started = await startWithReliefs({ ...options, service, commands: options.commands ?? COMMANDS });
    const bot = web && boards ? await withBoards(started, boards, web, options.log) : started;
    return { ...bot, stop: () => bot.stop().then(() => closeDatabase(db)) };
  } catch (error) {
    await closeDatabase(db);
    throw error;
  }
}
