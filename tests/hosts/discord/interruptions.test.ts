import { expect, test } from 'vitest';
import { DAY, HOUR, openTimedTable } from '../../support/clock.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages } from '../../support/table.ts';

const leave = ({ sandbox }, who) => sandbox.world.update('seats', who.id, { leftServerIds: [sandbox.serverId] });
const isCallback = ({ path }) => path.endsWith('/callback');

test('missing permissions are named when a game is opened, and no game is made', async () => {
  const { sandbox, players, db } = await openTable();
  sandbox.world.update('channels', sandbox.channelId, { denied: ['AttachFiles', 'ReadMessageHistory'] });
  expect(said(await players[0].command('battle new'))).toContain('I lack Attach Files and Read Message History here');
  expect(await db.game.count()).toBe(0);
});

test('the seat of a player who has left opens when their reminder falls due, and the captain plays it', async () => {
  const table = await openTimedTable({ faults: true });
  const { id, blue, red, post, threadId } = await table.battle();
  await blue.command('commit', { rest: true });
  leave(table, red);
  await table.pass(DAY - HOUR);
  expect(said(await post(/open to a substitute/))).toContain('Red');
  expect((await table.viewOf(blue, id)).step).toBe(2);
  expect(messages(table.sandbox, threadId).map(said).join()).not.toContain('Time is running out');
});

test('with no deadline, /game substitute takes the seat of a player who has left, and of nobody else', async () => {
  const table = await openTable({ faults: true });
  const { red, threadId } = await table.battle({ deadline: 'none' });
  const newcomer = table.players[2].in(threadId);
  expect(said(await newcomer.command('game substitute'))).toContain('No seat in game 1 is open to a substitute');
  leave(table, red);
  expect(said(await newcomer.command('game substitute'))).toMatch(/You are now .*Red/);
});

test('an order whose acknowledgement reached Discord, though the answer was lost, gets its receipt', async () => {
  const table = await openTable({ faults: true });
  const { blue } = await table.battle();
  table.sandbox.intercept = (request, proceed) => {
    if (!isCallback(request)) return proceed();
    table.sandbox.intercept = undefined;
    proceed();
    return 'drop';
  };
  expect(said(await blue.command('commit', { rest: true }))).toMatch(/^✅/);
  expect(table.sandbox.refusals.map(({ code }) => code)).toEqual([40060]);
});

test('an interaction that Discord has given up on changes nothing, so trying again is safe', async () => {
  const table = await openTable({ faults: true });
  const { id, blue, threadId } = await table.battle();
  const unknown = { status: 404, body: { code: 10062, message: 'Unknown interaction' } };
  table.sandbox.intercept = (request, proceed) => (isCallback(request) ? unknown : proceed());
  const commit = { kind: 'command', seatId: blue.id, channelId: threadId, name: 'commit', options: { rest: true } };
  table.sandbox.act(commit).answered.catch(() => {});
  await expect.poll(() => table.logged.map(({ msg }) => msg)).toEqual(['Could not answer an interaction']);
  expect((await table.db.seat.findFirst({ where: { gameId: id, seat: 0 } })).awaited).toBe(true);
  table.sandbox.intercept = undefined;
  expect(said(await blue.command('commit', { rest: true }))).toMatch(/^✅/);
});

test('after a dropped gateway the bot resumes, and takes an order that was given meanwhile', async () => {
  const table = await openTable({ faults: true });
  const { blue, red, post } = await table.battle();
  await red.command('commit', { rest: true });
  table.sandbox.gateway.drop();
  expect(said(await blue.command('commit', { rest: true }))).toMatch(/^✅/);
  expect(said(await post(/## Turn 1, phase 1/))).toContain('phase 2');
});

test('no deadline passes while the bot is out of a server, and a new invitation gives everyone a whole go', async () => {
  const table = await openTimedTable({ faults: true });
  const { id, blue, post } = await table.battle();
  const invited = async (hasBot) => {
    await table.delivered();
    table.sandbox.world.update('servers', table.sandbox.serverId, { hasBot });
    await expect.poll(async () => (await table.db.server.findFirst()).removedAt === null).toBe(hasBot);
  };
  await invited(false);
  await table.pass(5 * DAY);
  await invited(true);
  expect((await post(/Play resumes/)).text).toContain(`<t:${(table.now() + DAY) / 1000}:f>`);
  expect((await table.viewOf(blue, id)).step).toBe(1);
  expect(await table.db.seat.count({ where: { misses: { gt: 0 } } })).toBe(0);
});
