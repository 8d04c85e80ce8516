import { once } from 'node:events';
import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';
import { type APIUser, REST, Routes } from 'discord.js';
import { storeAt } from '../../../engine/store/upkeep/backup.ts';
import { migrationsFolder, pendingMigrations } from '../../../engine/store/upkeep/versions.ts';
import type { Picture } from '../../../ui/message.ts';
import { restOptions } from '../../discord/requests.ts';
import { type Check, tryChannel } from './channel-trial.ts';
import { drawExample } from './example-map.ts';
import { fixFor, portFault, type Served } from './fixes.ts';
import { HostError } from './host-error.ts';
import { reasonOf, withoutSecrets } from './log.ts';
import { readSettings, type Settings, sandboxDatabase } from './settings.ts';

const LEAST_FREE_MB = 50;

/** A word in each script that the bot's own typeface lacks, by the Debian and Ubuntu package that has it. */
const SCRIPTS = {
  'fonts-noto-cjk': { Chinese: '长征', Japanese: 'やまと', Korean: '충무' },
  'fonts-noto-core': { Hindi: 'कमल' },
};

function restFor({ token, api }: Settings): REST | undefined {
  return token ? new REST({ ...restOptions({ api }), retries: 0 }).setToken(token.replace(/^Bot /, '')) : undefined;
}

async function checkToken(rest?: REST): Promise<string> {
  if (!rest)
    return 'none is set, so the sandbox will start, and DATABASE_URL is not used. To play on Discord, set DISCORD_TOKEN.';
  return `accepted, for ${((await rest.get(Routes.user())) as APIUser).username}`;
}

/** A folder that is yet to be made is judged by the nearest one above it. */
function checkFolder(folder: string): string {
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  const fix = 'or set DATA_DIR and DATABASE_URL to another place.';
  if (!statSync(nearest).isDirectory()) throw new HostError(`${nearest} is not a folder. Move it, ${fix}`);
  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
  } catch {
    throw new HostError(`${nearest} cannot be written. Give it to the user who runs hexfleet, ${fix}`);
  }
  const { bavail, bsize } = statfsSync(nearest);
  const free = Math.floor((bavail * bsize) / 1e6);
  if (free < LEAST_FREE_MB) throw new HostError(`${nearest} has only ${free} MB free. Make room, ${fix}`);
  return `${folder} ${nearest === folder ? 'can be written' : 'will be made'}, with ${free} MB free`;
}

async function checkDatabase(url: string): Promise<string> {
  const store = storeAt(url);
  if (url.startsWith('file:')) checkFolder(dirname(store.name));
  await store.check();
  return store.name;
}

async function checkMigrations(url: string): Promise<string> {
  const store = storeAt(url);
  const applied = await store.migrations();
  const pending = pendingMigrations(store.name, applied, migrationsFolder(url));
  if (applied.length === 0) return 'none yet: the next start sets up the database';
  return pending.length === 0 ? 'up to date' : `the next start makes a backup, then applies ${pending.join(', ')}`;
}

/** A port in use passes, since the bot may be running. The sandbox's is no `Served`: its setting is plain PORT. */
async function checkPort(served: Served | null, { host, port }: { host: string; port: number }): Promise<string> {
  const server = createServer().listen({ host, port });
  try {
    await once(server, 'listening');
    server.close();
    return `can be served on ${host}`;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
      throw served ? portFault(served, error as Error) : error;
    return `port ${port} is in use. Unless that is the bot, set ${served ? `${served}_` : ''}PORT to another.`;
  }
}

async function checkBoards(web: Settings['web']): Promise<string> {
  if (!web) return 'off. To offer them, set PUBLIC_URL.';
  const { publicUrl, mayMove } = web;
  const served = await checkPort('BOARD', mayMove ? { ...web, port: 0 } : web);
  if (!publicUrl) return served;
  const warning = publicUrl.startsWith('http:') ? ' Without https, anyone on the way can read and use a link.' : '';
  return `${served.replace(/\.$/, '')}. ${publicUrl} must lead to port ${web.port}.${warning}`;
}

/** Passes either way, since a host whose players need no such letters need not install them. */
async function checkFonts(): Promise<string> {
  const { canWrite } = await import('../../../ui/canvas/typeface.ts');
  const lacking = Object.entries(SCRIPTS).flatMap(([from, words]) =>
    Object.entries(words).flatMap(([script, word]) => (canWrite(word) ? [] : { from, script })),
  );
  if (lacking.length === 0) return 'Chinese, Japanese, Korean and Hindi names can be drawn';
  const scripts = new Intl.ListFormat('en').format(lacking.map(({ script }) => script));
  const packages = [...new Set(lacking.map(({ from }) => from))].join(' ');
  return `pictures show ids in place of ${scripts} names. For the names, on Debian or Ubuntu: apt install fontconfig ${packages}`;
}

/** Checks what `start` would use, and changes none of it. Only in `channel` does it leave a trace. */
export async function doctor({ channel }: { channel?: string }): Promise<void> {
  let settings: Settings | undefined;
  let rest: REST | undefined;
  let accepted = false;
  let map: Picture | undefined;
  const check: Check = async (name, fix, look) => {
    try {
      console.log(`ok    ${name}: ${await look()}`);
      return true;
    } catch (error) {
      const fault = fixFor(error, settings) ?? `${reasonOf(error).split('\n')[0]}. ${fix}`;
      console.log(`FAIL  ${name}: ${withoutSecrets(fault, settings)}`);
      process.exitCode = 1;
      return false;
    }
  };

  await check('Settings', 'Make .env a file that can be read.', () => {
    settings = readSettings();
    return existsSync('.env') ? 'from the environment and .env' : 'from the environment; there is no .env here';
  });
  if (settings) {
    rest = restFor(settings);
    const { token, dataFolder, backupFolder, databaseUrl, monitor, web, port } = settings;
    const url = token ? databaseUrl : `file:${sandboxDatabase(dataFolder)}`;
    accepted = await check('Token', "Check this machine's connection, and DISCORD_API if it is set.", () =>
      checkToken(rest),
    );
    await check('Data folder', 'Check DATA_DIR.', () => checkFolder(dataFolder));
    if (existsSync(backupFolder)) await check('Backups', 'Check DATA_DIR.', () => checkFolder(backupFolder));
    if (await check('Database', token ? 'Check DATABASE_URL.' : 'Check DATA_DIR.', () => checkDatabase(url)))
      await check('Migrations', 'Install hexfleet again.', () => checkMigrations(url));
    if (!token) await check('Sandbox', 'Check PORT.', () => checkPort(null, { host: '127.0.0.1', port }));
    if (monitor) await check('Health and metrics', 'Check MONITOR_HOST.', () => checkPort('MONITOR', monitor));
    await check('Boards', 'Check BOARD_HOST.', () => checkBoards(web));
  }
  await check('Drawing', 'Install hexfleet again on this machine, with optional packages.', async () => {
    map = await drawExample();
    return `drew a map of ${Math.round(map.png.length / 1000)} kB`;
  });
  if (map) await check('Fonts', 'Install hexfleet again.', checkFonts);
  if (channel === undefined) return;
  if (rest && accepted) return tryChannel(rest, channel, map, check);
  await check('Channel', '', () => {
    throw new HostError('It cannot be tried without a DISCORD_TOKEN that Discord accepts.');
  });
}
