import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Prisma } from '../../../src/engine/store/generated/client.ts';
import { DAY, HOUR, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { messages } from '../../support/table.ts';

/** Every row of every table in the schema, so that a table added later is searched too. */
async function everything(db) {
  const tables = {};
  for (const name of Object.values(Prisma.ModelName))
    tables[name] = await db[name[0].toLowerCase() + name.slice(1)].findMany();
  return tables;
}

async function tablesNaming(db, id) {
  const tables = Object.entries(await everything(db));
  return tables.filter(([, rows]) => JSON.stringify(rows).includes(id)).map(([name]) => name);
}

const forget = async (who) => said(await who.press(await who.command('settings delete'), 'Delete my data'));
const exported = async (who) => (await who.command('settings export')).files[0].bytes.toString();

async function setBot(table, hasBot) {
  const { serverId: id } = table.sandbox;
  table.sandbox.world.update('servers', id, { hasBot });
  await expect.poll(async () => (await table.db.server.findUnique({ where: { id } })).removedAt === null).toBe(hasBot);
}

test("an export holds all of my data, and nobody else's id, fleet or draft, nor the dice", async () => {
  const table = await openTimedTable();
  const { id, blue, red } = await table.battle();
  await blue.command('settings notices', { zone: 'Europe/Oslo' });
  await table.elsewhere(blue).command('fleet register', { ready: 'Home Squadron', name: 'Far Pickets' });
  await red.command('fleet register', { ready: 'Dawn Flight', name: 'Not Yours' });
  for (const who of [blue, red]) await who.press(await who.command('orders'), /Suggest/);

  const text = await exported(blue);
  expect(JSON.parse(text)).toMatchObject({
    userId: blue.id,
    profile: { zone: 'Europe/Oslo' },
    fleets: [{ fleet: { name: 'Far Pickets' } }],
    gamesOpened: [{ id }],
    seats: [{ gameId: id, seat: 0, role: 'player' }],
    drafts: [{ gameId: id, seat: 0 }],
  });
  const { secret } = await table.db.game.findUnique({ where: { id } });
  for (const hidden of [red.id, 'Not Yours', secret]) expect(text).not.toContain(hidden);
});

test("an export keeps the first release's keys, and its notes are sentences", async () => {
  const table = await openTimedTable();
  const { blue } = await table.battle();
  await table.pass(3 * DAY);
  expect(JSON.parse(await exported(blue))).toMatchObject({
    seats: [{ warSeat: null }],
    drafts: [{ draft: { notes: expect.arrayContaining([expect.stringContaining('The captain ordered A1, A2')]) } }],
  });
});

test('deleting asks first, then leaves my id in no table, and my games playable', async () => {
  const table = await openTimedTable();
  const { db, players } = table;
  const over = await table.battle();
  await over.red.press(await over.red.command('battle concede'), /Concede/);
  const { id, blue, red, threadId, post } = await table.battle();
  await blue.press(await blue.command('orders'), /Suggest/);
  await blue.command('settings notices', { zone: 'Europe/Oslo' });
  await blue.command('fleet register', { ready: 'Home Squadron' });
  await red.command('fleet register', { ready: 'Dawn Flight' });
  await table.elsewhere(blue).command('battle new');
  await table.delivered();

  expect(said(await blue.press(await blue.command('settings delete'), 'Keep it'))).toContain('Nothing was deleted');
  expect(await tablesNaming(db, blue.id)).toEqual(expect.arrayContaining(['Fleet', 'Game', 'Seat', 'Profile']));
  expect(await forget(blue)).toContain('has been deleted');
  expect(await tablesNaming(db, blue.id)).toEqual([]);
  // The draft went too, so the captain had every ship to order.
  expect(JSON.parse((await db.draft.findFirst({ where: { seat: 0 } })).data).value.notes).toMatchObject([
    { type: 'captain', ships: ['A1', 'A2', 'A3', 'A4', 'A5', 'A6'] },
  ]);
  expect(await tablesNaming(db, red.id)).toEqual(expect.arrayContaining(['Fleet', 'Seat']));
  expect((await db.game.findMany({ orderBy: { id: 'asc' } })).map(({ status }) => status)).toEqual([
    'over',
    'playing',
    'over',
  ]);

  await post(/open to a substitute/);
  await red.command('commit', { rest: true });
  expect((await table.viewOf(red, id)).step).toBe(2);
  expect(said(await players[2].in(threadId).command('game substitute'))).toMatch(/You are now .*Blue/);
});

test('when a lender is deleted the stand-in keeps the seat; when a stand-in is, the owner does', async () => {
  const table = await openTimedTable();
  const { id, blue, red } = await table.battle();
  const [, , first, second] = table.players;
  await blue.command('away lend', { days: 3, to: first.id });
  await red.command('away lend', { days: 3, to: second.id });
  expect(await exported(blue)).not.toContain(first.id);
  for (const who of [blue, second]) {
    await forget(who);
    expect(await tablesNaming(table.db, who.id)).toEqual([]);
  }
  await red.command('away back');
  expect(await table.db.seat.findMany({ where: { gameId: id }, orderBy: { seat: 'asc' } })).toMatchObject([
    { userId: first.id, ownerId: null, captain: null },
    { userId: red.id, ownerId: null, captain: null },
  ]);
});

test('a game that every player has deleted themselves from waits for a substitute', async () => {
  const table = await openTimedTable();
  const { id, blue, red, threadId } = await table.battle();
  await blue.command('away pause', { days: 3 });
  for (const who of [blue, red]) await forget(who);
  await table.pass(10 * DAY);
  const newcomer = table.players[2].in(threadId);
  expect(said(await newcomer.command('game substitute'))).toContain('You are now');
  expect((await table.viewOf(newcomer, id)).turn).toBe(1);
  expect(said(await newcomer.command('commit', { rest: true }))).toMatch(/^✅/);
});

test("a server's data goes four weeks after the bot is removed, and no other server's", async () => {
  const table = await openTimedTable();
  const { db, sandbox, players } = table;
  const { blue, threadId } = await table.battle();
  await blue.press(await blue.command('orders'), /Suggest/);
  await players[4].command('content upload', {
    file: { name: 'navy.yaml', bytes: readFileSync('examples/navy.yaml') },
  });
  const there = table.elsewhere(blue);
  const { serverId } = sandbox.world.get('channels', there.channelId);
  for (const who of [blue, there]) await who.command('fleet register', { ready: 'Home Squadron' });
  await table.pass(0);
  await setBot(table, false);

  await table.pass(28 * DAY - HOUR);
  expect(await tablesNaming(db, sandbox.serverId)).toEqual(
    expect.arrayContaining(['Fleet', 'Upload', 'Game', 'Server']),
  );
  await table.pass(HOUR);
  for (const gone of [sandbox.serverId, sandbox.channelId, threadId]) expect(await tablesNaming(db, gone)).toEqual([]);
  const left = Object.entries(await everything(db)).filter(([, rows]) => rows.length > 0);
  expect(left.map(([name]) => name).sort()).toEqual(['Fleet', 'Handled', 'Pulse', 'Server']);
  expect(await tablesNaming(db, serverId)).toEqual(['Fleet', 'Server']);
});

test('a removal while the bot was down counts from when it finds out', async () => {
  const table = await openTimedTable();
  const { db, sandbox, players } = table;
  await players[0].command('fleet register', { ready: 'Home Squadron' });
  await table.restart(async () => sandbox.world.update('servers', sandbox.serverId, { hasBot: false }));
  await table.outage(27 * DAY);
  expect(await db.fleet.count()).toBe(1);
  await table.outage(DAY);
  expect(await tablesNaming(db, sandbox.serverId)).toEqual([]);
});

test("an outage of Discord's is not a removal", async () => {
  const table = await openTimedTable();
  const { db, sandbox, players } = table;
  sandbox.gateway.dispatch('GUILD_DELETE', { id: sandbox.serverId, unavailable: true });
  await players[0].command('fleet register', { ready: 'Home Squadron' });
  for (const days of [1, 30]) await table.pass(days * DAY);
  expect(await db.fleet.count()).toBe(1);
});

test('invited again in time, the bot has kept everything', async () => {
  const table = await openTimedTable();
  const { id, blue } = await table.battle({ deadline: 'none' });
  await table.pass(0);
  const before = await table.viewOf(blue, id);
  await setBot(table, false);
  await table.pass(27 * DAY);
  await setBot(table, true);
  await table.pass(30 * DAY);
  expect(await table.viewOf(blue, id)).toEqual(before);
  expect(said(await blue.command('commit', { rest: true }))).toMatch(/^✅/);
});

test('the record of a sent post goes after a week; one that was not sent stays; numbering goes on', async () => {
  const table = await openTimedTable();
  const { db, sandbox } = table;
  const { blue, red, threadId } = await table.battle({ deadline: 'none' });
  await table.pass(0);
  const posts = await db.post.findMany({ orderBy: { id: 'asc' } });
  await db.post.update({ where: { id: posts[1].id }, data: { status: 'parked' } });
  await table.pass(7 * DAY - HOUR);
  expect(await db.post.count()).toBe(posts.length);
  await table.pass(2 * HOUR);
  expect(await db.post.findMany({ orderBy: { id: 'asc' } })).toMatchObject([{ id: posts[1].id }]);

  for (const who of [blue, red]) await who.command('commit', { rest: true });
  await table.delivered();
  expect(said(messages(sandbox, threadId).at(-1))).toContain(`post ${(await db.post.count()) + posts.length - 1}`);
});
