import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { lockGame } from '../../src/engine/game.ts';
import { openDatabase } from '../../src/engine/store/database.ts';
import { Prisma } from '../../src/engine/store/generated/client.ts';
import { migrate } from '../../src/engine/store/migrate.ts';
import { backUp, storeAt } from '../../src/engine/store/upkeep/backup.ts';
import { moveToPostgres } from '../../src/engine/store/upkeep/move.ts';
import { migrationsFolder, pendingMigrations } from '../../src/engine/store/upkeep/versions.ts';
import { freshDatabase, freshPostgres, scratchFolder } from '../support/database.ts';
import { openTable } from '../support/hexfleet.ts';
import { POSTGRES } from '../support/postgresql.ts';
import { replay } from '../support/replay.ts';

const GAME = {
  serverId: '1',
  channelId: '',
  kind: '',
  name: '',
  secret: '',
  settings: '',
  clock: '',
  createdAt: new Date(0),
};

async function open(url) {
  const db = await openDatabase(url);
  onTestFinished(() => db.$disconnect());
  return db;
}

async function everything(db) {
  const tables = {};
  for (const name of Object.values(Prisma.ModelName))
    tables[name] = (await db[name[0].toLowerCase() + name.slice(1)].findMany())
      .map((row) => JSON.stringify(row))
      .sort();
  return tables;
}

/** A SQLite file that nothing has open. */
async function stopped(url) {
  const file = join(scratchFolder(), 'hexfleet.db');
  await backUp(storeAt(url), file);
  return file;
}

const move = (file, url) => moveToPostgres(file, url, scratchFolder());

describe.runIf(POSTGRES)('on PostgreSQL', () => {
  test('processes that start together migrate once', async () => {
    const url = await freshPostgres({ migrated: false });
    await Promise.all([migrate(url), migrate(url), migrate(url)]);
    const applied = await storeAt(url).migrations();
    // Each database has its own SQL, so its own checksums, under the same names.
    const names = (migrations) => migrations.map(({ name }) => name).sort();
    expect(names(applied)).toEqual(names(await storeAt(freshDatabase()).migrations()));
    expect(pendingMigrations('it', applied, migrationsFolder(url))).toEqual([]);
  });

  test('transactions that lock two games in opposite orders both happen, once each', async () => {
    const db = await open(await freshPostgres());
    await db.game.createMany({ data: [GAME, GAME] });
    let runs = 0;
    const cross = (first, second) =>
      db.atomically(async (tx) => {
        await lockGame(tx, { id: first });
        runs++;
        await expect.poll(() => runs).toBeGreaterThan(1);
        await lockGame(tx, { id: second });
      });
    await Promise.all([cross(1, 2), cross(2, 1)]);
    expect(runs).toBe(3);
    expect((await db.game.findMany()).map(({ version }) => version)).toEqual([2, 2]);
  });

  test('a limit holds against more requests at once than there are connections', async () => {
    const table = await openTable({ limits: { games: { user: 2, server: 100 } } });
    const opening = () => table.players[0].command('battle new', { fleet: 'Home Squadron' });
    const replies = await Promise.all(Array.from({ length: 15 }, opening));
    expect(replies.filter(({ text }) => text.includes('limit of 2 open games'))).toHaveLength(13);
    expect(await table.db.game.count()).toBe(2);
  });

  test('text with a NUL is stored, and found again', async () => {
    const db = await open(await freshPostgres());
    await db.game.create({ data: { ...GAME, name: 'a\0b' } });
    expect(await db.game.findFirst({ where: { name: 'a\0b' } })).toMatchObject({ name: 'a\ufffdb' });
  });

  test('a SQLite installation moves over whole, and its game goes on from its drafts', async () => {
    const old = await openTable({ databaseUrl: freshDatabase() });
    const { id, blue } = await old.battle();
    await blue.command('order move', { ship: 'A1', path: 'L' });
    await old.delivered();
    await old.db.game.delete({ where: { id: (await old.db.game.create({ data: GAME })).id } });
    await old.db.handled.createMany({
      data: Array.from({ length: 450 }, (_, n) => ({ interactionId: `${n}`, at: new Date(n) })),
    });
    const [file, url] = [await stopped(old.databaseUrl), await freshPostgres({ migrated: false })];
    const counts = await move(file, url);
    // Each seat has a row, drafted or not, for the revision that guards its edits.
    expect(counts.get('Draft')).toBe(2);
    expect(await everything(await open(url))).toEqual(await everything(await open(`file:${file}`)));

    const table = await openTable({ databaseUrl: url, faults: true });
    for (const who of table.players.slice(0, 2)) await who.command('commit', { game: `${id}`, rest: true });
    const { step, ships } = await table.viewOf(table.players[0], id);
    expect([step, ships[0].facing]).toEqual([2, 'N']);
    const { replayed, stored } = await replay(table.db, id);
    expect(replayed).toEqual(stored);
    expect((await table.players[0].command('battle new', { fleet: 'Home Squadron' })).text).toContain('Game 3 is open');
  });

  test('a move is refused, and copies nothing, if anything is amiss', async () => {
    const [source, url] = [freshDatabase(), await freshPostgres()];
    const [from, to] = [await open(source), await open(url)];
    await from.game.create({ data: GAME });
    await expect(move(source.slice('file:'.length), url)).rejects.toThrow('in use');
    await expect(move(join(scratchFolder(), 'none.db'), url)).rejects.toThrow('no hexfleet database');

    await to.pulse.create({ data: { id: 1, at: 0 } });
    await expect(move(await stopped(source), url)).rejects.toThrow('a bot has run on it');
    await to.pulse.deleteMany();

    await from.draft.create({ data: { gameId: 1, seat: 2 ** 40, data: '' } });
    await expect(move(await stopped(source), url)).rejects.toThrow('Nothing was copied');
    expect(Object.values(await everything(to)).flat()).toEqual([]);
  });
});
