import { REST, Routes } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { openTable } from '../support/hexfleet.ts';
import { messages, openSandbox } from '../support/table.ts';

async function limited(limits) {
  const sandbox = await openSandbox();
  onTestFinished(() => sandbox.close());
  Object.assign(sandbox.world.limits, limits);
  const client = (options = {}) => new REST({ api: sandbox.api, ...options }).setToken(sandbox.token);
  const say = (rest, content, channelId = sandbox.channelId) =>
    rest.post(Routes.channelMessages(channelId), { body: { content } });
  return { sandbox, client, say };
}

test("discord.js reads a route's headers, and waits without being refused", async () => {
  const { sandbox, client, say } = await limited({ routeRequests: 2, routeMs: 300 });
  const rest = client();
  const waits = [];
  rest.on('rateLimited', ({ limit, global }) => waits.push({ limit, global }));
  for (const word of 'abcde') await say(rest, word);
  expect(messages(sandbox).map(({ text }) => text)).toEqual([...'abcde']);
  expect(waits).toContainEqual({ limit: 2, global: false });
  expect(sandbox.refusals).toEqual([]);
});

test('a request over the limit gets a 429 and does nothing; other channels and routes are not held up', async () => {
  const { sandbox, client, say } = await limited({ routeRequests: 1, routeMs: 60_000 });
  const unaware = () => client({ rejectOnRateLimit: () => true });
  await say(unaware(), 'first');
  const error = await say(unaware(), 'second').catch((error) => error);
  expect(error).toMatchObject({ global: false, scope: 'user', limit: 1 });
  expect(error.retryAfter).toBeGreaterThan(30_000);
  await say(unaware(), 'elsewhere', sandbox.otherChannelId);
  expect(await unaware().get(Routes.channelMessages(sandbox.channelId))).toHaveLength(1);
});

test('the global limit counts every route together', async () => {
  const { sandbox, client, say } = await limited({ globalRequests: 2 });
  const unaware = () => client({ rejectOnRateLimit: () => true });
  const tries = await Promise.allSettled([
    say(unaware(), 'here'),
    say(unaware(), 'there', sandbox.otherChannelId),
    unaware().get(Routes.user()),
  ]);
  expect(tries.flatMap(({ reason }) => reason ?? [])).toMatchObject([{ global: true, scope: 'global' }]);
});

test('answers to interactions are outside the global limit', async () => {
  const { sandbox, players } = await openTable();
  sandbox.world.limits.globalRequests = 0;
  expect((await players[0].command('todo')).text).toContain('No game');
});

test("under tight limits a battle's posts all arrive, once and in order", async () => {
  const table = await openTable({ faults: true });
  Object.assign(table.sandbox.world.limits, { routeRequests: 1, routeMs: 150 });
  const { threadId } = await table.battle();
  await table.delivered();
  const posts = [...messages(table.sandbox), ...messages(table.sandbox, threadId)];
  const numbers = posts.flatMap(({ text }) => /post (\d+)/.exec(text)?.[1] ?? []).map(Number);
  expect(numbers.length).toBeGreaterThan(3);
  expect(numbers).toEqual(numbers.map((_, nth) => nth + 1));
  expect(table.logged).toEqual([]);
});
