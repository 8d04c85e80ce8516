import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { messages, player, threads } from '../support/table.ts';
import { picture, startToyBot } from '../support/toy-bot.ts';

// Not openSandbox: these requests are wrong on purpose, and stay out of the request log.
const sandbox = await startSandbox({ port: 0 });
const { world } = sandbox;
const { client, channel } = await startToyBot(sandbox);
const general = await channel();
const fresh = (denied = []) => world.addChannel(sandbox.serverId, 'fresh', denied).id;
const post = (id, body) => client.rest.post(`/channels/${id}/messages`, { body });
const refused = (request, code) => expect(request).rejects.toMatchObject({ code });

afterAll(async () => {
  await client.destroy();
  await sandbox.close();
});

describe('limits', () => {
  const button = (n) => ({ type: 2, style: 1, label: 'b', custom_id: `b${n}` });
  const row = (...components) => ({ type: 1, components });
  const options = (length) => Array.from({ length }, (_, n) => ({ label: 'o', value: `${n}` }));
  const select = (length) => ({ type: 3, custom_id: 's', options: options(length) });
  const rows = (length) => Array.from({ length }, (_, n) => row(button(n)));
  const embeds = (length) => [{ description: 'x'.repeat(4000) }, { description: 'x'.repeat(length - 4000) }];

  test.each([
    ['content', { content: 'x'.repeat(2000) }, { content: 'x'.repeat(2001) }],
    ['embeds', { embeds: embeds(6000) }, { embeds: embeds(6001) }],
    ['rows', { components: rows(5) }, { components: rows(6) }],
    ['options', { components: [row(select(25))] }, { components: [row(select(26))] }],
    ['a shared row', { components: [row(button(1), button(2))] }, { components: [row(button(1), select(1))] }],
    ['custom ids', { components: rows(2) }, { components: [row(button(1)), row(button(1))] }],
    ['keys', { content: 'x' }, { content: 'x', ephemeral: true }],
    ['pictures', { embeds: [{ title: 'x' }] }, { embeds: [{ image: { url: 'attachment://map.png' } }] }],
    ['flags', { content: 'x', flags: 4096 }, { content: 'x', flags: 32768 }],
  ])('%s', async (_, good, bad) => {
    await post(general.id, good);
    await refused(post(general.id, bad), 50035);
  });

  test('an empty message and a large file are refused, and recorded', async () => {
    await refused(post(general.id, { content: ' ' }), 50006);
    await refused(general.send({ files: [Buffer.alloc(world.limits.fileBytes + 1)] }), 40005);
    expect(sandbox.refusals.slice(-2).map((refusal) => refusal.code)).toEqual([50006, 40005]);
  });

  const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
  test.each([
    ['lower case', { name: 'Loud' }],
    ['required options come first', { options: [option('a'), option('b', { required: true })] }],
    ['autocomplete', { options: [option('a', { autocomplete: true, choices: [{ name: 'c', value: 'c' }] })] }],
    [
      '8000',
      {
        options: ['a', 'b', 'c', 'd'].map((name) =>
          option(name, { choices: options(25).map(({ value }) => ({ name: 'n'.repeat(90), value })) }),
        ),
      },
    ],
  ])('commands: %s', async (reason, command) => {
    const body = [{ name: 'ok', description: 'd', ...command }];
    await expect(client.rest.put(`/applications/${client.user.id}/commands`, { body })).rejects.toThrow(reason);
  });
});

describe('messages', () => {
  test('ping whom allowed_mentions lets through', async () => {
    const content = '@here <@1> <@2> <@&3>';
    await general.send(content);
    await general.send({ content, allowedMentions: { users: ['2'] } });
    await general.send({ content, allowedMentions: { parse: [] } });
    expect(
      messages(sandbox)
        .slice(-3)
        .map((m) => m.pinged),
    ).toEqual([['everyone', '1', '2', '3'], ['2'], []]);
  });

  test('an enforced nonce outlives a lost answer, until it is forgotten', async () => {
    const id = fresh();
    sandbox.intercept = (_, proceed) => {
      sandbox.intercept = undefined;
      proceed();
      return 'drop';
    };
    const body = { content: 'once', nonce: 'n1', enforce_nonce: true };
    await post(id, body).catch(() => {});
    await post(id, body);
    expect(messages(sandbox, id)).toHaveLength(1);
    world.limits.nonceMs = 0;
    await post(id, body);
    expect(messages(sandbox, id)).toHaveLength(2);
  });

  test('history is newest first, and pages both ways', async () => {
    const room = await channel(fresh());
    const sent = [];
    for (const text of 'abcde') sent.push(await room.send(text));
    const read = async (query) => (await room.messages.fetch({ limit: 2, ...query })).map((m) => m.content).join('');
    expect([await read({}), await read({ after: sent[0].id }), await read({ before: sent[3].id })]).toEqual([
      'ed',
      'cb',
      'cb',
    ]);
  });

  test('closed DMs are refused', async () => {
    const { id } = world.addSeat('Shy', { dmsClosed: true });
    await refused(client.users.send(id, 'hello'), 50007);
  });
});

describe('threads and permissions', () => {
  test('discord.js works out the permissions that the sandbox enforces', async () => {
    const threadless = await channel(sandbox.threadlessChannelId);
    expect([general, threadless].map((c) => c.permissionsFor(client.user).has('CreatePublicThreads'))).toEqual([
      true,
      false,
    ]);
    await refused((await threadless.send('x')).startThread({ name: 't' }), 50013);
    await refused(post(fresh(['SendMessages']), { content: 'x' }), 50013);
    await refused(post(fresh(['ViewChannel']), { content: 'x' }), 50001);
    expect((await general.guild.members.fetch(sandbox.seats[4].id)).permissions.has('ManageGuild')).toBe(true);
  });

  test('a thread is started once, wakes on a post unless locked, and can be deleted', async () => {
    const starter = await general.send('start');
    const thread = await starter.startThread({ name: 't' });
    await refused(
      client.rest.post(`/channels/${general.id}/messages/${starter.id}/threads`, { body: { name: 't' } }),
      160004,
    );
    const first = await thread.send('first');
    world.update('channels', thread.id, { archived: true });
    await refused(first.edit('changed'), 50083);
    await expect(player(sandbox, sandbox.seats[0], thread.id).command('panel')).rejects.toThrow('archived');
    await thread.send('wake');
    expect(world.get('channels', thread.id).archived).toBe(false);
    world.update('channels', thread.id, { archived: true, locked: true });
    await refused(thread.send('no'), 160005);
    world.remove('channels', thread.id);
    await once(client, 'threadDelete');
    await refused(post(thread.id, { content: 'x' }), 10003);
  });

  test('the bot joins and leaves a server', async () => {
    const { id } = world.addServer('Elsewhere');
    const room = world.addChannel(id, 'room');
    await once(client, 'guildCreate');
    world.update('servers', id, { hasBot: false });
    await once(client, 'guildDelete');
    await refused(post(room.id, { content: 'x' }), 50001);
  });
});

describe('the door', () => {
  const status = async (path, headers = {}) =>
    (await once(get(sandbox.url + path, { headers }), 'response'))[0].resume().statusCode;

  test('opens only to its own Host and Origin', async () => {
    expect(await status('/', { origin: sandbox.url })).toBe(200);
    expect(await status('/', { host: 'other.test' })).toBe(403);
    expect(await status('/', { origin: 'http://other.test' })).toBe(403);
    expect(await status('/..%2Fsandbox.ts')).toBe(404);
    const [error] = await once(new WebSocket(sandbox.gateway.url, { origin: 'http://other.test' }), 'error');
    expect(error.message).toContain('403');
  });

  test('turns away a wrong token', async () => {
    expect(await status('/api/v10/gateway/bot', { authorization: 'Bot wrong' })).toBe(401);
    const socket = new WebSocket(sandbox.gateway.url);
    await once(socket, 'open');
    socket.send(JSON.stringify({ op: 2, d: { token: 'wrong' } }));
    expect((await once(socket, 'close'))[0]).toBe(4004);
  });
});

test('with a folder, threads, messages, files and commands survive a restart', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const before = await startSandbox({ port: 0, folder });
  const bot = await startToyBot(before);
  const thread = await (await bot.channel()).threads.create({ name: 'kept' });
  await (await thread.send({ content: 'draft', files: [{ attachment: picture, name: 'map.png' }] })).edit('final');
  await (await thread.send('gone')).delete();
  await bot.client.destroy();
  await before.close();

  const after = await startSandbox({ port: 0, folder });
  onTestFinished(() => after.close());
  expect(threads(after)).toMatchObject([{ id: thread.id, name: 'kept' }]);
  expect(messages(after, thread.id).map((m) => [m.text, m.files[0].bytes.equals(picture)])).toEqual([['final', true]]);
  expect([...after.world.commands.keys()]).toEqual([...before.world.commands.keys()]);
  expect(after.seats).toEqual(before.seats);
});
