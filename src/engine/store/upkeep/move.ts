import { mkdtemp, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DAY_MS } from '../../clock/clock.ts';
import { openDatabase, type Transaction } from '../database.ts';
import { Prisma } from '../generated/client.ts';
import { migrate } from '../migrate.ts';
import { backUp, storeAt } from './backup.ts';
import { copyLedger, type Restore } from './restores.ts';
import { requireUnused, sqliteStore } from './sqlite.ts';
import { StoreError } from './store.ts';

const ROWS_AT_ONCE = 200;

type Row = Record<string, unknown>;

/** The columns that the schema maps to fields of another name. */
const FIELDS: Record<string, string> = { warId: 'parentId', meeting: 'childKey', warSeat: 'parentSeat' };

function fieldsOf({ _place, ...row }: Row): Row {
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [FIELDS[column] ?? column, value]));
}

interface Table {
  count(): Promise<number>;
  createMany(query: { data: Row[] }): Promise<unknown>;
}

function tableOf(db: Transaction, name: string): Table {
  return Reflect.get(db, name.charAt(0).toLowerCase() + name.slice(1));
}

/** Every table, each after those that it refers to. */
async function tablesInOrder(source: Transaction): Promise<Set<string>> {
  const ordered = new Set<string>();
  const add = async (name: string): Promise<void> => {
    const parents = await source.$queryRaw<{ table: string }[]>`SELECT "table" FROM pragma_foreign_key_list(${name})`;
    for (const { table } of parents) if (table !== name) await add(table);
    ordered.add(name);
  };
  for (const name of Object.values(Prisma.ModelName)) await add(name);
  return ordered;
}

async function copyTable(source: Transaction, target: Transaction, name: string): Promise<number> {
  const page = `SELECT rowid AS _place, * FROM "${name}" WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`;
  for (let after: unknown = -1; ; ) {
    const rows = await source.$queryRawUnsafe<Row[]>(page, after);
    if (rows.length === 0) break;
    await tableOf(target, name).createMany({ data: rows.map(fieldsOf) });
    after = rows.at(-1)?._place;
  }
  const [had, has] = [await tableOf(source, name).count(), await tableOf(target, name).count()];
  if (had !== has) throw new Error(`${has} of the ${had} rows of ${name} arrived`);
  return has;
}

/** Goes on from SQLite's counters, so that a deleted game's number is not given out again. */
async function copyCounters(source: Transaction, target: Transaction, tables: Set<string>): Promise<void> {
  const counters = await source.$queryRaw<{ name: string; seq: number }[]>`SELECT name, seq FROM sqlite_sequence`;
  for (const { name, seq } of counters.filter((counter) => tables.has(counter.name)))
    await target.$executeRaw`SELECT setval(pg_get_serial_sequence(${`"${name}"`}, 'id'), ${Number(seq) + 1}, false)`;
}

async function copyAll(source: Transaction, target: Transaction, restores: Restore[]): Promise<Map<string, number>> {
  const tables = await tablesInOrder(source);
  await target.$executeRawUnsafe(`LOCK TABLE ${[...tables].map((name) => `"${name}"`).join()} IN EXCLUSIVE MODE`);
  for (const name of tables)
    if ((await tableOf(target, name).count()) > 0)
      throw new Error(
        'it is not empty, since a bot has run on it. Drop it and make it again, or name a new one in DATABASE_URL',
      );
  const counts = new Map<string, number>();
  for (const name of tables) counts.set(name, await copyTable(source, target, name));
  await copyCounters(source, target, tables);
  for (const statement of copyLedger(restores)) await target.$executeRawUnsafe(statement);
  return counts;
}

/** Copies a stopped installation into an empty PostgreSQL database, whole or not at all. Gives each table's rows. */
export async function moveToPostgres(file: string, url: string, backups: string): Promise<Map<string, number>> {
  const store = sqliteStore(file);
  if ((await store.migrations()).length === 0)
    throw new StoreError(`There is no hexfleet database at ${file}. Name the file: \`hexfleet migrate-data <file>\`.`);
  await requireUnused(file);
  // An older version's file is brought up to date in a copy, so the original stays as it was.
  const folder = await mkdtemp(join(dirname(file), 'moving-'));
  const copy = join(folder, 'hexfleet.db');
  try {
    await backUp(store, copy);
    await migrate(`file:${copy}`, { backups: folder });
    await migrate(url, { backups });
    const restores = await store.restores();
    const [source, target] = [await openDatabase(`file:${copy}`), await openDatabase(url)];
    return await target
      .$transaction((tx) => copyAll(source, tx, restores), { timeout: DAY_MS })
      .catch((error: Error) => {
        throw new StoreError(
          `Nothing was copied to ${storeAt(url).name} (${error.message.trim().split('\n').at(-1)}).`,
        );
      })
      .finally(() => Promise.all([source.$disconnect(), target.$disconnect()]));
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
