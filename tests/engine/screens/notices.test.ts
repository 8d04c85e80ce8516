import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { messages, threads } from '../../support/table.ts';

const pings = ({ sandbox }, who) =>
  threads(sandbox)
    .flatMap(({ id }) => messages(sandbox, id))
    .filter(({ pinged }) => pinged.includes(who.id));
const dms = ({ sandbox }, who) => messages(sandbox, who.inDm().channelId).map(said);

test('a go brings one ping, and one reminder unless the player has committed', async () => {
  const table = await openTimedTable();
  const { blue, red } = await table.battle();
  await table.delivered();
  const [blues, reds] = [blue, red].map((who) => pings(table, who).length);
  await red.command('commit', { rest: true });
  await table.pass(17 * HOUR);
  expect(pings(table, blue)).toHaveLength(blues);
  await table.pass(HOUR);
  await table.pass(5 * HOUR);
  expect(pings(table, blue).slice(blues).map(said)).toEqual([expect.stringContaining('Time is running out')]);
  expect(pings(table, red)).toHaveLength(reds);
});

test('notices that fall together come in one DM, and a player can have none', async () => {
  const table = await openTimedTable();
  const [blue, red] = table.players;
  await blue.command('settings notices', { by: 'dm' });
  await red.command('settings notices', { by: 'none' });
  await table.battle();
  await table.battle();
  await table.pass(MINUTE);
  expect(dms(table, blue)).toEqual([expect.stringMatching(/your go in \*\*Game 1.*\n.*your go in \*\*Game 2/)]);
  await table.pass(20 * HOUR);
  expect(dms(table, blue)).toHaveLength(2);
  expect([...pings(table, blue), ...pings(table, red), ...dms(table, red)]).toEqual([]);
});

test('a closed DM falls back to a mention', async () => {
  const table = await openTimedTable({ faults: true });
  const [blue] = table.players;
  await blue.command('settings notices', { by: 'dm' });
  table.sandbox.world.update('seats', blue.id, { dmsClosed: true });
  await table.battle();
  await table.pass(MINUTE);
  expect(pings(table, blue).map(said)).toEqual([expect.stringContaining('It is your go')]);
});

test('nothing pings in quiet hours, which follow the clock through daylight saving', async () => {
  // 23:00 in New York, three hours before the clocks go forward.
  const table = await openTimedTable({ start: '2027-03-14T04:00Z' });
  const [blue] = table.players;
  const reply = await blue.command('settings notices', { zone: 'new york', 'quiet-from': 22, 'quiet-to': 8 });
  expect(said(reply)).toContain('America/New_York, where it is 23:00');
  await table.battle();
  await table.battle();
  await table.pass(8 * HOUR - 1);
  expect(pings(table, blue)).toEqual([]);
  await table.pass(1);
  expect(pings(table, blue).map(said)).toEqual([expect.stringMatching(/Game 1[\s\S]*Game 2/)]);
  expect(said(await blue.command('settings notices', { zone: 'Lundon' }))).toContain('Did you mean London');
  expect(said(await blue.command('settings notices', { zone: 'Mumbai' }))).toContain('Asia/Kolkata');
  const [kyiv] = await blue.complete('settings notices', {}, 'zone', 'kyi');
  expect(said(await blue.command('settings notices', { zone: kyiv.name }))).toContain('Europe/Kyiv');
  for (const zone of ['UTC+2', 'gmt -5', 'EST'])
    expect(said(await blue.command('settings notices', { zone }))).toContain('when your clocks change');
});

test('/todo lists what I owe, soonest first, and works when a thread is archived', async () => {
  const table = await openTimedTable();
  const [me] = table.players;
  await table.battle({ deadline: '1w' });
  const soon = await table.battle({ deadline: '1h' });
  await (await table.battle()).blue.command('commit', { rest: true });
  await table.delivered();
  table.sandbox.world.update('channels', soon.threadId, { archived: true });
  const list = await me.command('todo');
  expect(said(list).match(/Game \d/g)).toEqual(['Game 2', 'Game 1']);
  const panel = await me.press(await me.press(list, /^2 /), 'Suggest');
  await me.press(panel, /^Commit/);
  await soon.post(/Blue\*\* has committed/);
  await table.pass(DAY / 48);
  expect(said(await me.command('todo')).match(/Game \d/g)).toEqual(['Game 1']);
});

test('/todo lists a request until it is answered or overtaken, and says when a pause ends', async () => {
  const table = await openTimedTable();
  const { blue, red } = await table.battle();
  await red.command('commit', { rest: true });
  await blue.command('game pause', { days: 2 });
  expect(said(await blue.command('todo'))).not.toContain('you are asked');
  const list = await red.command('todo');
  expect(said(list)).toContain('you are asked to pause for 2 days');
  await red.press(list, '1 · Agree');
  expect(said(await red.command('todo'))).toContain('No game');
  for (const command of ['todo', 'game list'])
    expect(said(await blue.command(command))).toContain(`Paused until <t:${(table.now() + 2 * DAY) / 1000}:f>`);
  await blue.command('game resume');
  expect(said(await red.command('todo'))).toContain('you are asked to resume play');
  await table.pass(2 * DAY);
  expect(said(await red.command('todo'))).toContain('No game');
});

test('every player is told that posts are parked, though the words are the same for each', async () => {
  const table = await openTimedTable({ faults: true });
  const { sandbox } = table;
  const { blue, red } = await table.battle();
  await table.pass(0);
  const elsewhere = blue.in(sandbox.world.addChannel(sandbox.serverId, 'other').id);
  sandbox.world.remove('channels', blue.channelId);
  sandbox.world.remove('channels', sandbox.channelId);
  await elsewhere.command('game pause', { days: 1, game: '1' });
  await table.pass(3 * MINUTE);
  for (const who of [blue, red]) expect(dms(table, who)).toEqual([expect.stringContaining('cannot be delivered')]);
  expect(said(await elsewhere.command('game list'))).toContain('cannot be delivered');
  expect(said(await elsewhere.command('game move'))).toContain('Say which game to move here');
});
