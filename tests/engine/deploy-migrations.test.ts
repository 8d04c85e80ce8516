import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PrismaLibSql } from '@prisma/adapter-libsql';
import { expect, onTestFinished, test } from 'vitest';
import { deployMigrations } from '../../src/engine/store/deploy-migrations.ts';
import { storeAt } from '../../src/engine/store/upkeep/backup.ts';
import { pendingMigrations } from '../../src/engine/store/upkeep/versions.ts';

const START = `
  CREATE TABLE Fleet (id INTEGER PRIMARY KEY);
  CREATE TABLE Ship (fleet INTEGER REFERENCES Fleet (id) ON DELETE CASCADE);
  INSERT INTO Fleet VALUES (1);
  INSERT INTO Ship VALUES (1);`;

function shipyard() {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  const url = `file:${join(folder, 'test.db')}`;
  const client = new PrismaLibSql({ url }).createClient({ url });
  onTestFinished(() => {
    client.close();
    rmSync(folder, { recursive: true });
  });
  return {
    write: (name: string, script: string) => writeFileSync(join(folder, name, 'migration.sql'), script),
    pending: async () => pendingMigrations('test.db', await storeAt(url).migrations(), folder),
    deploy(name: string, script: string) {
      mkdirSync(join(folder, name), { recursive: true });
      writeFileSync(join(folder, name, 'migration.sql'), script);
      return deployMigrations(url, folder);
    },
    column: async (query: string) => (await client.execute(query)).rows.map((row) => row[0]),
  };
}

test('a migration that rebuilds a table keeps the rows that refer to it, and none runs twice', async () => {
  const { deploy, column } = shipyard();
  await deploy('0001_start', START);
  await deploy(
    '0002_names',
    `PRAGMA defer_foreign_keys=ON;
    PRAGMA foreign_keys=OFF;
    CREATE TABLE new_Fleet (id INTEGER PRIMARY KEY, name TEXT NOT NULL DEFAULT '');
    INSERT INTO new_Fleet (id) SELECT id FROM Fleet;
    DROP TABLE Fleet;
    ALTER TABLE new_Fleet RENAME TO Fleet;
    PRAGMA foreign_keys=ON;`,
  );
  expect(await column('SELECT fleet FROM Ship')).toEqual([1]);
  expect(await column('SELECT migration_name FROM _prisma_migrations ORDER BY 1')).toEqual([
    '0001_start',
    '0002_names',
  ]);
});

test('a migration that fails half way changes nothing, and can be tried again', async () => {
  const { deploy, column } = shipyard();
  await deploy('0001_start', START);
  await expect(deploy('0002_scrap', 'DELETE FROM Ship; DELETE FROM Hulk;')).rejects.toThrow(/Hulk/);
  expect(await column('SELECT fleet FROM Ship')).toEqual([1]);
  await deploy('0002_scrap', 'DELETE FROM Ship;');
  expect(await column('SELECT fleet FROM Ship')).toEqual([]);
});

test.each([
  ['\n', '\r\n'],
  ['\r\n', '\n'],
])('a migration applied with %j may be checked out with %j, but not edited', async (applied, checkedOut) => {
  const { deploy, write, pending } = shipyard();
  await deploy('0001_start', START.replaceAll('\n', applied));
  write('0001_start', START.replaceAll('\n', checkedOut));
  expect(await pending()).toEqual([]);
  write('0001_start', START.replace('Ship VALUES (1)', 'Ship VALUES (2)'));
  await expect(pending()).rejects.toThrow(/different migration 0001_start.*Undo any edit/);
});
