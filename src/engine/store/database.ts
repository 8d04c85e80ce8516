import { isPostgres } from './database-url.ts';
import type { Prisma, PrismaClient } from './generated/client.ts';

export type Transaction = Prisma.TransactionClient;
export type Database = PrismaClient & {
  /** A transaction, which may be undone and run again. Those that name the same `queue` run one at a time. */
  atomically<Value>(work: (tx: Transaction) => Promise<Value>, queue?: string): Promise<Value>;
};

export async function openDatabase(url: string): Promise<Database> {
  if (isPostgres(url)) return (await import('./postgresql.ts')).openPostgres(url);
  return (await import('./sqlite.ts')).openSqlite(url);
}

export function closeDatabase(db: Database): Promise<void> {
  return db.$disconnect();
}
