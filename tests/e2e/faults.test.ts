import { expect, test } from 'vitest';
import { openTable, said } from '../support/hexfleet.ts';
import { waitForPost } from '../support/table.ts';

test('a player moves a game to another channel, and an onlooker cannot', async () => {
  const table = await openTable();
  const { sandbox } = table;
  const { id, red } = await table.battle();
  const refuge = sandbox.world.addChannel(sandbox.serverId, 'refuge').id;
  const move = async (who) => said(await who.in(refuge).command('game move', { game: String(id) }));
  expect(await move(table.players[2])).toContain('Only a player of game 1, its creator or a GM');
  expect(await move(red)).toBe('Game 1 now posts here.');
  expect(said(await waitForPost(sandbox, refuge, /has moved here/))).toMatch(/Game 1 · post 7$/);
});
