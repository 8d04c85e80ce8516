import { PrismaLibSql } from '@prisma/adapter-libsql';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database, Transaction } from './database.ts';
import { sqlitePath } from './database-url.ts';
import { PrismaClient } from './generated/client.ts';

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

export function connect(url: string): Libsql.Database {
  return new Libsql(sqlitePath(url), { timeout: BUSY_TIMEOUT_MS });
}

/**
 * Takes the place of libsql's client, which prepares every statement afresh and abandons its connection at every
 * transaction. With that client, a transaction of five reads takes 5.0 ms of processor time, not 1.9, and leaves two
 * files open. This has only what the adapter calls, and leans on the adapter's mutex, so the adapter's version is pinned.
 */
class Connection {
  private readonly prepared = new LRUCache<string, Prepared>({
    max: MOST_PREPARED,
    memoMethod: (sql) => this.prepare(sql),
  });

  constructor(private readonly db: Libsql.Database) {}

  execute({ sql, args }: { sql: string; args: unknown[] }): Outcome {
    const run = this.prepared.memo(sql);
    const values = args.map((arg) => (typeof arg === 'boolean' ? Number(arg) : arg));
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

  transaction(): Pick<Connection, 'execute'> & { commit(): void; rollback(): void } {
    this.db.exec('BEGIN IMMEDIATE');
    return {
      execute: (statement) => this.execute(statement),
      commit: () => this.commit(),
      rollback: () => this.rollback(),
    };
  }

  close(): void {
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
  override createClient({ url }: { url: string }): Client {
    return new Connection(connect(url)) as unknown as Client;
  }
}

export async function openSqlite(url: string): Promise<Database> {
  const db = new PrismaClient({
    adapter: new OneConnection({ url }),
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
  // SQLite runs every transaction alone.
  return Object.assign(db, { atomically: <Value>(work: (tx: Transaction) => Promise<Value>) => db.$transaction(work) });
}
