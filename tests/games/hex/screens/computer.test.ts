import { expect, test } from 'vitest';
import { openTable, said } from '../../../support/hexfleet.ts';
import { replay } from '../../../support/replay.ts';
import { waitForPost, waitForThread } from '../../../support/table.ts';

test.each(['sealed', 'round-robin'])('one person can play the computer at once, with %s orders', async (orders) => {
  const table = await openTable();
  const [blue] = table.players;
  const opened = await blue.command('battle new', { computer: 'veteran', scenario: 'duel', orders });
  await blue.press(await blue.press(opened, 'Deploy'), /^Deploy in/);
  const { sides, ships } = await table.viewOf(blue, 1);
  expect(sides[0].navy.id).not.toBe(sides[1].navy.id);
  expect(ships).toHaveLength(6);

  for (let view = await table.viewOf(blue, 1); !view.result; view = await table.viewOf(blue, 1)) {
    expect(view.awaited).toEqual([0]);
    await blue.command('commit', { rest: true });
  }
  const closing = await waitForPost(table.sandbox, (await waitForThread(table.sandbox)).id, /dice secret was/);
  expect(said(closing)).toMatch(/Red wins[\s\S]*computer, veteran/);
  const { replayed, stored } = await replay(table.db, 1);
  expect(replayed).toEqual(stored);
});

test('a player, and nobody else, can give a free seat to the computer', async () => {
  const { players } = await openTable();
  const [blue, red, outsider] = players;
  await blue.command('battle new', { scenario: 'three-way' });
  expect(said(await outsider.command('battle join', { computer: 'cadet' }))).toContain('no seat');
  expect(said(await blue.command('battle join', { computer: 'cadet', side: '2' }))).toContain(
    'The computer is 🔶 **Gold**',
  );
  await red.press(await red.command('battle join'), 'Start');
  expect(said(await red.command('battle status'))).toMatch(new RegExp(`Waiting for .*Blue.*${red.id}>\\.`));
});
