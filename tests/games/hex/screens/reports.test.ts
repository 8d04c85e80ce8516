import { expect, test } from 'vitest';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';
import { replaceStock } from '../../../support/stock.ts';
import { messages } from '../../../support/table.ts';
import { design, gun } from '../rules/skirmish.ts';

/** Fleets of gunboats that reach the whole board, and that any hit destroys. Nine shots all but never miss. */
async function gunboats(count, options = {}, fittings = {}) {
  const stock = stockContent();
  const [navy] = stock.navies;
  const weapon = gun({ shots: 9, range: [0, 1, 60], accuracy: [9, 9, 9] });
  const boat = design({ hull: 2, sensors: 60, jump: false, weapons: [weapon], ...fittings });
  const ships = Array.from({ length: count }, (_, n) => ({
    name: `Boat ${n + 1}`,
    design: boat,
    officer: null,
    refits: [],
  }));
  replaceStock({
    navies: [{ ...navy, designs: [boat], fleets: [{ ...navy.fleets[0], name: 'Boats', ships }] }],
    scenarios: [{ ...stock.scenarios.find(({ id }) => id === 'standard'), points: 10_000 }],
  });
  const table = await openTable();
  return { table, ...(await table.battle({ fleets: ['Boats', 'Boats'], 'no-gm': true, ...options })) };
}

test('with 24 ships a side, a post names all who died, and anyone can page through every die', async () => {
  const { table, blue, red, threadId, post } = await gunboats(24, { pace: 'phase' });
  const numbers = Array.from({ length: 23 }, (_, n) => n + 1);
  await blue.command('orders', { lines: numbers.map((n) => `A${n} fire gun B${n}`).join(';') });
  await red.command('orders', { lines: numbers.map((n) => `B${n} fire gun A${n}`).join(';') });
  for (const who of [blue, red]) await who.command('commit');
  const report = await post(/## Turn 1, phase 1/);
  const fleet = (letter) => numbers.map((n) => letter + n).join(' ');
  expect(said(report).split('\n')[2]).toBe(`💥 🔵 ${fleet('A')}, 🔺 ${fleet('B')} **destroyed**`);
  expect(report.files.map(({ name }) => name)).toEqual(['map.png']);
  expect(report.pinged).toEqual([blue.id, red.id]);

  await table.restart();
  const onlooker = table.players[2].in(threadId);
  const dice = await everyDie(onlooker, report);
  expect(dice).toMatch(/page 2 of \d/);
  expect(dice).not.toContain('attached file');
  expect(dice.match(/\*Boat \d+\*, range \d+\n- gun ≤9:( \S+){9} → 2 hull/g)).toHaveLength(46);
  expect(await everyDie(blue, report)).toBe(dice);
  expect(said(await table.elsewhere(onlooker).forge(report.buttons[1].custom_id))).toContain('no such game');
});

test('a planned turn is one post with a map for each phase, whose dice outlast a rollback and the battle', async () => {
  const { table, blue, red, threadId, post } = await gunboats(3, { pace: 'turn' });
  const play = async (phase, target) => {
    await blue.command('order fire', { ship: 'A1', weapon: 'gun', target, phase });
    for (const who of [blue, red]) await who.command('commit', { rest: true });
    await table.delivered();
    return messages(table.sandbox, threadId).findLast(({ text }) => text.startsWith('## '));
  };
  const report = await play('3', 'B2');
  expect(messages(table.sandbox, threadId).filter(({ text }) => /^## .*urn 1/.test(text))).toHaveLength(1);
  expect(said(report)).toMatch(
    /^## Turn 1\n.*\n💥 🔺 B2 \*Boat 2\* \*\*destroyed\*\*\n.*killing blow.\nNext: \*\*Turn 2/,
  );
  expect(said(report)).toMatch(/\*\*Phase 3\*\*\n🔺 \*\*B2\*\* \*Boat 2\* loses 2 hull/);
  expect(report.files.map(({ description }) => /phase (\d)/i.exec(description)[1])).toEqual(['1', '2', '3', '4']);
  const dice = await everyDie(red, report);
  expect(dice).toMatch(/phase 2\nAll ships held.\n### Turn 1, phase 3\n.*\n.*A1.* → \*\*B2/);
  expect(dice).not.toContain('rolled back');

  await blue.press(await blue.command('game rollback', { to: 'Turn 1, phase 3' }), 'Confirm');
  await red.press(await post(/asks to roll back/), 'Agree');
  const again = await play('4', 'B3');
  await red.press(await red.command('battle concede'), /^Concede/);
  await post(/Blue wins/);
  const undone = await everyDie(red, report);
  expect(undone).toContain('From Turn 1, phase 3 on, this was rolled back');
  expect(undone).toMatch(/phase 2\nAll ships held.\n### Turn 1, phase 3 \(rolled back\)\n.*\n.*A1.* → \*\*B2/);
  expect(await everyDie(red, again)).toMatch(/^(?!.*rolled back).*→ \*\*B3/s);
});

test("the map of a planned turn's end is titled for that turn, not the next", async () => {
  const { blue, red, post } = await gunboats(3, { pace: 'turn' }, { jump: true });
  await blue.command('order withdraw', { ship: 'A1', phase: 'end' });
  for (const who of [red, blue]) await who.command('commit', { rest: true, turn: true });
  const { files } = await post(/## Turn 1\n/);
  expect(files.slice(3).map(({ description }) => description.split('. ')[1])).toEqual([
    'After turn 1 of 8, phase 4',
    'After turn 1 of 8',
  ]);
});
