// The statements that every order and commit makes are written as SQL, for both databases. On SQLite they go straight to
// the connection: reading a game then takes a fifth of the processor time that it does through Prisma.
import type { Transaction } from './database.ts';
import { Prisma } from './generated/client.ts';

export const { sql } = Prisma;

/** Runs a statement at once or, if it must wait for another's transaction, gives null. */
type Shortcut = (statement: Prisma.Sql) => { rows: unknown[]; changes: number } | null;

export const shortcuts = new WeakMap<Transaction, Shortcut>();

export async function query<Row>(db: Transaction, statement: Prisma.Sql): Promise<Row[]> {
  return (shortcuts.get(db)?.(statement)?.rows as Row[] | undefined) ?? db.$queryRaw<Row[]>(statement);
}

/** Gives the number of rows that it changed. */
export async function execute(db: Transaction, statement: Prisma.Sql): Promise<number> {
  return shortcuts.get(db)?.(statement)?.changes ?? db.$executeRaw(statement);
}

/** Fields whose columns keep an older name, through `@map`. */
const COLUMNS: Record<string, string> = { parentId: 'warId', childKey: 'meeting', parentSeat: 'warSeat' };

export const columnOf = (field: string): string => `"${COLUMNS[field] ?? field}"`;

/** A condition, which no row meets if there are no values. */
export function among(field: string, values: readonly unknown[]): Prisma.Sql {
  return values.length > 0 ? sql`(${Prisma.raw(columnOf(field))} IN (${Prisma.join(values)}))` : sql`FALSE`;
}

/** For a `SET`. There must be at least one. */
export function assignments(changes: object): Prisma.Sql {
  return Prisma.join(Object.entries(changes).map(([field, value]) => sql`${Prisma.raw(columnOf(field))} = ${value}`));
}

export async function insert(db: Transaction, table: Prisma.ModelName, row: object): Promise<void> {
  const into = Prisma.raw(`"${table}" (${Object.keys(row).map(columnOf)})`);
  await execute(db, sql`INSERT INTO ${into} VALUES (${Prisma.join(Object.values(row))})`);
}
