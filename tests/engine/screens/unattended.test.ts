import { expect, test } from 'vitest';
import { HULKS, scenario } from '../../../bench/stalls/files.ts';
import { openCampaign } from '../../support/campaign.ts';
import { openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { messages, waitForThread } from '../../support/table.ts';

/** Lets game 1 play itself out, and gives what was posted in its thread after the first `seen` posts. */
async function playOut(table, threadId, seen) {
  await table.pass(0);
  expect(await table.db.game.findUnique({ where: { id: 1 } })).toMatchObject({ status: 'over' });
  return messages(table.sandbox, threadId).slice(seen).map(said);
}

async function longBattle(turns) {
  const table = await openTimedTable();
  const gm = table.players.at(-1);
  for (const text of [HULKS.replace('{design: hulk}, ', ''), scenario('long', 3, turns)])
    await gm.command('content upload', { file: { name: 'content.yaml', bytes: Buffer.from(text) } });
  expect(said(await gm.command('battle new', { scenario: 'long', fleet: 'Hulks', against: 'Hulks' }))).toMatch(/open/);
  const thread = await waitForThread(table.sandbox);
  await table.delivered();
  return { table, me: gm.in(thread.id), id: thread.id, seen: messages(table.sandbox, thread.id).length };
}

test('when the last person concedes, the captains play every turn and post only the result', async () => {
  const { table, me, id, seen } = await longBattle(3);
  await me.press(await me.command('battle concede'), 'Concede');
  expect(await playOut(table, id, seen)).toEqual([
    expect.stringMatching(/concede/),
    expect.stringMatching(/Only captains are left/),
    expect.stringMatching(/End of turn 3.*🏁/s),
  ]);
});

test('a battle whose one person has nothing to decide says so, and skips to its end', async () => {
  const { table, me, id, seen } = await longBattle(16);
  await me.command('battle deploy', { formation: 'line' });
  const posts = await playOut(table, id, seen);
  expect(posts.filter((text) => /No player has anything to decide/.test(text))).toHaveLength(1);
  expect(posts.join()).not.toMatch(/turn 8/i);
  expect(posts.at(-1)).toMatch(/End of turn 16.*🏁/s);
});

test('a war that is left to captains posts only its end, and none of its battles', async () => {
  const table = await openTimedTable();
  const war = await openCampaign(table, { fleets: ['Home Squadron'], computers: 3, turns: 6, battles: 'quick' });
  await table.delivered();
  const seen = messages(table.sandbox, war.threadId).length;
  await war.blue.press(await war.blue.command('campaign concede'), 'Concede the war');
  expect(await playOut(table, war.threadId, seen)).toEqual([
    expect.stringMatching(/concede/),
    expect.stringMatching(/Only captains are left/),
    expect.stringMatching(/🏁/),
  ]);
  expect(await table.db.game.count({ where: { parentId: 1, status: 'over' } })).toBeGreaterThan(0);
});
