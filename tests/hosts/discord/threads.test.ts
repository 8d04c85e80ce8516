import { expect, test } from 'vitest';
import { BOT } from '../../../src/sandbox/model.ts';
import { archiveIdle } from '../../../src/sandbox/threads.ts';
import { DAY, HOUR, openTimedTable } from '../../support/clock.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages, threads, waitForPost, waitForThread } from '../../support/table.ts';

const membersOf = ({ sandbox }, id) => sandbox.world.get('channels', id).memberIds.filter((each) => each !== BOT.id);
const isArchived = ({ sandbox }, id) => sandbox.world.get('channels', id).archived ?? false;
const addChannel = ({ sandbox: { world, serverId } }, kind, denied = []) =>
  world.put('channels', { id: world.newId(), kind, name: kind, serverId, denied }).id;
const concede = async (who) => who.press(await who.command('battle concede'), 'Concede');

test('a private thread takes a game once the bot is in it, and nobody joins from outside', async () => {
  const table = await openTable({ faults: true });
  const { sandbox, players, db } = table;
  const [one, two] = players;
  const { id } = sandbox.world.addThread(sandbox.channelId, 'den', one.id, { private: true });
  expect(said(await one.in(id).command('battle new'))).toMatch(/not in this private thread.*Mention me/);
  expect(await db.game.count()).toBe(0);

  sandbox.world.join(id, BOT.id);
  expect(said(await one.in(id).command('battle new'))).toContain('played in this channel');
  await waitForPost(sandbox, id, /brings/);
  expect(said(await two.command('battle join', { game: '1' }))).toContain('played in a private thread');
  sandbox.world.join(id, two.id);
  expect(said(await two.in(id).command('battle join'))).toContain('Everyone is here');
  expect(table.logged).toEqual([]);
});

test('players who are never pinged are in their thread all the same, and so is a substitute', async () => {
  const table = await openTable();
  const [one, two, three, , gm] = table.players;
  for (const who of [one, two, three]) await who.command('settings notices', { by: 'none' });
  const { threadId } = await table.battle({ deploy: false });
  const asked = await gm.command('gm replace', { game: '1', side: '1', player: three.id });
  await gm.press(asked, asked.buttons[0].label);
  await table.delivered();
  expect(messages(table.sandbox, threadId).flatMap(({ pinged }) => pinged)).toEqual([]);
  expect(membersOf(table, threadId)).toEqual([one.id, two.id, three.id]);
});

test('a refused thread is logged, and the game stays in its channel', async () => {
  const { sandbox, players, logged } = await openTable({ faults: true });
  const full = { status: 400, body: { code: 160006, message: 'Maximum number of active threads reached' } };
  sandbox.intercept = ({ path }, proceed) => (path.endsWith('/threads') ? full : proceed());
  await players[0].command('battle new');
  await waitForPost(sandbox, sandbox.channelId, /brings/);
  expect(logged).toMatchObject([{ game: 1, err: { code: 160006 }, msg: expect.stringContaining('thread') }]);
});

test("a finished game's thread is archived a day later, unless the game is in play again", async () => {
  const table = await openTimedTable();
  const [ended, reopened] = [await table.battle({ deadline: 'none' }), await table.battle({ deadline: 'none' })];
  for (const { red } of [ended, reopened]) await concede(red);
  await table.pass(23 * HOUR);
  expect(isArchived(table, ended.threadId)).toBe(false);
  await table.db.game.update({ where: { id: reopened.id }, data: { status: 'playing' } });
  await table.pass(2 * HOUR);
  expect([ended, reopened].map(({ threadId }) => isArchived(table, threadId))).toEqual([true, false]);
  expect((await table.players[0].command('game export', { game: '1' })).files).toHaveLength(1);
});

test("a forum's post and a thread with another game in it are left open", async () => {
  const table = await openTimedTable();
  const { sandbox, players } = table;
  const { id } = sandbox.world.addThread(addChannel(table, 'forum'), 'Anyone?', players[0].id);
  await players[0].in(id).command('battle new');
  await waitForPost(sandbox, id, /brings/);
  await players[0].in(id).command('battle concede');
  await players[0].command('battle new');
  const own = await waitForThread(sandbox);
  await players[0].in(own.id).command('battle concede');
  await players[0].in(own.id).command('battle new');
  await table.pass(2 * DAY);
  expect([isArchived(table, id), isArchived(table, own.id)]).toEqual([false, false]);
});

test('a slow game goes on from a thread that has archived itself, by a button or from the channel', async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  for (const who of players) await who.command('settings notices', { by: 'none' });
  const { blue, red, threadId, post } = await table.battle({ deadline: 'none' });
  const idle = async () => {
    await table.delivered();
    archiveIdle(sandbox.world, Date.now() + 8 * DAY);
    await expect(red.command('orders')).rejects.toThrow('archived');
  };
  await idle();
  await blue.press(await post(/Turn 1/), 'Orders');
  await blue.command('commit', { rest: true });
  await idle();
  await players[1].command('commit', { rest: true });
  await table.delivered();
  expect(isArchived(table, threadId)).toBe(false);
});

test('an announcement channel gives a game its thread; a voice chat takes one itself, given Connect', async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  const [news, voice] = ['announcement', 'voice'].map((kind) => addChannel(table, kind));
  for (const id of [news, voice]) await players[0].in(id).command('battle new');
  await table.delivered();
  expect(messages(sandbox, threads(sandbox, news)[0].id).map(said).join()).toContain('brings');
  expect(messages(sandbox, voice).map(said).join()).toContain('brings');
  const silent = players[0].in(addChannel(table, 'voice', ['Connect']));
  expect(said(await silent.command('battle new'))).toContain('I lack Connect here');
});
