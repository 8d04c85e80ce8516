import { inspect } from 'node:util';
import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../src/engine/store/database.ts';
import { backlog } from '../../../src/engine/store/outbox/backlog.ts';
import { openLog } from '../../../src/hosts/cli/hosting/log.ts';
import { startMonitor } from '../../../src/hosts/cli/hosting/monitor.ts';
import { newSecret } from '../../../src/lib/dice/secret.ts';
import { startSandbox } from '../../../src/sandbox/sandbox.ts';
import { openDuel } from '../../engine/records/games.ts';
import { MINUTE, openTimedTable } from '../../support/clock.ts';
import { freshDatabase, testDatabase } from '../../support/database.ts';
import { openTable } from '../../support/hexfleet.ts';
import { installation } from '../../support/operator.ts';
import { player } from '../../support/table.ts';

const UNAVAILABLE = { status: 503, body: {} };

test('a full database gives an error and no receipt, and play goes on once there is room', async () => {
  const databaseUrl = freshDatabase();
  // The cap holds for one connection, so the bot is given this one.
  const db = await openDatabase(databaseUrl);
  const table = await openTable({ faults: true, databaseUrl, service: { db } });
  const { id, blue, red, post } = await openDuel(table);
  await blue.command('commit', { rest: true });
  await table.delivered();
  const before = await table.viewOf(red, id);
  await db.$queryRaw`VACUUM`;
  await db.$queryRaw`PRAGMA max_page_count = 1`;

  expect((await red.command('commit', { rest: true })).text).toMatch(/^⚠️ Something went wrong/);
  expect(JSON.stringify(table.logged)).toMatch(/disk is full/);
  expect(await table.viewOf(red, id)).toEqual(before);
  expect((await red.command('battle status')).text).not.toMatch(/⚠️/);

  await db.$queryRaw`PRAGMA max_page_count = 1000000`;
  expect((await red.command('commit', { rest: true })).text).toMatch(/^✅.*committed/);
  await post(/phase 2/i);
  expect(await table.db.entry.count()).toBe((await table.db.game.findFirst()).entries);
});

test('errors from discord.js, Prisma and the database driver are logged without their secrets', async () => {
  const databaseUrl = await testDatabase();
  // These requests are wrong on purpose, so they stay out of the request log.
  const sandbox = await startSandbox({ port: 0 });
  onTestFinished(() => sandbox.close());
  const db = await openDatabase(databaseUrl);
  onTestFinished(() => db.$disconnect());
  const secret = newSecret();
  const address = 'postgres://fleet:p%40ss-w0rd@localhost/fleet';
  const rest = new REST({ api: sandbox.api, retries: 0 }).setToken(sandbox.token);
  const thrown = (work) => work.then(expect.fail, (error) => error);
  const body = { content: 'A1 fire all B2' };
  const cases = [
    ['hook-token', await thrown(rest.post(Routes.webhook('1', 'hook-token'), { body }))],
    ['A1 fire all', await thrown(rest.post(Routes.channelMessages('1'), { body }))],
    ['call-token', await thrown(rest.post(Routes.interactionCallback('1', 'call-token'), { body }))],
    [secret.slice(0, 20), await thrown(db.game.create({ data: { secret } }))],
    ['A2 hold', await thrown(db.draft.create({ data: { data: 'A2 hold' } }))],
    [secret.slice(0, 20), await thrown(db.$queryRawUnsafe(`SELECT * FROM "${secret}"`))],
    ['ss-w0rd', new Error(`Cannot reach ${address} with p@ss-w0rd`)],
    [sandbox.token, new Error(`Bot ${sandbox.token} is not a header`)],
  ];
  for (const [hidden, cause] of cases) {
    expect(inspect(cause, { depth: 9 })).toContain(hidden);
    const lines = [];
    const settings = { token: `Bot ${sandbox.token}`, databaseUrl: address, logLevel: 'info' };
    const log = openLog(settings, { write: (line) => lines.push(line) });
    log.error({ err: cause }, 'Failed');
    log.error({ err: new Error('Wrapped', { cause }) }, 'Failed');
    expect(lines.join()).not.toContain(hidden);
    expect(JSON.parse(lines[1]).err.cause).toMatchObject({ type: cause.name, message: expect.stringMatching(/\w/) });
  }
});

test('the running bot logs a failed answer without its token, and serves its health on loopback', async () => {
  const { sandbox, run } = await installation(await testDatabase(), { MONITOR_PORT: '0', LOG_LEVEL: 'debug' });
  const { child, printed, ended } = run(['start']);
  const [url] = /http:\/\/127\.0\.0\.1:\d+(?=\/health)/.exec(await printed);
  const health = await fetch(`${url}/health`);
  expect([health.status, await health.json()]).toEqual([200, { database: true, discord: true }]);
  let token;
  sandbox.intercept = ({ method, path }, proceed) => {
    if (method !== 'PATCH' || token) return proceed();
    token = path.split('/')[3];
    return { status: 400, body: { code: 50035, message: 'Invalid Form Body' } };
  };
  await player(sandbox, sandbox.seats[0]).command('fleet list');
  child.kill('SIGTERM');
  const { code, errors } = await ended;
  expect(code).toBe(0);
  expect(errors.trim().split('\n').map(JSON.parse).at(-1).err).toMatchObject({ code: 50035, method: 'PATCH' });
  for (const secret of [token, sandbox.token]) expect(errors).not.toContain(secret);
});

test('metrics give the time to acknowledge, the age of the outbox and the lag of deadlines', async () => {
  const table = await openTimedTable({ faults: true });
  const { id, threadId } = await openDuel(table);
  await table.delivered();
  let online = true;
  const bot = { ...table.bot(), isOnline: () => online };
  const monitor = await startMonitor(bot, { host: '127.0.0.1', port: 0 }, console);
  onTestFinished(monitor.close);
  const metrics = async () => {
    const lines = (await (await fetch(`${monitor.url}/metrics`)).text()).matchAll(/^hexfleet_(\w+) (.*)/gm);
    return Object.fromEntries([...lines].map(([, name, value]) => [name, Number(value)]));
  };
  expect(await metrics()).toMatchObject({ outbox_age_seconds: 0, deadline_lag_seconds: 0 });

  table.sandbox.intercept = ({ path }, proceed) => (path.startsWith('/channels/') ? UNAVAILABLE : proceed());
  await table.players[4].in(threadId).command('gm narrate', { text: 'A comet passes' });
  // With the bot stopped, nothing deals with what is overdue.
  await table.restart(async () => {
    await table.db.post.updateMany({ data: { createdAt: new Date(table.now() - 2 * MINUTE) } });
    await table.db.game.update({ where: { id }, data: { dueAt: table.now() - MINUTE } });
    bot.backlog = () => backlog(table.service);
    const behind = await metrics();
    expect(behind).toMatchObject({ outbox_age_seconds: 120, outbox_pending_posts: 1, deadline_lag_seconds: 60 });
    expect(behind.acknowledge_seconds_count).toBe(1);
    expect(behind.acknowledge_seconds_sum).toBeGreaterThan(0);
    expect(behind.acknowledge_seconds_sum).toBeLessThan(60);
  });
  online = false;
  expect((await fetch(`${monitor.url}/health`)).status).toBe(503);
});
