import { existsSync, readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { openDatabase } from '../../src/service/database.ts';
import { decode, encode } from '../../src/service/stored.ts';
import { freshDatabase } from '../support/database.ts';

async function open() {
  const db = await openDatabase(freshDatabase());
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

test('stored JSON of another format is refused', () => {
  expect(decode(z.number(), encode(3))).toBe(3);
  expect(() => decode(z.number(), '{"format":99,"value":3}')).toThrow('format');
});
