import {
  chownSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../src/engine/store/database.ts';
import { migrate } from '../../../src/engine/store/migrate.ts';
import { backUp, restore, storeAt } from '../../../src/engine/store/upkeep/backup.ts';
import { migrationsFolder } from '../../../src/engine/store/upkeep/versions.ts';
import { freshDatabase, scratchFolder, testDatabase } from '../../support/database.ts';
import { fingerprint, installation } from '../../support/operator.ts';
import { player } from '../../support/table.ts';

const pathOf = (url) => url.slice('file:'.length);
const applied = async (url) => (await storeAt(url).migrations()).map(({ name }) => name);

/** This version's migrations, and one more. */
function nextVersion(url, sql = 'CREATE TABLE "Medal" ("gameId" INTEGER REFERENCES "Game" ("id"));') {
  const migrations = scratchFolder();
  cpSync(migrationsFolder(url), migrations, { recursive: true });
  mkdirSync(join(migrations, '9999_next'));
  writeFileSync(join(migrations, '9999_next', 'migration.sql'), sql);
  return { migrations, backups: scratchFolder() };
}

/** A database that this process has never opened, since libsql is slow to let go of one. */
async function unopened(url) {
  if (!url.startsWith('file:')) return url;
  const copy = join(scratchFolder(), 'copy.db');
  await backUp(storeAt(url), copy);
  return `file:${copy}`;
}

test('a backup made under load holds one moment, and comes back after a crash', async () => {
  const url = await testDatabase();
  const { sandbox, run } = await installation(url, { LIMIT_SCALE: '10000' });
  const bot = run(['start']);
  expect(await bot.printed).toMatch(/connected/);
  const receipts = [];
  const register = async (seat) => {
    const name = `Fleet ${receipts.length} of ${seat.name}`;
    expect((await player(sandbox, seat).command('fleet register', { ready: 'Home Squadron', name })).text).not.toMatch(
      /⚠️/,
    );
    receipts.push(name.toLowerCase());
  };
  const round = () => Promise.all(sandbox.seats.map(register));
  await round();
  const before = [...receipts];
  const backup = run(['backup']);
  while (backup.child.exitCode === null) await round();
  const { code, out } = await backup.ended;
  const file = out.trim();
  expect([code, statSync(file).mode & 0o777]).toEqual([0, 0o600]);
  await round();

  await expect(restore(url, file, scratchFolder())).rejects.toThrow(/is in use\. Stop every bot/);
  await round();
  bot.child.kill('SIGKILL');
  await bot.ended;
  if (url.startsWith('file:')) expect(statSync(`${pathOf(url)}-wal`).size).toBeGreaterThan(0);
  const restored = await run(['restore', file]).ended;
  expect(restored).toMatchObject({ code: 0, errors: '' });

  const fleetsIn = async (address) => {
    const db = await openDatabase(address);
    const keys = (await db.fleet.findMany()).map(({ key }) => key);
    // A fleet and the note of its interaction are written in one transaction.
    expect(await db.handled.count()).toBe(keys.length);
    await db.$disconnect();
    return keys;
  };
  const saved = await fleetsIn(await unopened(url));
  expect(saved).toEqual(expect.arrayContaining(before));
  expect(saved.length).toBeLessThanOrEqual(receipts.length - 10);

  const [, replaced] = /kept as (.*)/.exec(restored.out);
  expect(statSync(replaced).mode & 0o777).toBe(0o600);
  await restore(url, replaced, scratchFolder());
  expect((await fleetsIn(url)).sort()).toEqual(receipts.sort());
});

test('a migration backs up first; the older version refuses the result, and can go back', async () => {
  const old = await testDatabase();
  const shipped = await applied(old);
  const next = nextVersion(old);
  const backup = await migrate(old, next);
  expect(await migrate(old, next)).toBe(null);
  expect(readdirSync(next.backups)).toEqual([expect.stringMatching(/before-migration/)]);
  expect(await applied(old)).toEqual([...shipped, '9999_next']);

  const url = await unopened(old);
  await expect(migrate(url)).rejects.toThrow(/from a newer hexfleet \(migration 9999_next\)/);
  const newer = await restore(url, backup, next.backups);
  expect(await applied(url)).toEqual(shipped);
  await expect(restore(url, newer, next.backups)).rejects.toThrow(/from a newer hexfleet/);
  // Nothing of the newer version is left in the way.
  await migrate(url, next);
});

test('there is no migration without a backup, and one that fails changes nothing', async () => {
  const url = await testDatabase();
  const shipped = await applied(url);
  const notFolder = join(scratchFolder(), 'file');
  writeFileSync(notFolder, '');
  await expect(migrate(url, { ...nextVersion(url), backups: notFolder })).rejects.toThrow(/No backup was made/);
  await expect(migrate(url, nextVersion(url, 'DROP TABLE "Upload"; NONSENSE;'))).rejects.toThrow(/was undone/);
  expect(await applied(url)).toEqual(shipped);
  const db = await openDatabase(url);
  expect(await db.upload.count()).toBe(0);
  await db.$disconnect();
});

test('a newer database is left byte for byte, with the log of its crash', async () => {
  const url = freshDatabase();
  const db = await openDatabase(url);
  await migrate(url, nextVersion(url));
  const crashed = join(scratchFolder(), 'crashed.db');
  for (const part of ['', '-wal']) copyFileSync(pathOf(url) + part, crashed + part);
  await db.$disconnect();
  const before = fingerprint(dirname(crashed));
  const { run } = await installation(`file:${crashed}`);
  expect(await run(['start']).ended).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^.*newer hexfleet.*\n$/),
  });
  expect(fingerprint(dirname(crashed))).toEqual(before);
});

test('a file that is no sound backup is refused before anything changes', async () => {
  const url = await testDatabase();
  const folder = scratchFolder();
  const good = join(folder, 'a 100% good #1?.bak');
  await backUp(storeAt(url), good);
  await expect(backUp(storeAt(url), good)).rejects.toThrow(/already exists/);
  const bytes = readFileSync(good);
  const bad = {
    empty: '',
    text: 'name: Home Squadron\n'.repeat(50),
    cut: bytes.subarray(0, bytes.length / 2),
    holed: Buffer.from(bytes).fill(0xff, bytes.length - 4096),
  };
  for (const [name, content] of Object.entries(bad)) writeFileSync(join(folder, name), content);
  const kept = join(folder, 'kept');
  for (const name of [...Object.keys(bad), 'missing', '.'])
    await expect(restore(url, join(folder, name), kept), name).rejects.toThrow(
      /cannot be restored.*nothing was changed/s,
    );
  expect(existsSync(kept)).toBe(false);
  expect(await restore(url, good, kept)).toContain('before-restore');
});

test('a backup replaces a ruined database or a missing one', async () => {
  const backup = pathOf(freshDatabase());
  const folder = scratchFolder();
  const url = `file:${join(folder, 'data', 'hexfleet.db')}`;
  await expect(backUp(storeAt(url), join(folder, 'none.db'))).rejects.toThrow(/There is no database/);
  expect(await restore(url, backup, folder)).toBe(null);
  writeFileSync(pathOf(url), 'ruined'.repeat(1000));
  await expect(migrate(url)).rejects.toThrow(/cannot be read.*hexfleet restore/);
  expect(readFileSync(await restore(url, backup, folder), 'utf8')).toBe('ruined'.repeat(1000));
  expect(await applied(url)).toEqual(await applied(`file:${backup}`));
  expect(readdirSync(join(folder, 'data'))).toEqual(['hexfleet.db']);
});

test.runIf(process.getuid?.() === 0)("root does not write in the data of another user's bot", async () => {
  const url = freshDatabase();
  chownSync(pathOf(url), 4321, 4321);
  const { folder, run } = await installation(url);
  for (const args of [['backup'], ['restore', pathOf(freshDatabase())]])
    expect(await run(args).ended).toMatchObject({ code: 1, errors: expect.stringContaining("sudo -u '#4321'") });
  expect(readdirSync(folder)).toEqual([]);
});
