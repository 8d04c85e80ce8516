import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../src/engine/store/database.ts';
import { markHandled } from '../../src/engine/store/handled.ts';
import { migrate } from '../../src/engine/store/migrate.ts';
import { connect } from '../../src/engine/store/sqlite.ts';
import { storeAt } from '../../src/engine/store/upkeep/backup.ts';
import { freshDatabase, scratchFolder } from '../support/database.ts';

async function open(url = freshDatabase()) {
  const db = await openDatabase(url);
  onTestFinished(() => db.$disconnect());
  return db;
}

const note = (db, interactionId) => db.handled.create({ data: { interactionId, at: new Date(0) } });

test('a write made while another transaction is open survives its rollback', async () => {
  const db = await open();
  let outside;
  const failing = db.$transaction(async (tx) => {
    await note(tx, 'inside');
    outside = note(db, 'outside').then(() => {});
    await new Promise(setImmediate);
    throw new Error('undone');
  });
  await expect(failing).rejects.toThrow('undone');
  await outside;
  expect((await db.handled.findMany()).map(({ interactionId }) => interactionId)).toEqual(['outside']);
});

test('transactions share one connection, which keeps its settings', async () => {
  const db = await open();
  await db.$queryRaw`PRAGMA cache_size = 1234`;
  const descriptors = () => (existsSync('/dev/fd') ? readdirSync('/dev/fd').length : 0);
  const before = descriptors();
  await Promise.all(Array.from({ length: 100 }, (_, n) => db.$transaction((tx) => note(tx, String(n)))));
  expect(descriptors() - before).toBeLessThan(5);
  expect(await db.handled.count()).toBe(100);
  const [settings] = await db.$queryRaw`SELECT * FROM pragma_cache_size, pragma_synchronous, pragma_journal_mode`;
  expect(Object.values(settings).map(String)).toEqual(['1234', '2', 'wal']);
});

test.each([
  ['alone', (db) => note(db, 'refused')],
  ['in a transaction', (db) => db.$transaction((tx) => note(tx, 'refused'))],
])('after a write %s has given up waiting for another program, later ones reach the disk', async (_, write) => {
  const url = freshDatabase();
  const [db, other] = [await open(url), connect(url)];
  await db.$queryRaw`PRAGMA busy_timeout = 1`;
  other.exec('BEGIN IMMEDIATE');
  await expect(write(db)).rejects.toThrow();
  other.exec('ROLLBACK');
  await db.handled.createMany({ data: { interactionId: 'first', at: new Date(0) } });
  expect(other.prepare('SELECT interactionId FROM Handled').pluck().all()).toEqual(['first']);
  await db.$transaction((tx) => note(tx, 'second'));
  expect(other.prepare('SELECT interactionId FROM Handled').pluck().all()).toEqual(['first', 'second']);
  other.close();
});

test('a write that fails leaves no transaction open', async () => {
  const db = await open();
  await note(db, 'once');
  await expect(note(db, 'once')).rejects.toThrow('Unique');
  await db.$transaction((tx) => note(tx, 'next'));
  expect(await db.handled.count()).toBe(2);
});

test("a folder's name may hold what a URL would escape", async () => {
  const folder = join(scratchFolder(), 'C# 100% a%20b');
  mkdirSync(folder);
  const url = `file:${join(folder, 'hexfleet.db')}`;
  await migrate(url);
  await note(await open(url), 'kept');
  expect(await storeAt(url).migrations()).not.toEqual([]);
});

test("SQL of the bot's own waits for another's transaction, and is not undone with it", async () => {
  const db = await open();
  let outside;
  const failing = db.atomically(async (tx) => {
    await markHandled(tx, 'inside', new Date(0));
    outside = markHandled(db, 'outside', new Date(0));
    await new Promise(setImmediate);
    throw new Error('undone');
  });
  await expect(failing).rejects.toThrow('undone');
  await outside;
  expect(await db.handled.findMany()).toEqual([{ interactionId: 'outside', at: new Date(0) }]);
});

test("SQL of the bot's own is refused once its transaction has ended", async () => {
  const db = await open();
  const [ended] = await db.atomically(async (tx) => [tx]);
  await expect(markHandled(ended, 'after', new Date(0))).rejects.toThrow();
  await expect(db.atomically(() => markHandled(ended, 'in the next', new Date(0)))).rejects.toThrow();
  expect(await db.handled.count()).toBe(0);
});
