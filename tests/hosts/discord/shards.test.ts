import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/engine/store/database.ts';
import { beat } from '../../../src/engine/store/outage.ts';
import { shardOf } from '../../../src/engine/store/shards.ts';
import { launch } from '../../../src/hosts/cli/hosting/launch.ts';
import { shardsFrom } from '../../../src/hosts/cli/hosting/settings.ts';
import { DAY, HOUR } from '../../support/clock.ts';
import { testDatabase } from '../../support/database.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages, player } from '../../support/table.ts';

const HOME = shardOf('200000000000000000', 2);
const AWAY = 1 - HOME;

/** Two bots on one database: the table's own, and one for the other shard, with a server of its own. */
async function twoBots() {
  let time = Date.parse('2027-03-01T12:00Z');
  const databaseUrl = await testDatabase();
  // In one thread, two connections to SQLite would block each other.
  const db = await openDatabase(databaseUrl);
  onTestFinished(() => db.$disconnect());
  const on = (shard) => ({ db, now: () => new Date(time), shards: { count: 2, own: [shard] } });
  const table = await openTable({ databaseUrl, service: on(HOME) });
  const { sandbox } = table;
  const serverId = String(BigInt(sandbox.serverId) + 2n ** 22n);
  sandbox.world.addServer('Away', serverId);
  const { token, api } = sandbox;
  const errors = [];
  const log = pino({ level: 'error' }, { write: (line) => errors.push(JSON.parse(line)) });
  const other = await launch({ token, api, databaseUrl, log, service: on(AWAY) });
  onTestFinished(() => other.stop());
  return {
    table,
    db,
    now: () => time,
    stranger: player(sandbox, sandbox.seats[2]).in(sandbox.world.addChannel(serverId, 'games').id),
    other,
    errors,
    /** Time goes by with only the other bot up, and any shard that it has taken over. */
    async passAway(ms) {
      await db.pulse.updateMany({
        where: { OR: [{ id: AWAY + 1 }, { relief: { not: null } }] },
        data: { at: time + ms },
      });
      time += ms;
      await other.tick();
    },
  };
}

test("each bot answers its own servers, and neither takes the other's for gone", async () => {
  const { table, db, stranger } = await twoBots();
  const opening = { fleet: 'Home Squadron' };
  expect((await stranger.command('battle new', opening)).text).toContain('Game 1 is open');
  expect((await table.players[0].command('battle new', opening)).text).toContain('Game 2 is open');
  await table.delivered();
  await table.bot().tick();
  expect((await db.server.findMany()).map(({ removedAt }) => removedAt)).toEqual([null, null]);
});

test("while one bot is down its players lose no time, and the other's gain none", async () => {
  const { table, db, now, stranger, passAway } = await twoBots();
  const { id, threadId } = await table.battle();
  await stranger.command('battle new', { fleet: 'Home Squadron' });
  await table.delivered();
  const timers = async () => {
    const [home, away] = await db.game.findMany({ orderBy: { id: 'asc' } });
    const { remindAt } = await db.seat.findFirst({ where: { gameId: id, seat: 0 } });
    return { homeIn: home.dueAt - now(), reminderIn: remindAt - now(), awayAt: away.dueAt };
  };
  const before = await timers();
  const posts = table.sandbox.world.messages.size;
  await table.restart(() => passAway(2 * DAY));
  await table.bot().tick();
  expect(await timers()).toEqual(before);
  expect(before.homeIn).toBe(DAY);
  expect(table.sandbox.world.messages.size).toBe(posts);
  expect(messages(table.sandbox, threadId).map(said).join()).not.toContain('missed');
});

test("one bot takes over a dead one's players, deadlines and posts, and gives them back, twice", async () => {
  const { table, db, other, passAway } = await twoBots();
  const { id, blue, post } = await table.battle();
  await table.delivered();
  const heard = async () => {
    const before = table.sandbox.refusals.length;
    expect(said(await blue.command('battle status'))).toContain('Turn 1');
    await table.delivered();
    expect(table.sandbox.refusals.slice(before)).toEqual([]);
  };
  for (const phase of [1, 2]) {
    await table.restart(async () => {
      await passAway(20_000);
      expect(table.sandbox.gateway.reaches(table.sandbox.serverId)).toBe(false);
      await passAway(HOUR);
      expect(said(await blue.command('commit', { rest: true }))).toMatch(/^✅/);
      // The hour in which nobody could hear the players is given back.
      await passAway(DAY - 1000);
      expect((await table.viewOf(blue, id)).step).toBe(phase);
      await passAway(2000);
      await post(new RegExp(`## Turn 1, phase ${phase}`));
    });
    await other.tick();
    expect((await db.pulse.findMany()).map(({ relief }) => relief)).toEqual([null, null]);
    await heard();
  }
});

test('a bot says why Discord has shut it out of a shard that it took over', async () => {
  const { table, errors, passAway } = await twoBots();
  await table.restart(async () => {
    await passAway(HOUR);
    table.sandbox.gateway.close(4010);
    await expect.poll(() => errors.map(({ err }) => err.message).join()).toContain('Discord refused a shard');
  });
});

test('of two reliefs for a silent shard only the first has it, and neither takes it from its own process', async () => {
  const db = await openDatabase(await testDatabase());
  onTestFinished(() => db.$disconnect());
  const holderAfter = async (time, relief) => {
    await beat({ db, now: () => new Date(time), shards: { count: 1, own: [0], relief } });
    return (await db.pulse.findFirst()).relief;
  };
  const beats = [[0], [20_000, 'a'], [HOUR, 'a'], [HOUR + 20_000, 'b'], [HOUR + 21_000], [HOUR + 40_000, 'a']];
  const holders = [];
  for (const [time, relief] of beats) holders.push(await holderAfter(time, relief));
  expect(holders).toEqual([null, null, 'a', 'a', null, null]);
});

test('a change in the number of shards hands an outage back once', async () => {
  const db = await openDatabase(await testDatabase());
  onTestFinished(() => db.$disconnect());
  const beatAt = (time, count, shard) => beat({ db, now: () => new Date(time), shards: { count, own: [shard] } });
  const blank = { channelId: '', kind: '', name: '', secret: '', settings: '', clock: '', createdAt: new Date(0) };
  await db.game.createMany({ data: [0, 1].map((n) => ({ ...blank, serverId: String(n * 2 ** 22), dueAt: DAY })) });
  const deadlines = async () => (await db.game.findMany({ orderBy: { id: 'asc' } })).map(({ dueAt }) => dueAt - DAY);
  await beatAt(0, 1, 0);
  await Promise.all([beatAt(HOUR, 2, 0), beatAt(HOUR, 2, 0), beatAt(HOUR, 2, 1)]);
  expect(await deadlines()).toEqual([HOUR, HOUR]);
  await beatAt(3 * HOUR, 2, 1);
  expect(await deadlines()).toEqual([HOUR, 3 * HOUR]);
});

test('SHARDS takes numbers and ranges, and says what is wrong with anything else', () => {
  const own = (list, url = 'postgres://') => shardsFrom(4, list, url).own;
  expect([own(undefined, 'a.db'), own('2'), own('3, 0 - 1,1')]).toEqual([[0, 1, 2, 3], [2], [0, 1, 3]]);
  for (const list of ['4', '2-1', 'one', '0,,1', '-1']) expect(() => own(list)).toThrow('below SHARD_COUNT (4)');
  expect(() => own('0', 'a.db')).toThrow('need PostgreSQL');
});
