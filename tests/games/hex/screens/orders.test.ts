import { expect, test } from 'vitest';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';
import { messages } from '../../../support/table.ts';

const values = (choices) => choices.map(({ value }) => value);
const typing = async (who, panel) => who.press(await who.press(panel, 'More'), 'Type orders');
/** A panel's draft, as order lines. */
const drafted = async (who, panel) => (await typing(who, panel)).modal.components[0].component.value;

test('autocomplete offers only what is legal', async () => {
  const table = await openTable();
  const { id, blue, red } = await table.battle();
  const ours = (await table.viewOf(red, id)).ships.filter(({ seat }) => seat === 1);
  const carriers = ours.filter(({ design }) => design.wings.length > 0).map((ship) => ship.id);

  expect(values(await blue.complete('order hold', {}, 'ship'))).toEqual(['A1', 'A2', 'A3', 'A4', 'A5', 'A6']);
  expect(values(await red.complete('order launch', {}, 'ship'))).toEqual(carriers);
  expect(values(await blue.complete('order special', {}, 'ship'))).toEqual(['A1', 'A2']);
  expect(values(await blue.complete('order special', { ship: 'A2' }, 'action'))).toEqual(['repair hull', 'evade']);
  expect(values(await blue.complete('order fire', { ship: 'A1' }, 'target')).sort()).toEqual([
    'B1',
    'B2',
    'B3',
    'B4',
    'B5',
    'B6',
  ]);
  for (const command of ['order withdraw', 'order transfer', 'order recrew', 'order recover']) {
    expect(await red.complete(command, {}, 'ship')).toEqual([]);
  }

  const weapons = async () => values(await blue.complete('order fire', { ship: 'A1' }, 'weapon'));
  expect(await weapons()).not.toContain('torpedo');
  await blue.command('order solution', { ship: 'A1', weapon: 'torpedo' });
  await blue.command('commit');
  await red.command('commit', { rest: true });
  expect(await weapons()).toContain('torpedo');
  expect(await weapons()).not.toContain('flak');
});

test('the first suggestion for each option makes an order that is accepted, even sent as its whole label', async () => {
  const table = await openTable();
  const { blue, red } = await table.battle();
  for (const [who, command, options] of [
    [blue, 'move', ['ship', 'path']],
    [blue, 'move', ['ship', 'to']],
    [blue, 'fire', ['ship', 'target', 'weapon']],
    [blue, 'solution', ['ship', 'weapon']],
    [blue, 'board', ['ship', 'target']],
    [blue, 'special', ['ship', 'action']],
    [blue, 'dock', ['ship', 'host']],
    [red, 'launch', ['ship', 'wing', 'target']],
    [red, 'hold', ['ship']],
  ]) {
    const typed = {};
    for (const option of options) typed[option] = (await who.complete(`order ${command}`, typed, option))[0].name;
    expect(await drafted(who, await who.command(`order ${command}`, typed))).toContain(
      `${typed.ship.slice(0, 2)} ${typed.action ?? command}`,
    );
  }
});

test('a bad order gets a private reason, and changes nothing', async () => {
  const table = await openTable();
  const { blue, threadId } = await table.battle();
  await blue.command('order move', { ship: 'a1', path: 'f2' });
  const outsider = table.players[2].in(threadId);
  for (const [who, command, options, reason] of [
    [blue, 'order move', { ship: 'A1', path: 'F40' }, /A1 has \d+ move points/],
    [blue, 'order move', { ship: 'A1' }, /either a path/],
    [blue, 'order hold', { ship: 'A9' }, /"A9" is not .*A1/],
    [blue, 'order hold', { ship: 'B1' }, /B1.*A1/],
    [blue, 'order withdraw', { ship: 'A1' }, /only at the end of the turn/],
    [blue, 'order hold', { ship: 'A1', game: '77' }, /no such game 77/],
    [blue.in(table.sandbox.otherChannelId), 'order hold', { ship: 'A1' }, /No game is open in this channel.*yours: 1/],
    [outsider, 'order hold', { ship: 'A1' }, /no seat in game 1/],
  ]) {
    const reply = await who.command(command, options);
    expect(said(reply)).toMatch(reason);
    expect(reply.ephemeral).toBe(true);
  }
  expect(await drafted(blue, await blue.command('orders'))).toBe('A1 move F2');
});

test('a batch with one bad line names it, and keeps the others', async () => {
  const table = await openTable();
  const { blue } = await table.battle();
  const panel = await blue.command('orders', { lines: 'A2 move F1; A4 hold' });
  const form = await typing(blue, panel);
  expect(JSON.stringify(form.modal)).toContain('A2 move F\\nA4 hold');
  const reply = await blue.submit(form, { lines: 'A1 move F2\nA2 fier all B1\nA3 hold' });
  expect(said(reply)).toMatch(/Line 2, "A2 fier all B1".*Did you mean fire/);
  expect(await drafted(blue, reply)).toBe('A1 move F2\nA3 hold\nA2 move F');
});

test('a sealed commit is secret, and can be taken back until the last player commits', async () => {
  const table = await openTable();
  const { blue, red, post, threadId } = await table.battle();
  expect(said(await blue.command('commit'))).toContain('you have drafted no orders');
  await blue.command('order move', { ship: 'A1', path: 'F5' });
  const receipt = await blue.command('commit');
  expect(receipt.ephemeral).toBe(true);
  expect(said(receipt)).toMatch(/\*\*A1\*\* Move to \d{4}, facing NE\nHolding: A2, A3, A4, A5, A6/);
  const waiting = await post(/Blue\*\* has committed/);
  expect(waiting.text).toContain(`Waiting for 🔺 **Red** <@${red.id}>`);
  expect(said(await blue.command('order hold', { ship: 'A1' }))).toContain('take them back first');

  expect(await drafted(blue, await blue.press(receipt, 'Take back'))).toBe('A1 move F5');
  await red.command('commit', { rest: true });
  await table.delivered();
  expect(messages(table.sandbox, threadId).map(said).join()).not.toMatch(/F5|## Turn 1/);
  expect(said(await blue.command('commit'))).toContain('Yours were the last');
  expect(await everyDie(red, await post(/## Turn 1, phase 1/))).toContain('**A1** to');

  const stale = await blue.press(receipt, 'Take back');
  expect(said(stale)).toContain('from an earlier step');
  expect(said(await blue.press(stale, 'Open my orders'))).toContain('Turn 1, phase 2');
});

test('round-robin designations are public at once, and only the rest of a queue can be taken back', async () => {
  const table = await openTable();
  const { blue, red, post } = await table.battle({ orders: 'round-robin' });
  await blue.command('orders', { lines: 'A2 move F2; A1 move F1' });
  const receipt = await blue.command('commit');
  const first = await post(/\*\*A2\*\* Move to \d{4}/);
  expect(said(first)).not.toContain('**A1**');
  expect(first.pinged).toEqual([red.id]);

  const panel = await blue.press(receipt, 'Take back');
  expect(said(panel)).toMatch(/A2.*\*public\*/);
  expect(await drafted(blue, panel)).toBe('A1 move F');
  expect(said(await blue.command('order hold', { ship: 'A2' }))).toContain('already has an order');
  await red.command('commit', { rest: true });
  expect((await post(/\*\*B1\*\* Hold/)).pinged).toEqual([blue.id]);
  await blue.command('commit', { rest: true });
  expect((await post(/## Turn 1, phase 1/)).pinged).toEqual([red.id]);
});

test('mistakes are numbered by order, and a ship whose line is bad keeps its order under its name too', async () => {
  const { blue } = await (await openTable()).battle({ fleets: ['Lane Patrol', 'Dawn Flight'] });
  expect(said(await blue.command('orders', { lines: 'A2 mvoe F2; A9 hold' }))).toMatch(
    /Order 1, "A2.*\n.*Order 2, "A9/,
  );
  const panel = await blue.command('orders', { lines: 'Toll Keeper move F8' });
  const retyped = await blue.submit(await typing(blue, panel), { lines: 'Toll Keeper mvoe F2' });
  expect(said(retyped)).toMatch(/A2\*\* To \d{4}/);
});

test('a typed order is answered in words, with its map a tap away', async () => {
  const { blue } = await (await openTable()).battle();
  const reply = await blue.command('order move', { ship: 'A1', path: 'F5' });
  expect(reply.files).toEqual([]);
  expect((await blue.press(reply, 'Show the map')).files).toHaveLength(1);
});
