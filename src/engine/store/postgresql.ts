// Loaded only for a PostgreSQL database.
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Database, Transaction } from './database.ts';
import { PrismaClient } from './generated/postgresql/client.ts';

const CONNECTIONS = 10;
const PATIENCE_MS = 60_000;
const TRIES = 5;
const DEADLOCK = '40P01';

/** PostgreSQL refuses NUL in text, which users can paste. */
class WithoutNul extends pg.Client {
  // Only `never` fits every one of the overloads, whose results are passed on as they are.
  override query(...args: unknown[]): never {
    const query = args[0] as pg.QueryConfig;
    if (query.values)
      query.values = query.values.map((value) =>
        typeof value === 'string' ? value.replaceAll('\0', '\ufffd') : value,
      );
    return Reflect.apply(super.query, this, args) as never;
  }
}

function isDeadlock(error: unknown): boolean {
  type Failure = { cause?: { originalCode?: string } };
  const failure = error as (Failure & { meta?: { driverAdapterError?: Failure } }) | undefined;
  return (failure?.meta?.driverAdapterError ?? failure)?.cause?.originalCode === DEADLOCK;
}

export async function openPostgres(connectionString: string): Promise<Database> {
  const adapter = new PrismaPg({
    connectionString,
    Client: WithoutNul,
    max: CONNECTIONS,
    connectionTimeoutMillis: PATIENCE_MS,
    keepAlive: true,
    // A machine that vanishes must not keep its games locked.
    idle_in_transaction_session_timeout: PATIENCE_MS,
  });
  const transactionOptions = { maxWait: PATIENCE_MS, timeout: PATIENCE_MS };
  // The two clients come from one schema, but their types do not mix.
  const db = new PrismaClient({ adapter, transactionOptions, errorFormat: 'minimal' }) as unknown as Database;
  db.atomically = async <Value>(work: (tx: Transaction) => Promise<Value>, queue?: string): Promise<Value> => {
    for (let tries = 1; ; tries++) {
      try {
        return await db.$transaction(async (tx) => {
          if (queue) await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${queue}, 0))`;
          return work(tx);
        });
      } catch (error) {
        // Two transactions that touch several games can each wait for the other. PostgreSQL then undoes one.
        if (tries === TRIES || !isDeadlock(error)) throw error;
      }
    }
  };
  return db;
}
