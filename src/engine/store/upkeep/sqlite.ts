import { constants, existsSync } from 'node:fs';
import { access, copyFile, rm } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { connect } from '../sqlite.ts';
import { writeWhole } from './files.ts';
import { type Counter, LEDGER, READ_LEDGER, type Restore } from './restores.ts';
import { inUse, type Migration, type Store, StoreError, UnusableStore } from './store.ts';

type Client = ReturnType<PrismaLibSql['createClient']>;

export const LOCK_WAIT_MS = 2000;

/** libsql holds a closed database open until its statements are collected, but lets go of a detached one at once. */
async function attached<Value>(
  file: string,
  mode: 'read' | 'alone',
  work: (client: Client) => Promise<Value>,
): Promise<Value> {
  const config = { url: ':memory:', timeout: LOCK_WAIT_MS };
  const client = new PrismaLibSql(config).createClient(config);
  // A writer would fold a log that it found into the file, and a reader would leave an empty one behind.
  const readOnly = mode === 'read' && existsSync(`${file}-wal`);
  try {
    if (mode === 'alone') await client.execute('PRAGMA locking_mode = EXCLUSIVE');
    await client.execute('ATTACH ? AS store', [`${pathToFileURL(file)}?mode=${readOnly ? 'ro' : 'rw'}`]);
    return await work(client).finally(() => client.execute('DETACH store'));
  } finally {
    client.close();
  }
}

async function migrationsOf(client: Client): Promise<Migration[]> {
  const tables = await client.execute("SELECT name FROM store.sqlite_master WHERE type = 'table'");
  if (tables.rows.length === 0) return [];
  if (!tables.rows.some(({ name }) => name === '_prisma_migrations')) throw new Error("its tables are not hexfleet's");
  const { rows } = await client.execute(
    'SELECT migration_name, checksum, finished_at FROM _prisma_migrations WHERE rolled_back_at IS NULL',
  );
  return rows.map((row) => ({
    name: String(row.migration_name),
    checksum: String(row.checksum),
    finished: row.finished_at !== null,
  }));
}

async function requireSound(client: Client): Promise<void> {
  const { rows } = await client.execute('PRAGMA store.integrity_check(1)');
  if (rows[0]?.[0] !== 'ok') throw new Error('it is damaged');
}

async function countersOf(client: Client): Promise<Counter[]> {
  const { rows } = await client.execute('SELECT name, seq FROM store.sqlite_sequence');
  return rows.map(({ name, seq }) => ({ name: String(name), last: Number(seq) }));
}

/** A table has no counter until its first row. */
async function countOn(client: Client, { name, last }: Counter): Promise<void> {
  const raise = 'UPDATE store.sqlite_sequence SET seq = MAX(seq, CAST(? AS INTEGER)) WHERE name = ?';
  if ((await client.execute(raise, [last, name])).rowsAffected === 0)
    await client.execute('INSERT INTO store.sqlite_sequence (seq, name) VALUES (CAST(? AS INTEGER), ?)', [last, name]);
}

const DAMAGE = /it is damaged|malformed/;

export const isLocked = (error: unknown): boolean => (error as { code?: string }).code === 'SQLITE_BUSY';

/** Having it alone shows that no bot has it, and folds its log into it. Damage is no reason to stop. */
export async function requireUnused(path: string): Promise<void> {
  await attached(path, 'alone', async () => {}).catch((error: unknown) => {
    if (isLocked(error)) throw inUse(path);
  });
}

export function sqliteStore(path: string): Store {
  const copy = (from: string, to: string): Promise<void> =>
    attached(from, 'read', async (client) => void (await client.execute('VACUUM store INTO ?', [to])));

  async function read<Value>(work: (client: Client) => Promise<Value>): Promise<Value> {
    return attached(path, 'read', work).catch((error: Error) => {
      if (isLocked(error)) throw inUse(path);
      if (DAMAGE.test(error.message))
        throw new UnusableStore(
          `${path} is damaged.`,
          'Bring back your latest backup with `hexfleet restore`, which keeps the damaged file, and check the disk that it is on.',
        );
      throw new UnusableStore(
        `${path} cannot be read (${error.message}).`,
        "Check DATABASE_URL and the file's owner, or bring back a backup with `hexfleet restore`.",
      );
    });
  }

  /** Byte for byte and with its log, since it may be too damaged to read. */
  async function setAside(keep: string): Promise<void> {
    for (const part of ['', '-wal', '-journal'])
      if (existsSync(path + part)) await writeWhole(keep + part, (draft) => copyFile(path + part, draft));
  }

  return {
    name: path,
    extension: '.db',
    migrations: async () => (existsSync(path) ? read(migrationsOf) : []),
    async check() {
      if (!existsSync(path)) return;
      await read(requireSound);
      await access(path, constants.W_OK).catch(() => {
        throw new StoreError(`${path} cannot be written. Give it to the user who runs hexfleet.`);
      });
    },
    readThrough: () => read(requireSound),
    copyTo: (file) => copy(path, file),
    migrationsIn: (file) =>
      attached(file, 'read', async (client) => {
        await requireSound(client);
        return migrationsOf(client);
      }),
    restores: () =>
      read(async (client) => {
        const ledger = await client.execute('SELECT 1 FROM store.sqlite_master WHERE name = ?', [LEDGER]);
        return ledger.rows.length === 0 ? [] : ((await client.execute(READ_LEDGER)).rows as unknown as Restore[]);
      }),
    async replaceWith(file, keep, statements) {
      const existed = existsSync(path);
      await writeWhole(path, async (draft) => {
        await copy(file, draft);
        if (existed) await requireUnused(path);
        // A database that is ruined or gone has no counters to go on from.
        const counters = await attached(path, 'read', countersOf).catch(() => []);
        await attached(draft, 'alone', async (client) => {
          for (const counter of counters) await countOn(client, counter);
        });
        const db = connect(`file:${draft}`);
        db.exec(statements.join(';'));
        db.close();
        await setAside(keep);
        // SQLite would replay the old file's log into the new one.
        for (const part of ['-wal', '-shm', '-journal']) await rm(path + part, { force: true });
      });
      return existed;
    },
  };
}
