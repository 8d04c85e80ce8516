import { PrismaLibSql } from '@prisma/adapter-libsql';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database, Transaction } from './database.ts';
import { sqlitePath } from './database-url.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';
import { shortcuts } from './sql.ts';

const BUSY_TIMEOUT_MS = 5000;
/** Lists of different lengths make different statements, so there is no end to them. */
const MOST_PREPARED = 500;

/** All that the adapter reads of an outcome. */
interface Outcome {
  columns: string[];
  columnTypes: string[];
  rows: unknown[];
  rowsAffected: number;
}

type Prepared = (args: unknown[]) => Outcome;

/** As Prisma's adapter stores it. */
function stored(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  return typeof value === 'boolean' ? Number(value) : value;
}

function fieldOf(cell: unknown, type?: string): unknown {
  if (cell === null) return null;
  return type === 'DATETIME' ? new Date(cell as string) : type === 'BOOLEAN' ? cell !== 0 : cell;
}

export function connect(url: string): Libsql.Database {
  return new Libsql(sqlitePath(url), { timeout: BUSY_TIMEOUT_MS });
}

/**
 * Takes the place of libsql's client, which prepares every statement afresh and abandons its connection at every
 * transaction. With that client, a transaction of five reads takes 5.0 ms of processor time, not 1.9, and leaves two
 * files open. This has only what the adapter calls, and leans on the adapter's mutex, so the adapter's version is pinned.
 */
class Connection {
  /** Stands for the transaction that is open, if one is. */
  open: symbol | null = null;
  private readonly prepared = new LRUCache<string, Prepared>({
    max: MOST_PREPARED,
    memoMethod: (sql) => this.prepare(sql),
  });

  constructor(private readonly db: Libsql.Database) {}

  execute({ sql, args }: { sql: string; args: unknown[] }): Outcome {
    const run = this.prepared.memo(sql);
    const values = args.map(stored);
    // A write that gave up waiting for the lock would stay in progress, and keep later ones from being committed.
    const needsLock = !this.db.inTransaction && /^\s*(INSERT|UPDATE|DELETE)\b/.test(sql);
    if (!needsLock) return run(values);
    const { commit, rollback } = this.transaction();
    try {
      const outcome = run(values);
      commit();
      return outcome;
    } finally {
      rollback();
    }
  }

  /** As `execute`, with each row as Prisma would give it. */
  run({ sql, values }: Prisma.Sql): { rows: object[]; changes: number } {
    const { columns, columnTypes, rows, rowsAffected } = this.execute({ sql, args: values });
    const named = (cells: unknown[]): object => {
      const row: Record<string, unknown> = {};
      for (const [nth, name] of columns.entries()) row[name] = fieldOf(cells[nth], columnTypes[nth]);
      return row;
    };
    return { rows: (rows as unknown[][]).map(named), changes: rowsAffected };
  }

  transaction(): Pick<Connection, 'execute'> & { commit(): void; rollback(): void } {
    this.db.exec('BEGIN IMMEDIATE');
    this.open = Symbol();
    return {
      execute: (statement) => this.execute(statement),
      commit: () => this.commit(),
      rollback: () => this.rollback(),
    };
  }

  close(): void {
    this.open = Symbol('closed');
    this.prepared.clear();
    try {
      // libsql puts off closing until its statements are collected, so SQLite would never fold the log into the file.
      this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } finally {
      this.db.close();
    }
  }

  private commit(): void {
    try {
      this.db.exec('COMMIT');
    } finally {
      this.rollback();
    }
  }

  /** Some errors, such as a full disk, have undone the transaction already. */
  private rollback(): void {
    this.open = null;
    if (this.db.inTransaction) this.db.exec('ROLLBACK');
  }

  private prepare(sql: string): Prepared {
    const statement = this.db.prepare(sql);
    const described = statement.columns();
    const shape = { columns: described.map(({ name }) => name), columnTypes: described.map(({ type }) => type ?? '') };
    if (described.length === 0) return (args) => ({ ...shape, rows: [], rowsAffected: statement.run(args).changes });
    statement.raw();
    return (args) => ({ ...shape, rows: statement.all(args), rowsAffected: 0 });
  }
}

type Client = ReturnType<PrismaLibSql['createClient']>;

class OneConnection extends PrismaLibSql {
  connection?: Connection;

  override createClient({ url }: { url: string }): Client {
    this.connection = new Connection(connect(url));
    return this.connection as unknown as Client;
  }

  /** The client's SQL goes straight to the connection whenever that is in the transaction that it is in now, or in none. */
  withShortcut(client: Transaction): Transaction {
    const { connection } = this;
    const own = connection?.open;
    shortcuts.set(client, (statement) => (connection && connection.open === own ? connection.run(statement) : null));
    return client;
  }
}

export async function openSqlite(url: string): Promise<Database> {
  const adapter = new OneConnection({ url });
  const db = new PrismaClient({
    adapter,
    // The other formats capture a stack for every query.
    errorFormat: 'minimal',
    // Transactions queue for the one connection, so a burst must wait, not fail.
    transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  });
  await db.$queryRaw`PRAGMA journal_mode = WAL`;
  // A receipt promises that the order is on disk.
  await db.$queryRaw`PRAGMA synchronous = FULL`;
  // In KiB. The usual 2 MB holds fewer games than a busy minute touches.
  await db.$queryRaw`PRAGMA cache_size = -16000`;
  adapter.withShortcut(db);
  // SQLite runs every transaction alone.
  const atomically: Database['atomically'] = (work) => db.$transaction((tx) => work(adapter.withShortcut(tx)));
  return Object.assign(db, { atomically });
}
