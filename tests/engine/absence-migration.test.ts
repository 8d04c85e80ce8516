// The first release kept one pause for a game, and one time of return for a seat.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loanOf } from '../../src/engine/absence/loans.ts';
import { pausesOf } from '../../src/engine/absence/pauses.ts';
import { openDatabase } from '../../src/engine/store/database.ts';
import { deployMigrations } from '../../src/engine/store/deploy-migrations.ts';
import { DAY } from '../support/clock.ts';
import { freshPostgres, scratchFolder } from '../support/database.ts';
import { POSTGRES } from '../support/postgresql.ts';

const day = (days) => Date.parse('2027-03-01T12:00:00.123Z') + days * DAY;
const away = (seat, from, until) => ({ by: 'away', seat, from: day(from), until: day(until) });
const agreed = (until) => ({ by: 'players', until: day(until) });
const lent = (standInId, until) => ({ ownerId: 'owner', standInId, returnAt: day(until) });

/** A game's pause and its end, and each seat's player, lender, return and days paused; then its records. */
const GAMES = {
  'never paused': [null, null, [['a'], ['b']], []],
  'by the GM': ['gm', null, [['a', null, 4, 4]], [away(0, 0, 4), { by: 'gm' }]],
  idle: ['idle', null, [['a']], [{ by: 'idle' }]],
  agreed: ['players', 30, [['a']], [agreed(30)]],
  'for 2 days, then 5': ['away', 5, [['a', null, 2, 7]], [away(0, -2, 5)]],
  'for 1 day within an agreed 30': ['away', 30, [['a', null, 1, 1]], [away(0, 0, 1), agreed(30)]],
  'by two seats': [
    'away',
    3,
    [
      ['a', null, 2, 2],
      ['b', null, 3, 3],
    ],
    [away(0, 0, 2), away(1, 0, 3)],
  ],
  'and resumed early': [null, null, [['a', null, 9, 9]], []],
  'and then lent': ['away', 5, [['c', 'owner', 3, 5]], [agreed(5)], [lent('c', 3)]],
  'lent to the captain': [null, null, [['owner', 'owner', 60]], [], [lent(null, 60)]],
};

const sql = (...values) => values.map((value) => (typeof value === 'string' ? `'${value}'` : (value ?? 'NULL'))).join();

async function carriesOver(url, migrations) {
  const released = scratchFolder();
  cpSync(join(migrations, '0001_start'), join(released, '0001_start'), { recursive: true });
  await deployMigrations(url, released);
  const old = await openDatabase(url);
  for (const [id, [name, [pause, until, seats]]] of Object.entries(GAMES).entries()) {
    await old.$executeRawUnsafe(`
      INSERT INTO "Game" ("id", "name", "pause", "resumeAt", "serverId", "channelId", "kind", "status", "secret", "settings", "clock", "createdAt")
      VALUES (${sql(id, name, pause, until && day(until))}, '1', '1', 'battle', 'playing', '', '', '', '2027-03-01T12:00:00Z')`);
    for (const [seat, [userId, ownerId, back, days = 0]] of seats.entries())
      await old.$executeRawUnsafe(`
        INSERT INTO "Seat" ("gameId", "seat", "userId", "ownerId", "returnAt", "daysPaused")
        VALUES (${sql(id, seat, userId, ownerId, back && day(back), days)})`);
  }
  await old.$disconnect();

  await deployMigrations(url, migrations);
  const db = await openDatabase(url);
  onTestFinished(() => db.$disconnect());
  const games = await db.game.findMany({ include: { seats: true } });
  expect(games).toHaveLength(Object.keys(GAMES).length);
  const sorted = (pauses) => pauses.toSorted((a, b) => a.by.localeCompare(b.by) || a.seat - b.seat);
  for (const game of games) {
    const [, , , pauses, loans = []] = GAMES[game.name];
    expect(sorted(pausesOf(game)), game.name).toEqual(pauses);
    expect(game.seats.filter(({ returnAt }) => returnAt !== null).map(loanOf), game.name).toEqual(loans);
  }
}

test("the first release's pauses and loans become records, and end when they were said to", () =>
  carriesOver(`file:${join(scratchFolder(), 'old.db')}`, 'prisma/migrations'));

test.runIf(POSTGRES)('so they do on PostgreSQL', async () =>
  carriesOver(await freshPostgres({ migrated: false }), 'prisma/postgresql/migrations'),
);
