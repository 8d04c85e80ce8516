import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { unescape as unescapeUrl } from 'node:querystring';
import { promisify } from 'node:util';
import pg from 'pg';
import { writeWhole } from './files.ts';
import { type Counter, LEDGER, READ_LEDGER, type Restore } from './restores.ts';
import { inUse, type Migration, type Store, StoreError } from './store.ts';

const CONNECT_MS = 10_000;
const TABLES = 'SELECT tablename FROM pg_tables WHERE schemaname = current_schema()';

const COUNTERS = `SELECT quote_ident(sequencename) AS name, last_value::integer AS last FROM pg_sequences
  WHERE schemaname = current_schema() AND last_value IS NOT NULL`;

/** Does nothing for a counter that an older backup lacks. */
function countOn({ name, last }: Counter): string {
  const counter = `to_regclass(${pg.escapeLiteral(name)})`;
  return `SELECT setval(${counter}, GREATEST(nextval(${counter}) - 1, ${last}))`;
}

/** The rows of Prisma's table of migrations, as pg_restore prints them. */
function migrationsCopied(script: string): Migration[] {
  const [, columns = '', rows = ''] = /^COPY \S+ \((.*)\) FROM stdin;\r?\n([\s\S]*?)^\\\./m.exec(script) ?? [];
  return (rows.match(/.+/g) ?? [])
    .map((row) => Object.fromEntries(row.split('\t').map((value, index) => [columns.split(', ')[index], value])))
    .filter((row) => row.rolled_back_at === '\\N')
    .map((row) => ({ name: row.migration_name, checksum: row.checksum, finished: row.finished_at !== '\\N' }));
}

export function postgresStore(url: string): Store {
  const address = new URL(url);
  const password = address.searchParams.get('password') ?? unescapeUrl(address.password);
  address.password = '';
  if (address.searchParams.has('password')) address.searchParams.delete('password');
  const name = `${address.protocol}//${address.host}${address.pathname}`;

  /** The password goes by the environment, since anyone on the machine can read a command line. */
  async function run(program: string, ...args: string[]): Promise<string> {
    const env = { ...process.env, ...(password && { PGPASSWORD: password }) };
    const { stdout } = await promisify(execFile)(program, args, { env }).catch((error) => {
      if (error.code !== 'ENOENT') throw new Error(error.stderr.trim().split('\n')[0] || `${program} failed`);
      throw new StoreError(
        `Backups of PostgreSQL need ${program}. Install its client programs, no older than the server: on Debian, \`apt install postgresql-client\`.`,
      );
    });
    return stdout;
  }
  const target = ['--no-password', `--dbname=${address}`];

  async function ask<Row extends pg.QueryResultRow>(sql: string): Promise<Row[]> {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS });
    try {
      await client.connect();
      return (await client.query<Row>(sql)).rows;
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      throw new StoreError(
        `${name} cannot be read (${message || code}). Check that PostgreSQL is running, and the address, user, password and database in DATABASE_URL.`,
      );
    } finally {
      await client.end();
    }
  }

  async function tables(): Promise<string[]> {
    const names = (await ask<{ tablename: string }>(TABLES)).map(({ tablename }) => tablename);
    if (names.length === 0 || names.includes('_prisma_migrations')) return names;
    throw new StoreError(`The tables in ${name} are not hexfleet's. Set DATABASE_URL to a database of its own.`);
  }

  /** Unpacks a backup into SQL, somewhere under `place`. */
  async function unpacked(file: string, place: string, work: (script: string) => Promise<unknown>): Promise<void> {
    await mkdir(place, { recursive: true });
    const folder = await mkdtemp(join(place, 'restoring-'));
    const script = join(folder, 'restore.sql');
    try {
      await run('pg_restore', '--no-owner', '--no-privileges', `--file=${script}`, file);
      await work(script);
    } finally {
      await rm(folder, { recursive: true });
    }
  }

  const copyTo = async (file: string): Promise<void> =>
    void (await run('pg_dump', '--format=custom', `--file=${file}`, ...target));

  return {
    name,
    extension: '.dump',
    async migrations() {
      if ((await tables()).length === 0) return [];
      return ask<Migration>(`SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
        FROM _prisma_migrations WHERE rolled_back_at IS NULL`);
    },
    async check() {
      const [may] = await ask<{ write: boolean }>(`SELECT has_schema_privilege(current_schema(), 'CREATE')
        AND current_setting('transaction_read_only') = 'off' AS write`);
      if (!may?.write) throw new StoreError(`${name} cannot be written. Make the user in DATABASE_URL its owner.`);
      await run('pg_dump', '--schema-only', ...target).catch((error: Error) => {
        if (error instanceof StoreError) throw error;
        throw new StoreError(`${name} cannot be backed up (${error.message}). Use a pg_dump no older than the server.`);
      });
    },
    async readThrough() {
      await run('pg_dump', '--no-sync', `--file=${devNull}`, ...target).catch(({ message }: Error) => {
        throw new StoreError(
          `${name} cannot be read through (${message}). Run \`hexfleet doctor\`, and see the server's log.`,
        );
      });
    },
    copyTo,
    async migrationsIn(file) {
      // Unpacking reads every byte.
      await run('pg_restore', `--file=${devNull}`, file);
      return migrationsCopied(await run('pg_restore', '--data-only', '--table=_prisma_migrations', '--file=-', file));
    },
    restores: async () => ((await tables()).includes(LEDGER) ? ask<Restore>(READ_LEDGER) : []),
    async replaceWith(file, keep, statements) {
      const old = await tables();
      const others = await ask(`SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL`);
      if (others.length > 0) throw inUse(name);
      if (old.length > 0) await writeWhole(keep, copyTo);
      // pg_restore --clean would leave the tables that are newer than the backup.
      const drops = old.map((table) => `--command=DROP TABLE ${pg.escapeIdentifier(table)} CASCADE`);
      const atomic = ['--no-psqlrc', '--quiet', '--single-transaction', '--set=ON_ERROR_STOP=1'];
      const hush = '--command=SET client_min_messages = error';
      // The script empties the search path.
      const after = ['RESET search_path', ...(await ask<Counter>(COUNTERS)).map(countOn), ...statements];
      const amendments = after.map((statement) => `--command=${statement}`);
      await unpacked(file, dirname(keep), (script) =>
        run('psql', ...atomic, ...target, hush, ...drops, `--file=${script}`, ...amendments),
      );
      return old.length > 0;
    },
  };
}
