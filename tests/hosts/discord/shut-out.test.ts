import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { restOptions } from '../../../src/hosts/discord/requests.ts';
import { freshDatabase } from '../../support/database.ts';
import { openTable } from '../../support/hexfleet.ts';
import { installation } from '../../support/operator.ts';
import { openSandbox, waitForThread } from '../../support/table.ts';

test('when its token is reset, the process logs why and ends with the status that systemd does not restart', async () => {
  const { sandbox, run } = await installation(freshDatabase());
  const { printed, ended } = run(['start']);
  await printed;
  sandbox.token = 'reset';
  sandbox.gateway.close(4004);
  const { code, errors } = await ended;
  expect(code).toBe(78);
  expect(JSON.parse(errors.trim().split('\n').at(-1))).toMatchObject({
    level: 60,
    code: 4004,
    msg: expect.stringMatching(/refused DISCORD_TOKEN\. Reset/),
  });
});

test.each([
  [4010, /SHARDS/],
  [4011, /Raise SHARD_COUNT/],
  [4012, /version/],
  [4013, /intents/],
  [4014, /intents/],
])('close %i shuts the bot out, and names the fix', async (code, fix) => {
  const { sandbox, bot } = await openTable();
  sandbox.gateway.close(code);
  expect((await bot().shutOut).message).toMatch(fix);
  expect(bot().isOnline()).toBe(false);
});

test('after a 401 the token is not sent again, and the posts wait for a new one', async () => {
  const table = await openTable({ faults: true });
  const { sandbox, players, db } = table;
  sandbox.token = 'reset';
  await players[0].command('battle new');
  expect((await table.bot().shutOut).code).toBe(401);
  await players[1].command('battle new');
  await expect.poll(() => db.post.count({ where: { attempts: { gt: 0 }, fault: { not: null } } })).toBe(2);
  expect(sandbox.refusals.map(({ message }) => message)).toEqual(['401: Unauthorized']);
  await table.restart();
  await waitForThread(sandbox, /^1 /);
  await waitForThread(sandbox, /^2 /);
});

test('an upload has time for its size, and a request without one does not', async () => {
  const sandbox = await openSandbox();
  onTestFinished(() => sandbox.close());
  sandbox.world.limits.uploadBytesASecond = 1_000_000;
  const client = (options) => new REST({ api: sandbox.api, retries: 0, ...options }).setToken(sandbox.token);
  const files = [{ name: 'map.png', data: Buffer.alloc(300_000) }];
  const upload = (rest) => rest.post(Routes.channelMessages(sandbox.channelId), { body: {}, files });
  await expect(upload(client({ timeout: 100 }))).rejects.toThrow(/abort/);
  const ours = client(restOptions({ answerMs: 100 }));
  expect((await upload(ours)).attachments).toHaveLength(1);
  sandbox.intercept = () => new Promise(() => {});
  await expect(ours.get(Routes.user())).rejects.toMatchObject({ name: 'AbortError' });
});
