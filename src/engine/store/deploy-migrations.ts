// What `prisma migrate deploy` does, with the same ledger. That command first downloads an engine into its own
// package, which fails on a host that is offline or whose install is read-only.
import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from './sqlite.ts';

interface Connection {
  /** The column type of a moment in time. */
  moment: string;
  run(script: string): Promise<unknown>;
  rows(query: string): Promise<Record<string, unknown>[]>;
  close(): unknown;
}

async function connectSqlite(url: string): Promise<Connection> {
  const db = connect(url);
  // A migration rebuilds a table by dropping it, which must not cascade. Inside a transaction, this would be ignored.
  db.exec('PRAGMA foreign_keys = OFF');
  return {
    moment: 'DATETIME',
    run: async (script) => db.exec(script),
    rows: async (query) => db.prepare(query).all() as Record<string, unknown>[],
    close() {
      // A closed database keeps its locks until its statements are collected.
      if (db.inTransaction) db.exec('ROLLBACK');
      db.close();
    },
  };
}

async function connectPostgres(url: string): Promise<Connection> {
  const client = new (await import('pg')).Client(url);
  await client.connect();
  // Processes that start together take turns, by the lock that Prisma's own command takes.
  await client.query('SELECT pg_advisory_lock(72707369)');
  return {
    moment: 'TIMESTAMPTZ',
    run: (script) => client.query(script),
    rows: async (query) => (await client.query(query)).rows,
    close: () => client.end(),
  };
}

const ledger = (moment: string): string => `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at ${moment},
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at ${moment},
  started_at ${moment} NOT NULL DEFAULT CURRENT_TIMESTAMP,
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

/** The migrations in a folder, oldest first. */
export function migrationsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort();
}

const scriptOf = (folder: string, name: string): string => readFileSync(join(folder, name, 'migration.sql'), 'utf8');
const checksumOf = (script: string): string => createHash('sha256').update(script).digest('hex');

/** Whether this is the checksum of a migration as it now is. A checkout may have changed its line ends. */
export function isChecksumOf(folder: string, name: string, checksum: string): boolean {
  const lines = scriptOf(folder, name).split(/\r?\n/);
  return ['\n', '\r\n'].some((end) => checksumOf(lines.join(end)) === checksum);
}

/** Applies each of the folder's migrations that the database lacks: whole, or not at all. */
export async function deployMigrations(url: string, folder: string): Promise<void> {
  const { moment, run, rows, close } = await (url.startsWith('file:') ? connectSqlite : connectPostgres)(url);
  try {
    await run(ledger(moment));
    const applied = await rows('SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL');
    for (const name of migrationsIn(folder)) {
      if (applied.some((row) => row.migration_name === name)) continue;
      const script = scriptOf(folder, name);
      await run(`BEGIN;
        ${script}
        INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
        VALUES ('${randomUUID()}', '${checksumOf(script)}', '${name}', CURRENT_TIMESTAMP, 1);
        COMMIT`);
    }
  } finally {
    await close();
  }
}
