import { expect, test } from 'vitest';
import { payloadOf } from '../../../src/ui/message.ts';
import { withoutFiles } from '../../../src/ui/without-files.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages, waitForPost, waitForThread } from '../../support/table.ts';

const NOTE = 'Discord has limited uploads in this server';

async function limitedTable() {
  const table = await openTable({ faults: true });
  const limit = (uploadsLimited) => table.sandbox.world.update('servers', table.sandbox.serverId, { uploadsLimited });
  limit(true);
  return { ...table, limit };
}

test('a battle is played to its end on the text board, and has its pictures back when the limit is lifted', async () => {
  const table = await limitedTable();
  const { sandbox } = table;
  const { blue, red, post, threadId } = await table.battle();
  const board = new RegExp(`${NOTE}, so pictures come as text.*A1, Blue \\w+, at \\d{4} facing`, 's');
  const call = await post(/Turn 1/);
  expect(said(call)).toMatch(board);
  const panel = await blue.press(call, 'Orders');
  expect(said(panel)).toMatch(board);
  expect(said(await blue.press(panel, 'Suggest'))).toMatch(board);
  expect(said(await blue.command('map', { focus: 'A2' }))).toContain('From A2: range');

  await red.press(await red.command('battle concede'), 'Concede');
  expect(said(await post(/dice secret was/))).toContain('there is no replay');
  expect(said(await blue.command('game export'))).toMatch(new RegExp(`^⚠️ I cannot send \\S+, because ${NOTE}`));
  await table.delivered();
  const numbers = messages(sandbox, threadId).map(({ text }) =>
    Number(/post (\d+)$/m.exec(text)?.[1] ?? expect.fail(text)),
  );
  expect(numbers).toEqual(numbers.map((_, index) => index + 2));
  expect(new Set(sandbox.refusals.map(({ code }) => code))).toEqual(new Set([400001]));
  expect(table.logged).toEqual([]);

  table.limit(false);
  expect((await blue.command('map')).files).toHaveLength(1);
});

test('a campaign and a quick battle are told in words too', async () => {
  const { sandbox, players } = await limitedTable();
  await players[0].command('campaign new', { computers: 1 });
  const war = await waitForThread(sandbox);
  await waitForPost(sandbox, war.id, new RegExp(NOTE));
  const inWords = said(await players[0].in(war.id).command('campaign map', { text: true })).split('\n')[1];
  expect(said(await players[0].in(war.id).command('campaign orders'))).toContain(inWords);
  await players[0].command('quick challenge');
  const quick = await waitForThread(sandbox, /^2 /);
  expect(said(await waitForPost(sandbox, quick.id, new RegExp(NOTE)))).toContain('Blue structure');
});

test('lines that would have been attached are cut, and the message says so', () => {
  const body = Array.from({ length: 300 }, (_, n) => `Line ${n} of a very long report`);
  const cut = withoutFiles({ text: 'Report', body, footer: 'post 1' });
  expect(payloadOf(cut).files).toEqual([]);
  expect(cut.body.length).toBeGreaterThan(100);
  expect(cut.body.at(-1)).toContain('does not fit');
});
