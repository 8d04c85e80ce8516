import { expect, test } from 'vitest';
import { asSent } from '../../../../src/engine/turn/as-sent.ts';
import { commit } from '../../../../src/games/hex/play/commits.ts';
import { MINUTE, openTimedTable } from '../../../support/clock.ts';
import { everyDie, openTable, said } from '../../../support/hexfleet.ts';

const commits = (panel) => panel.buttons.map(({ label }) => label).filter((label) => label.startsWith('Commit'));

test('in round-robin, either player is asked before giving up a phase, but not once they have given an order', async () => {
  const table = await openTable();
  const { id, blue, red } = await table.battle({ orders: 'round-robin' });
  const early = await red.command('commit');
  expect([said(early), early.buttons[0].label]).toEqual([expect.stringContaining('rest:True'), 'Open my orders']);
  await blue.command('order hold', { ship: 'A1' });
  await blue.command('commit');
  const asked = await red.press(await red.command('orders'), /^Commit/);
  expect(said(asked)).toContain('No ship has an order in phase 1');
  expect((await table.viewOf(red, id)).awaited).toEqual([1]);
  await red.press(asked, 'Commit anyway');
  expect(said(await blue.press(await blue.command('orders'), /^Commit/))).toContain('has been resolved');
});

test('at the planned pace, every enemy can be picked, and /commit asks before it passes a phase', async () => {
  const table = await openTable();
  const { id, blue, red } = await table.battle({ pace: 'turn', fleets: ['Red Hunt', 'Home Squadron'] });
  const ship = await blue.press(await blue.command('orders'), 'A1');
  const labelsOf = ({ selects }) => selects[0].options.map(({ label }) => label);
  const all = await blue.choose(ship, 0, /^More/);
  const labels = [all, await blue.choose(all, 0, /^More/)].flatMap(labelsOf);
  for (let n = 1; n <= 6; n++) expect(labels).toContainEqual(expect.stringMatching(`^Fire all at B${n}:`));
  const fleet = await blue.choose(all, 0, /^Fire all at B1:/);
  const typed = await blue.press(await blue.press(fleet, 'More'), 'Type orders');
  expect(typed.modal.components[0].component.value).toMatch(/^A1 fire \w+ B1(, \w+ B1)+$/);

  const asked = await blue.command('commit');
  expect(said(asked)).toContain('No ship has an order in phase 2, 3 or 4');
  expect((await table.viewOf(blue, id)).awaited).toEqual([0, 1]);
  expect(said(await blue.press(asked, 'Commit anyway'))).toContain('Also the rest of the turn, with nothing drafted');
  expect(said(await red.command('commit', { rest: true }))).toContain('has been resolved');
});

test("a later phase's tab commits up to that phase, and /commit is for one step only", async () => {
  const table = await openTimedTable();
  const { id, blue, red, post } = await table.battle();
  const tab = await blue.command('order move', { ship: 'A1', path: 'F2', phase: '2' });
  expect(commits(tab)).toEqual(['Commit phases 1 to 2', 'Commit the turn']);
  expect(said(await blue.command('commit', { turn: true }))).toContain('No ship has an order in phase 1, 3 or 4');
  const asked = await blue.press(tab, /^Commit phases/);
  expect(said(asked)).toContain('No ship has an order in phase 1, so');
  expect(said(await blue.press(asked, 'Commit anyway'))).toContain('Also phase 2, with 1 more');
  expect(commits(await blue.command('orders', { phase: '3' }))).toEqual(['Commit phase 3']);

  const late = { ...table.caller(red), arrivedAt: new Date(table.now()) };
  await table.pass(MINUTE);
  const answers = await Promise.all([1, 2].map(() => red.command('commit', { rest: true })));
  expect(answers.filter(({ text }) => text.startsWith('✅'))).toHaveLength(1);
  expect(await table.viewOf(red, id)).toMatchObject({ step: 2, awaited: [1] });
  await expect(asSent(late, { id }, (ref) => commit(late, ref, 'step'))).rejects.toThrow('The step ended just as');

  await red.command('commit', { rest: true });
  expect(await everyDie(red, await post(/## Turn 1, phase 2/))).toContain('**A1** to');
  expect(await table.viewOf(red, id)).toMatchObject({ step: 3, awaited: [0, 1] });
});
