import { PrismaLibSql } from '@prisma/adapter-libsql';
import { isPostgres } from './database-url.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';

export type Transaction = Prisma.TransactionClient;
export type Database = PrismaClient & {
  /** A transaction, which may be undone and run again. Those that name the same `queue` run one at a time. */
  atomically<Value>(work: (tx: Transaction) => Promise<Value>, queue?: string): Promise<Value>;
};

type Client = ReturnType<PrismaLibSql['createClient']>;

const BUSY_TIMEOUT_MS = 5000;

/**
 * The stock adapter abandons its connection at every transaction, which resets PRAGMAs and leaks file descriptors.
 * This keeps the one connection. It leans on the adapter's mutex, so the adapter's version is pinned.
 */
class OneConnection extends PrismaLibSql {
  override createClient(config: Parameters<PrismaLibSql['createClient']>[0]): Client {
    const client = super.createClient(config);
    const transaction = async () => {
      await client.execute('BEGIN IMMEDIATE');
      return {
        execute: client.execute.bind(client),
        // If the commit fails, executeMultiple rolls back what it leaves open.
        commit: () => client.executeMultiple('COMMIT'),
        rollback: () => client.executeMultiple('ROLLBACK'),
      };
    };
    return Object.assign(client, { transaction });
  }
}

export async function openDatabase(url: string): Promise<Database> {
  if (isPostgres(url)) return (await import('./postgresql.ts')).openPostgres(url);
  const db = new PrismaClient({
    adapter: new OneConnection({ url, timeout: BUSY_TIMEOUT_MS }),
    // Transactions queue for the one connection, so a burst must wait, not fail.
    transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  });
  await db.$queryRaw`PRAGMA journal_mode = WAL`;
  // A receipt promises that the order is on disk.
  await db.$queryRaw`PRAGMA synchronous = FULL`;
  // SQLite runs every transaction alone.
  return Object.assign(db, { atomically: <Value>(work: (tx: Transaction) => Promise<Value>) => db.$transaction(work) });
}
