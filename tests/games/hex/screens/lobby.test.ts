import { expect, test } from 'vitest';
import { openTable, said } from '../../../support/hexfleet.ts';
import { messages, threads, waitForPost } from '../../../support/table.ts';

test('a battle stays in its channel where threads are not allowed', async () => {
  const { sandbox, players } = await openTable();
  const [blue, red] = players.map((who) => who.in(sandbox.threadlessChannelId));
  await blue.command('battle new');
  expect(said(await blue.command('battle start'))).toContain('needs one more player');
  await red.command('battle join');
  await red.command('battle start');
  await waitForPost(sandbox, sandbox.threadlessChannelId, /The battle begins/);
  expect(threads(sandbox, sandbox.threadlessChannelId)).toEqual([]);
  expect(said(await blue.command('battle deploy', { placements: 'A1 0101' }))).toMatch(
    /Line 1.*outside your deployment zone/,
  );
  expect(said(await blue.command('battle status'))).toContain('**Deployment**');
});

test('a server runs several battles, and another server sees none of them', async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  const [first, second] = [await table.battle(), await table.battle({ name: 'Rematch' })];
  expect(said(await players[0].command('orders'))).toContain('several games (2, 1)');
  await players[0].command('order move', { ship: 'A1', path: 'F1', game: '2' });
  expect(said(await second.blue.command('orders'))).toMatch(/A1\*\* To \d{4}/);
  expect(said(await first.blue.command('orders'))).not.toMatch(/A1\*\* To \d{4}/);
  expect(said(await players[2].command('battle list'))).toMatch(/Game 2: Rematch[\s\S]*Game 1/);

  const elsewhere = players[0].in(sandbox.world.addChannel(sandbox.world.addServer('Other').id, 'general').id);
  expect(said(await elsewhere.command('battle list'))).toContain('No battle is open');
  expect(said(await elsewhere.command('map', { game: '1' }))).toContain('no such game');
  expect(said(await elsewhere.forge('concede:1:'))).toContain('no such game');
});

test('conceding asks first and ends the battle; before the start it frees the seat', async () => {
  const table = await openTable();
  const { blue, red, post } = await table.battle();
  const asked = await red.command('battle concede');
  expect(said(await table.players[2].forge(asked.buttons[0].custom_id))).toContain('no seat');
  await red.press(asked, 'Concede');
  await post(/Blue wins by concession/);
  expect(said(await blue.command('commit', { rest: true }))).toContain('is over');
  expect((await blue.command('map')).files).toHaveLength(1);

  await table.players[0].command('battle new');
  await table.players[0].command('battle concede');
  expect(said(await blue.command('battle list'))).toContain('No battle is open');
});

test("players' text never pings, and stays text", async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  const name = `@everyone <@${players[3].id}> **x** [a](b)`;
  await players[0].command('fleet register', { ready: 'Home Squadron', name });
  await table.battle({ name, fleets: [name, 'Dawn Flight'] });
  const [opening] = messages(sandbox);
  expect(opening.pinged).toEqual([]);
  expect(opening.text).not.toMatch(/@everyone|<@\d|\*\*x|\]\(/);
  expect(said(await players[0].command('fleet list')).replaceAll('\u200b', '')).toContain(name);
});

test('a repeated interaction changes nothing', async () => {
  const { players, db } = await openTable();
  await players[0].command('battle new');
  expect(said(await players[0].repeat())).toContain('already done');
  expect(await db.game.count()).toBe(1);
});

test('an unexpected error is logged, and the user still gets an answer', async () => {
  const table = await openTable({ faults: true });
  const { blue } = await table.battle();
  await table.db.game.updateMany({ data: { state: '{' } });
  expect(said(await blue.command('orders'))).toContain('Something went wrong');
  expect(table.logged.map(({ msg }) => msg)).toEqual(['An interaction failed']);
});

test('the commands for looking around all answer', async () => {
  const table = await openTable();
  const { blue } = await table.battle();
  expect(said(await blue.command('ship', { ship: 'a1' }))).toContain('torpedo');
  expect(said(await blue.command('ship', { ship: 'Z9' }))).toContain('Choose from: A1');
  expect((await blue.command('map', { focus: 'A1' })).files[0].description).toContain('A1');
  expect((await blue.command('ship', { ship: 'A1' })).files[0].description).toContain('Record sheet of A1');
  expect((await blue.command('map', { focus: '1010', zoom: 'close' })).files[0].description).toContain(
    'centred on 1010',
  );
  expect(said(await blue.command('map', { text: true }))).toMatch(/B\d: range \d+, north/);
  expect(said(await blue.command('fleet show', { fleet: 'Dawn Flight' }))).toContain('ablative');
  expect(said(await blue.command('fleet show', { fleet: 'Dawn Flite' }))).toContain('Did you mean Dawn Flight');
  expect(said(await blue.command('help'))).toContain('/battle new');
  const rules = await blue.command('rules', { topic: 'winning' });
  for (const { value } of rules.selects[0].options) expect((await blue.choose(rules, 0, value)).files).toEqual([]);
  expect(said(rules)).toContain('objective');
  expect(said(await blue.command('rules', { topic: 'quick' }))).toContain('47 points');
});
