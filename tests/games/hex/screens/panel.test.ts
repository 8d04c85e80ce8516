import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';
import { replay } from '../../../support/replay.ts';
import { replaceStock } from '../../../support/stock.ts';
import { messages } from '../../../support/table.ts';

const labels = (panel, placeholder) =>
  panel.selects.find((select) => select.placeholder.match(placeholder)).options.map(({ label }) => label);

test('a whole planned 6-v-6 is played by buttons and menus, in at most 17 visits each', async () => {
  const table = await openTable();
  const { id, seats, threadId } = await table.battle({ pace: 'turn', deploy: false });
  const visits = [0, 0];
  for (let view = await table.viewOf(seats[0], id); !view.result; view = await table.viewOf(seats[0], id)) {
    await table.delivered();
    const [seat] = view.awaited;
    const who = seats[seat];
    visits[seat]++;
    let panel = await who.press(messages(table.sandbox, threadId).at(-1), /Orders|Deploy/);
    if (view.step === 'deploy') {
      await who.press(panel, /^Deploy in/);
      continue;
    }
    if (seat === 0 && view.step === 1) {
      panel = await who.choose(await who.press(panel, /^A\d/), 'What should it do?', /./);
    }
    expect(said(await who.press(await who.press(panel, 'Suggest'), /^Commit/))).toContain('committed');
  }
  await table.delivered();
  const posts = messages(table.sandbox, threadId);
  expect(said(posts.at(-1))).toMatch(/(Blue|Red) wins/);
  expect(posts.map(said).join()).toMatch(/\*\*Phase \d\*\*\n.* loses \d+ hull/);
  expect(Math.max(...visits)).toBeLessThanOrEqual(17);
  for (const { id: user } of seats)
    expect(
      posts.filter(({ pinged, text }) => pinged.includes(user) && /Waiting/.test(text)).length,
    ).toBeLessThanOrEqual(17);
  const { replayed, stored } = await replay(table.db, id);
  expect(replayed).toEqual(stored);
}, 150_000);

test('a ship is given intents in plain words, or steered a step at a time, and the panel outlives a restart', async () => {
  const table = await openTable();
  const { blue, post } = await table.battle();
  const panel = await blue.press(await post(/Turn 1/), 'Orders');
  expect(panel.text).toMatch(/Due <t:\d+:f>/);
  expect(said(panel)).not.toContain('⚠️');
  expect(panel.buttons.map(({ label }) => label).join(' ')).toBe('A1 A2 A3 A4 A5 A6 Suggest More Commit');
  const ship = await blue.press(panel, 'A1');
  expect(ship.id).toBe(panel.id);
  expect(labels(await blue.choose(ship, 'What should it do?', /^More/), /^All its orders/)).toEqual(
    expect.arrayContaining(['Solution for torpedo', expect.stringMatching(/^Close on B\d$/), 'Hold']),
  );
  await table.restart();
  let helm = await blue.press(ship, 'Steer');
  for (const step of ['↑ 3', '↱ R', '↑ 1', '↑ 1', 'Undo']) helm = await blue.press(helm, step);
  const tools = await blue.press(await blue.press(helm, 'Fleet'), 'More');
  expect(JSON.stringify((await blue.press(tools, 'Type orders')).modal)).toContain('A1 move F3 R F"');
  expect(said(await blue.press(await blue.press(helm, 'Choices'), 'Cancel its order'))).not.toContain('**A1** To');
  const next = await blue.choose(ship, 'What should it do?', 'Solution for torpedo');
  expect(said(next)).toMatch(/^### Your orders[\s\S]*A1\*\* Solution for torpedo/);
});

test('the panel warns before a commit, and never commits what it has not shown', async () => {
  const table = await openTable();
  const { id, blue } = await table.battle();
  const { move } = (await table.viewOf(blue, id)).ships[0];
  const panel = await blue.command('orders', { lines: `A1 move F${move}; A2 board B1` });
  expect(said(panel)).toMatch(/A1.*⚠️ \*last move point\*\n.*A2.*out of range now ⚠️\n.*A3.*No order/);
  expect(panel.buttons.map(({ label }) => label)).toContain('Commit (2 warnings)');
  await blue.command('order hold', { ship: 'A3' });
  expect(said(await blue.press(panel, /^Commit/))).toMatch(/nothing was committed[\s\S]*A3.* Hold/);
  expect((await table.viewOf(blue, id)).awaited).toEqual([0, 1]);
});

test('later phases are checked against the plan, and Repeat copies the phase before', async () => {
  const table = await openTable();
  const { id, blue, red, post } = await table.battle();
  const { move } = (await table.viewOf(blue, id)).ships[0];
  await blue.command('orders', { lines: `A1 move F${move - 1}; A2 solution torpedo; A3 move F1` });
  expect(said(await blue.command('order move', { ship: 'A1', path: 'F2', phase: '2' }))).toContain(
    'A1 has 1 move point left',
  );
  expect(said(await blue.command('order fire', { ship: 'A2', weapon: 'torpedo', target: 'B1', phase: '2' }))).toContain(
    'Fire torpedo at B1',
  );
  const panel = await blue.press(await blue.press(await blue.command('orders', { phase: '2' }), 'More'), 'Repeat');
  expect(said(panel)).toMatch(/A1.*No order[\s\S]*A2.*Fire torpedo[\s\S]*A3.*To \d{4}/);
  const doubt = await blue.press(panel, /^Commit the turn/);
  expect(said(doubt)).toContain('No ship has an order in phase 3 or 4');
  await blue.press(doubt, 'Commit anyway');
  await red.command('commit', { rest: true });
  expect((await post(/## Turn 1, phase 1/)).pinged).toEqual([red.id]);
  expect(said(await blue.command('order hold', { ship: 'A1', phase: '3' }))).toContain('take them back first');
  await red.command('commit', { rest: true });
  expect(await everyDie(red, await post(/## Turn 1, phase 2/))).toContain('**A3** to');
  await blue.press(await blue.command('orders'), 'Take back');
  expect((await table.viewOf(blue, id)).awaited).toEqual([0, 1]);
});

test('a queued order that has become illegal gives way to the standing order, and its owner is told', async () => {
  const table = await openTable();
  const { blue, red, post } = await table.battle({ pace: 'turn' });
  await blue.command('order solution', { ship: 'A1', weapon: 'torpedo' });
  await blue.command('order fire', { ship: 'A1', weapon: 'torpedo', target: 'B1', phase: '2' });
  const panel = await blue.command('order hold', { ship: 'A1' });
  expect(said(panel)).toContain('Also see phase 2');
  const ship = await blue.press(panel, 'A1');
  await blue.choose(await blue.press(ship, 'Standing'), /^Standing order/, 'Engage');
  await blue.command('commit');
  await red.command('commit', { rest: true });
  const report = said(await post(/## Turn 1\n/));
  expect(report).toMatch(/\*\*Phase 2\*\*\n.*Lapsed orders.*: A1/);
  expect(report).not.toContain('needs a firing solution');
  expect(said(await blue.command('orders'))).toMatch(
    /phase 2: "A1 fire torpedo B1" lapsed.*needs a firing solution.*Its standing order gave/,
  );
  expect(said(await red.command('orders'))).not.toContain('lapsed');
});

test('an undamaged fleet skips withdrawal, unless its player has asked not to', async () => {
  const table = await openTable();
  const { id, blue, red, post } = await table.battle({ pace: 'turn' });
  const passTurn = async () => {
    for (const who of [blue, red]) await who.command('commit', { rest: true });
    return table.viewOf(blue, id);
  };
  expect(await passTurn()).toMatchObject({ turn: 2, step: 1 });
  const tools = await blue.press(await blue.command('orders'), 'More');
  await blue.choose(await blue.press(tools, 'Standing'), 'Withdrawal', 'always');
  expect(await passTurn()).toMatchObject({ turn: 2, step: 'end', awaited: [0] });
  await blue.command('order withdraw', { ship: 'A3' });
  expect((await blue.complete('order withdraw', {}, 'ship')).map(({ value }) => value)).toEqual(['A3']);
  await blue.command('commit');
  expect(said(await post(/## End of turn 2/))).toContain('*Steadfast* **withdrawn**');
});

test('a planned turn of the second edition stops for withdrawal only when a ship is down to a third of its hull', async () => {
  const table = await openTable({ service: { edition: undefined } });
  const { id, blue, red, threadId } = await table.battle({ pace: 'turn', fleets: ['Home Squadron', 'Home Squadron'] });
  const gm = table.players[4].in(threadId);
  const { hull } = (await table.viewOf(blue, id)).ships.find((ship) => ship.id === 'A3');
  const passTurnAt = async (value) => {
    await gm.command('gm edit', { ship: 'A3', stat: 'hull', value: String(value) });
    for (const who of [blue, red]) await who.command('commit', { rest: true });
    const view = await table.viewOf(blue, id);
    expect(view.ships.find((ship) => ship.id === 'A3').hull).toBe(value);
    return view;
  };
  expect(await passTurnAt(Math.floor(hull / 3) + 1)).toMatchObject({ turn: 2, step: 1 });
  expect(await passTurnAt(Math.floor(hull / 3))).toMatchObject({ turn: 2, step: 'end', awaited: [0] });
});

test('the panel works with 40 ships', async () => {
  const stock = stockContent();
  const ready = stock.navies.flatMap(({ fleets }) => fleets).find(({ name }) => name === 'Home Squadron');
  const ships = Array.from({ length: 40 }, (_, n) => ({ ...ready.ships[n % 6], officer: null }));
  const standard = stock.scenarios.find(({ id }) => id === 'standard');
  replaceStock({
    navies: [{ ...stock.navies[0], fleets: [{ ...ready, name: 'Host', ships }] }],
    scenarios: [{ ...standard, points: 10_000 }],
  });
  const table = await openTable();
  const { blue, post } = await table.battle({ fleets: ['Host', 'Host'], pace: 'turn' });
  const panel = await blue.press(await blue.press(await post(/Turn 1/), 'Orders'), 'Suggest');
  for (let n = 1; n <= 40; n++) expect(panel.text).toContain(`**A${n}**`);
  expect(panel.text).not.toContain('No order');
  const last = await blue.choose(await blue.choose(panel, 'Pick a ship', 'More ships…'), 'Pick a ship', 'A40');
  const chosen = await blue.choose(last, 'What should it do?', 'Hold');
  expect(said(chosen)).toMatch(/A40.* Hold/);
  expect(said(await blue.press(chosen, /^Commit the turn/))).toContain('40 orders committed');
});

test('/odds gives the chances of each weapon, from what the asker may know', async () => {
  const table = await openTable();
  const { blue, red, threadId } = await table.battle();
  for (const [who, ship] of [
    [blue, 'A1'],
    [red, 'B1'],
  ]) {
    await who.command('order move', { ship, path: 'F6' });
    await who.command('commit');
  }
  expect(said(await blue.command('odds', { ship: 'A1', target: 'B1' }))).toMatch(
    /\d × \d0%.* · .* to hit at all · \d+\.\d hull/,
  );
  expect(said(await blue.command('odds', { ship: 'A1' }))).toMatch(/B1\*\* range \d+ · guns \d0%, about/);
  expect(said(await blue.command('odds', { ship: 'A1', target: 'A2' }))).toContain('A2 is a friend');
  expect(said(await table.players[2].in(threadId).command('odds', { ship: 'A1' }))).toContain('no lock on A1');
});

test("Suggest gives each ship's reason, and warns of none of its own orders", async () => {
  const table = await openTable({ service: { edition: undefined } });
  const { blue } = await table.battle({ orders: 'planned' });
  const panel = said(await blue.press(await blue.command('orders'), /Suggest/));
  for (const id of ['A1', 'A2', 'A3', 'A4', 'A5', 'A6'])
    expect(panel).toMatch(new RegExp(`\\*\\*${id}\\*\\*.* · \\*[a-z ’]+\\*`));
  expect(panel).not.toContain('⚠️');
});
