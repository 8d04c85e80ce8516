import { expect, test } from 'vitest';
import { exportGame } from '../../../../src/engine/records/export.ts';
import { parseRecord } from '../../../../src/engine/records/format.ts';
import { verify } from '../../../../src/engine/records/verify.ts';
import { hexBattle } from '../../../../src/games/hex/rules/rules.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { waitForPost, waitForThread } from '../../../support/table.ts';

/** The tutorial's board, where A1 starts at 0611, with someone to rule on it. */
async function refereed() {
  const table = await openTable();
  const [pupil, , , , gm] = table.players;
  await pupil.press(await pupil.command('help'), 'Tutorial');
  const rule = async (name, options) => said(await gm.command(`gm ${name}`, { ...options, game: '1' }));
  return { table, pupil, gm, rule, view: () => table.viewOf(pupil, 1) };
}

test('odds are itemised, and say what speed would change', async () => {
  const { pupil } = await refereed();
  const odds = async () => said(await pupil.command('odds', { ship: 'A1', target: 'B1' }));
  expect(await odds()).toMatch(/gun\*\* hidden by a nebula[\s\S]*no lock/);
  await pupil.command('orders', { lines: 'A1 move R F3' });
  await pupil.command('commit');
  expect(await odds()).toMatch(
    /3 × 40% \(8, −4 cover\).* 3\.6 hull[\s\S]*3 or more: −1 speed.* 2\.7 hull.*\n.*6 or more: −2 speed/,
  );
  expect(said(await pupil.command('battle status'))).toMatch(/Score: .*Blue \*\*0\*\*[\s\S]*highest score wins/);
});

test('a GM adds and removes terrain and changes a score, which rolls back and verifies', async () => {
  const { table, pupil, gm, rule, view } = await refereed();
  const { terrain } = (await view()).scenario;
  expect(await rule('board add', { kind: 'planet', at: '0610', radius: 1 })).toContain('A1 would be in a planet');
  expect(await rule('board add', { kind: 'nebula', at: '9999' })).toContain('off the board');
  expect(await rule('board remove', { at: '0101' })).toContain('open space');
  expect(await rule('board score', { side: '3', value: '1' })).toContain('no such side');
  await pupil.command('commit');
  await pupil.command('orders', { lines: 'A1 move F2' });
  expect(await rule('board add', { kind: 'planet', at: '0609' })).toContain('added a planet at 0609');
  expect(said(await pupil.command('orders'))).toContain('into a planet at 0609');
  expect(await rule('board remove', { at: '1209' })).toContain('removed asteroids within 1 of 1210');
  expect(await rule('board score', { side: '1', value: '+1', secret: true })).toContain("Red's score from 0 to 1");
  await table.restart();
  expect((await view()).score).toEqual({ Red: 1 });

  await gm.press(await gm.command('gm rollback', { to: 'Turn 1, phase 1', game: '1' }), 'Confirm');
  expect([(await view()).scenario.terrain, (await view()).score]).toEqual([terrain, undefined]);
  await rule('board add', { kind: 'asteroids', at: '0610' });
  await gm.press(await gm.command('gm end', { winner: '0', game: '1' }), 'Confirm');
  const { data } = await exportGame(table.caller(pupil), 1, Infinity);
  expect(await verify(hexBattle, parseRecord(data.toString()))).toMatchObject({ difference: null });
});

test('a GM who plays needs consent, and other kinds of game have no board', async () => {
  const table = await openTable();
  const [, red, , , gm] = table.players;
  await gm.command('battle new');
  await red.command('battle join', { game: '1' });
  await gm.command('battle start', { game: '1' });
  const rule = async (name, options) => said(await gm.command(`gm board ${name}`, { game: '1', ...options }));
  expect(await rule('add', { kind: 'planet', at: '0101' })).toContain('Until the fleets have deployed');
  expect(await rule('score', { side: '0', value: '+1' })).toContain('keeps no score');
  await rule('add', { kind: 'nebula', at: '0505', radius: 2 });
  await table.delivered();
  expect((await table.viewOf(red, 1)).scenario.terrain).toBeUndefined();
  const thread = await waitForThread(table.sandbox);
  await red.press(await waitForPost(table.sandbox, thread.id, /add a nebula within 2 of 0505/), /^Agree/);
  expect((await table.viewOf(red, 1)).scenario.terrain).toHaveLength(1);

  await red.command('quick challenge', { opponent: gm.id });
  expect(await rule('remove', { at: '0505', game: '2' })).toMatch(/Game 2 is/);
});
