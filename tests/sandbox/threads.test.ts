import { once } from 'node:events';
import { afterAll, expect, test } from 'vitest';
import { BOT } from '../../src/sandbox/model.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { archiveIdle } from '../../src/sandbox/threads.ts';
import { player } from '../support/table.ts';
import { picture, startToyBot } from '../support/toy-bot.ts';

const sandbox = await startSandbox({ port: 0 });
const { world } = sandbox;
const { client, channel } = await startToyBot(sandbox);
const general = await channel();
const [one, two, , , gm] = sandbox.seats.map((seat) => player(sandbox, seat));
const post = (id) => client.rest.post(`/channels/${id}/messages`, { body: { content: 'x' } });
const refused = (request, code) => expect(request).rejects.toMatchObject({ code });
const ofKind = (kind, denied = []) =>
  world.put('channels', { id: world.newId(), kind, name: kind, serverId: sandbox.serverId, denied }).id;

afterAll(async () => {
  await client.destroy();
  await sandbox.close();
});

test('the bot knows nothing of a private thread until it is added', async () => {
  const { id } = world.addThread(general.id, 'den', one.id, { private: true });
  await one.in(id).command('panel');
  expect(client.channels.cache.has(id)).toBe(false);
  await refused(post(id), 50001);
  world.join(id, BOT.id);
  expect((await once(client, 'threadCreate'))[0]).toMatchObject({ id, type: 12 });
  await post(id);
  await refused(client.rest.patch(`/channels/${id}`, { body: { archived: true } }), 50013);
  await refused(client.rest.delete(`/channels/${id}/thread-members/${one.id}`), 50013);
});

test('a private thread is for its members and managers, and only a mention that pings adds someone', async () => {
  const thread = await general.threads.create({ name: 'den', type: 12, invitable: false });
  await thread.send({ content: `<@${one.id}> <@${two.id}>`, allowedMentions: { users: [one.id] } });
  for (const who of [one, gm]) await who.in(thread.id).command('panel');
  await expect(two.in(thread.id).command('panel')).rejects.toThrow('not in that private thread');
  await thread.members.add(two.id);
  await thread.members.remove(one.id);
  expect(world.get('channels', thread.id).memberIds).toEqual([BOT.id, two.id]);
});

test("an idle thread archives itself, and then takes no members; a member's button brings it back", async () => {
  const thread = await general.threads.create({ name: 'slow', autoArchiveDuration: 60 });
  await thread.members.add(one.id);
  const [mine, theirs] = await Promise.all([one, two].map((who) => who.in(thread.id).command('panel')));
  const archivedAfter = (minutes) => {
    archiveIdle(world, Date.now() + minutes * 60_000);
    return world.get('channels', thread.id).archived ?? false;
  };
  expect([archivedAfter(59), archivedAfter(61)]).toEqual([false, true]);
  await refused(thread.members.add(two.id), 50083);
  await expect(two.press(theirs, /./)).rejects.toThrow('archived');
  await one.press(mine, /./);
  expect(archivedAfter(0)).toBe(false);
});

test('a forum takes no messages, a voice chat no threads, and an announcement channel only public ones', async () => {
  const start = async (id) =>
    client.rest.post(`/channels/${id}/messages/${(await post(id)).id}/threads`, { body: { name: 't' } });
  await refused(post(ofKind('forum')), 50008);
  await refused(start(ofKind('voice')), 50024);
  const news = ofKind('announcement');
  expect((await start(news)).type).toBe(10);
  await refused(client.rest.post(`/channels/${news}/threads`, { body: { name: 't', type: 12 } }), 50024);
  const silent = ofKind('voice', ['Connect']);
  await post(silent);
  expect(await client.rest.get(`/channels/${silent}/messages`)).toEqual([]);
});

test('a server whose uploads are limited takes no file', async () => {
  world.update('servers', sandbox.serverId, { uploadsLimited: true });
  await refused(general.send({ files: [{ attachment: picture, name: 'map.png' }] }), 400001);
  await general.send('words');
});
