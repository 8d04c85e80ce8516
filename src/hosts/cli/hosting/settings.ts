import { resolve, sep } from 'node:path';
import { z } from 'zod';
import { type Limits, scaledLimits } from '../../../engine/limits.ts';
import { isPostgres, sqlitePath } from '../../../engine/store/database-url.ts';
import type { Shards } from '../../../engine/store/shards.ts';
import { packagePath } from '../../../lib/package-path.ts';
import type { WebOptions } from '../../web/server.ts';
import { readEnvFile } from './env-file.ts';
import { HostError } from './host-error.ts';
import { settingPath } from './setting-path.ts';

const PORT_RULE = 'must be a number from 0 to 65535';
const COUNT_RULE = 'must be a whole number from 1 to 1000';
const SCALE_RULE = 'must be a number of 0.1 or more, such as 2 for twice the usual limits';

const ADDRESS_RULE = 'must be the whole address at which players reach the bot, such as https://play.example.org';
const BOARD_PORT = 4680;
/** Discord allows a link 512 characters. */
const LONGEST_ADDRESS = 300;

/** Discord refuses a whole message for a link that it cannot read, such as one to a host with no dot in its name. */
const publicUrl = z
  .url({ protocol: /^https?$/, error: ADDRESS_RULE })
  .transform(
    (address) => new URL(address.replace(/^(https?:\/\/)localhost(?=$|[:/])/i, (_, scheme) => `${scheme}127.0.0.1`)),
  )
  .refine(({ hostname, href }) => hostname.includes('.') && href.length <= LONGEST_ADDRESS, ADDRESS_RULE)
  .refine(({ href, origin, pathname }) => href === origin + pathname, 'must have no name, password, ? or # in it')
  .transform(({ href }) => href.replace(/\/+$/, ''));

const port = z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65535, PORT_RULE);

const environmentSchema = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(/^(Bot )?[\w.-]+$/, "must be the bot's token alone, from the Bot page of Discord's Developer Portal")
    .optional(),
  DISCORD_API: z
    .url({ protocol: /^https?$/, error: "must be an http:// or https:// address, or left out for Discord's own" })
    .transform((address) => address.replace(/\/+$/, ''))
    .optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: z
    .string()
    .regex(/^(file:|postgres(ql)?:\/\/)./, 'must look like file:data/hexfleet.db or postgres://user@host/hexfleet')
    .refine(
      (url) => !isPostgres(url) || URL.canParse(url),
      'must have any @, /, ?, # or % in its password percent-encoded',
    )
    .optional(),
  PORT: port.default(4600),
  PUBLIC_URL: publicUrl.optional(),
  BOARD_PORT: port.optional(),
  BOARD_HOST: z.string().default('127.0.0.1'),
  MONITOR_PORT: port.optional(),
  MONITOR_HOST: z.string().default('127.0.0.1'),
  LIMIT_SCALE: z.coerce.number(SCALE_RULE).min(0.1, SCALE_RULE).default(1),
  SHARD_COUNT: z.coerce.number(COUNT_RULE).int(COUNT_RULE).min(1, COUNT_RULE).max(1000, COUNT_RULE).default(1),
  SHARDS: z.string().optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent'))
    .default('info'),
});

export interface Settings {
  token?: string;
  api?: string;
  dataFolder: string;
  /** PostgreSQL's, or a file's with an absolute path. */
  databaseUrl: string;
  backupFolder: string;
  port: number;
  /** Where to serve boards, if anywhere. */
  web?: WebOptions;
  /** Where to serve health and metrics, if anywhere. */
  monitor?: { host: string; port: number };
  limits: Limits;
  shards: Shards;
  logLevel: string;
}

export function sandboxDatabase(dataFolder: string): string {
  return resolve(dataFolder, 'sandbox', 'hexfleet.db');
}

function isInInstalledPackage(path: string): boolean {
  return packagePath().split(sep).includes('node_modules') && `${path}${sep}`.startsWith(`${packagePath()}${sep}`);
}

/** Reads a list such as "0-3, 8". With none, the process has every shard. */
export function shardsFrom(count: number, list: string | undefined, database: string): Shards {
  const ranges = (list ?? `0-${count - 1}`).split(/\s*,\s*/).map((part): [number, number] => {
    const [, from, to = from] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(part) ?? [];
    if (Number(from) <= Number(to) && Number(to) < count) return [Number(from), Number(to)];
    throw new HostError(
      `SHARDS must list numbers below SHARD_COUNT (${count}), such as 0 or 0,1 or 0-3, and "${part}" does not. Set both in .env.`,
    );
  });
  const own = [...Array(count).keys()].filter((shard) => ranges.some(([from, to]) => from <= shard && shard <= to));
  if (own.length === count || isPostgres(database)) return { count, own };
  throw new HostError(
    'Several processes need PostgreSQL. Set a postgres:// DATABASE_URL in .env, or leave SHARDS out.',
  );
}

function databaseUrlFrom(written: string | undefined, dataFolder: string): string {
  if (written === undefined) return `file:${resolve(dataFolder, 'hexfleet.db')}`;
  return isPostgres(written) ? written : `file:${settingPath('DATABASE_URL', sqlitePath(written))}`;
}

/** Reads the environment, and .env in the working folder. An empty setting counts as unset. */
export function readSettings(): Settings {
  const file = readEnvFile(Object.keys(environmentSchema.shape));
  // Libraries have settings of their own, such as PGSSLMODE.
  for (const [name, value] of Object.entries(file)) process.env[name] ??= value;
  const given = Object.entries(process.env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = environmentSchema.safeParse(Object.fromEntries(given));
  if (error)
    throw new HostError(
      `${error.issues.map(({ path, message }) => `${path.join()} ${message}`).join('; ')}. Set it in .env.`,
    );
  const dataFolder = settingPath('DATA_DIR', data.DATA_DIR);
  if (isInInstalledPackage(dataFolder))
    throw new HostError(`An upgrade would delete ${dataFolder}. Set DATA_DIR to a folder outside the package.`);
  const databaseUrl = databaseUrlFrom(data.DATABASE_URL, dataFolder);
  const web = {
    host: data.BOARD_HOST,
    port: data.BOARD_PORT ?? BOARD_PORT,
    publicUrl: data.PUBLIC_URL,
    // Nothing points at a sandbox's port, and several may run at once.
    mayMove: data.BOARD_PORT === undefined && data.PUBLIC_URL === undefined,
  };
  return {
    token: data.DISCORD_TOKEN,
    api: data.DISCORD_API,
    dataFolder,
    databaseUrl,
    backupFolder: resolve(dataFolder, 'backups'),
    port: data.PORT,
    web: data.PUBLIC_URL || !data.DISCORD_TOKEN ? web : undefined,
    monitor: data.MONITOR_PORT === undefined ? undefined : { host: data.MONITOR_HOST, port: data.MONITOR_PORT },
    limits: scaledLimits(data.LIMIT_SCALE),
    shards: shardsFrom(data.SHARD_COUNT, data.SHARDS, databaseUrl),
    logLevel: data.LOG_LEVEL,
  };
}
