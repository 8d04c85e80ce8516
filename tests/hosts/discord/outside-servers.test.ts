import { expect, test } from 'vitest';
import { HOUR, openTimedTable } from '../../support/clock.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages } from '../../support/table.ts';

const linksOf = (reply) => reply.buttons.map(({ url }) => url);

test('commands are not offered through an account, and one that arrives that way is told the truth', async () => {
  const table = await openTable();
  const { world } = table.sandbox;
  const stranger = table.elsewhere(table.players[0]);
  world.update('servers', world.get('channels', stranger.channelId).serverId, { hasBot: false });
  world.update('seats', stranger.id, { addedApp: true });
  await expect(stranger.command('battle new')).rejects.toThrow('has no command');

  // As the first release registered them.
  for (const id of world.commands.keys()) world.update('commands', id, { integration_types: undefined });
  const answer = said(await stranger.command('battle new'));
  expect(answer).toMatch(/not a member of this server.*invite me/);
  expect(answer).not.toMatch(/permission/);
  expect(await table.db.game.count()).toBe(0);
  await table.restart();
  await expect(stranger.command('battle new')).rejects.toThrow('has no command');
});

test('/todo in a DM lists the games of every server, soonest first, with a link to each', async () => {
  const table = await openTable();
  const { sandbox, players, db } = table;
  const { id, blue, red, threadId } = await table.battle();
  const away = table.elsewhere(players[0]);
  await away.command('battle new', { name: 'Far', fleet: 'Home Squadron', deadline: '1h' });
  await players[1].in(away.channelId).command('battle join', { fleet: 'Dawn Flight' });
  await away.command('battle start');
  await table.delivered();
  const far = await db.game.findFirst({ where: { name: 'Far' } });
  const links = [`${far.serverId}/${far.threadId}`, `${sandbox.serverId}/${threadId}`].map(
    (place) => `https://discord.com/channels/${place}`,
  );
  await red.command('game pause', { game: String(id), days: 1 });
  const list = await blue.inDm().command('todo');
  expect(said(list)).toMatch(/Far[\s\S]*you are asked to pause/);
  expect(linksOf(list)).toEqual(links);
  expect(said(await blue.command('todo'))).not.toContain('Far');
  expect(said(await players[2].inDm().command('todo'))).toContain('No game in any server');

  sandbox.world.update('servers', far.serverId, { hasBot: false });
  await expect.poll(async () => linksOf(await blue.inDm().command('todo'))).toEqual([links[1]]);
});

test('all of /settings works in a DM, and nothing of a game does', async () => {
  const table = await openTable();
  const { id, blue } = await table.battle();
  const dm = blue.inDm();
  expect((await dm.complete('settings notices', {}, 'zone', 'Tokyo')).length).toBeGreaterThan(0);
  await dm.command('settings notices', { by: 'dm' });
  expect(said(await blue.command('settings notices'))).toContain('A direct message');
  expect(String((await dm.command('settings export')).files[0].bytes)).toContain(table.sandbox.serverId);
  await expect(dm.command('orders')).rejects.toThrow('has no command');
  expect(said(await dm.forge(`panel:${id}:`))).toContain('Games are played in a server');
  expect(said(await dm.press(await dm.command('settings delete'), 'Delete my data'))).toContain('has been deleted');
  expect(await table.db.seat.count({ where: { userId: blue.id } })).toBe(0);
});

test.each([
  [400, 40003, 'You are opening direct messages too fast'],
  [400, 40004, 'Send messages has been temporarily disabled'],
])('a DM that meets %i %i is sent later, and not taken for closed', async (status, code, message) => {
  const table = await openTimedTable({ faults: true });
  const { sandbox, players } = table;
  await players[1].command('settings notices', { by: 'dm' });
  sandbox.intercept = ({ path }, proceed) =>
    path === '/users/@me/channels' ? { status, body: { code, message } } : proceed();
  const { red, threadId } = await table.battle();
  await table.pass(HOUR);
  expect(table.logged.map(({ err }) => err.code)).toContain(code);
  sandbox.intercept = undefined;
  await table.pass(HOUR);
  expect(messages(sandbox, red.inDm().channelId).map(said)).toEqual([expect.stringContaining('It is your go')]);
  expect(messages(sandbox, threadId).flatMap(({ pinged }) => pinged)).not.toContain(red.id);
});
