import { expect, test } from 'vitest';
import { exportGame } from '../../../src/engine/records/export.ts';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { openTable, said } from '../../support/hexfleet.ts';

test('requests and posts say what a ruling does, and none ends the game unasked', async () => {
  const table = await openTable();
  const fleets = ['Lane Patrol', 'Lane Patrol'];
  const { id, threadId, blue, red, post } = await table.battle({ fleets, gm: table.players[0].id, fog: true });
  const gm = table.players[4].in(threadId);
  const status = async () => (await table.db.game.findUnique({ where: { id } })).status;

  await gm.command('gm narrate', { text: 'A *comet* <:comet:123456789012345678>\\n\\nRun, @everyone!' });
  expect((await post(/narrated/)).text).toContain('A *comet* <:comet:123456789012345678>\n\nRun, @\u200beveryone!');
  await gm.command('gm roll', { dice: '1d20+5' });
  const [, die, total] = /1d20\+5: (\d+) \+ 5 = (\d+)/.exec(said(await post(/rolled 1d20/)));
  expect(total - die).toBe(5);

  await blue.command('gm edit', { ship: 'B1', stat: 'hull', value: '-1' });
  await red.press(await post(/asks to lower the hull of B1 by 1/), 'Agree');
  await gm.command('gm edit', { ship: 'A2', stat: 'hull', value: '3', secret: true });
  expect(said(await blue.command('gm replace', { side: '1' }))).toMatch(/open .*Red.* seat to a substitute/);
  await blue.press(await blue.command('gm rollback', { to: 'Turn 1, phase 1' }), 'Confirm');
  const request = await post(/asks to roll back/);
  expect(said(request)).toMatch(/This would undo\*\*\n- The GM changed B1's sheet$/);
  await red.press(request, 'Agree');
  expect(said(await post(/rolled the game back/))).toMatch(/This undid\*\*\n- The GM changed B1's sheet$/);

  for (const ship of ['A2', 'A3', 'B2', 'B3']) await gm.command('gm edit', { ship, stat: 'hull', value: '0' });
  const sink = (who, ship) => who.command('gm edit', { ship, stat: 'hull', value: '0' });
  expect(said(await sink(blue, 'A1'))).toContain('which ends the game');
  const asked = await sink(gm, 'B1');
  expect(said(asked)).toContain('set the hull of B1 to 0, **which ends the game**?');
  await gm.press(asked, 'Cancel');

  // Fog hides B1's sheet from Blue, so the edit is tried only once Red has agreed.
  await gm.command('gm edit', { ship: 'A1', stat: 'sensors', value: '2' });
  expect(said(await sink(blue, 'B1'))).not.toContain('ends the game');
  await red.press(await post(/asks to set the hull of B1 to 0\. /), 'Agree');
  const again = await post(/which ends the game/);
  await red.press(again, 'Agree');
  expect(await status()).toBe('playing');
  await blue.press(again, 'Agree');
  expect(await status()).toBe('over');
  const { data } = await exportGame(table.caller(blue), id, Infinity);
  expect(verify(hexBattle, parseRecord(data.toString())).difference).toBe(null);
});
