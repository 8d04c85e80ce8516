import { expect, test } from 'vitest';
import { readLog } from '../../../../src/engine/log/history.ts';
import { reviewServers } from '../../../../src/engine/store/people/servers.ts';
import { CAMPAIGN } from '../../../../src/games/campaign/play/kind.ts';
import { concede } from '../../../../src/games/hex/play/commits.ts';
import { gatherAt, openCampaign } from '../../../support/campaign.ts';
import { DAY, openTimedTable } from '../../../support/clock.ts';
import { said } from '../../../support/hexfleet.ts';
import { messages, threads, waitForPost, waitForThread } from '../../../support/table.ts';

/** A war whose second and third players are at battle, while the first, who is also its GM, looks on. */
async function atBattle() {
  const table = await openTimedTable();
  const war = await openCampaign(table, {
    fleets: ['Home Squadron', 'Dawn Flight', 'Home Squadron'],
    gm: table.players[0].id,
  });
  await war.arrange(({ forces }) => {
    for (const force of forces.slice(1)) Object.assign(force, { at: 'crucible', from: force.at });
  });
  for (const seat of war.seats) await war.commit(seat);
  const thread = await waitForThread(table.sandbox, /Battle of Crucible/);
  const id = war.id + 1;
  return {
    ...{ table, war, id, thread },
    gm: table.players[0].in(thread.id),
    holders: async () =>
      (await table.db.seat.findMany({ where: { gameId: id }, orderBy: { seat: 'asc' } })).map(
        (seat) => seat.captain ?? seat.userId,
      ),
    results: async () =>
      (await readLog(table.db, CAMPAIGN.rules, war.id)).filter(({ input }) => input?.type === 'result').length,
  };
}

test("a battle says whose it is, and its seats are the campaign's alone to give", async () => {
  const { table, war, id, thread, gm, holders } = await atBattle();
  const [first, second, third, fourth] = table.players;
  const opening = await waitForPost(table.sandbox, table.sandbox.channelId, /A battle of/);
  expect(said(opening)).toMatch(/Game 1: The Tessaly Reach.*Red\*\* <@.*Gold\*\* <@.*2 days/s);
  expect(said(await second.in(thread.id).command('campaign status'))).toMatch(`Game ${id}, in <#${thread.id}>`);
  expect(said(await first.command('game list'))).toMatch(/a battle of game 1/);
  expect(said(await war.red.command('map'))).toMatch(/played with \/campaign/);

  // A rival in the war gets no seat in the battle, and no look at it as its GM.
  await second.command('away lend', { days: 3, to: first.id });
  expect(await holders()).toEqual([second.id, third.id]);
  await second.command('away lend', { days: 3 });
  expect(await holders()).toEqual(['veteran', third.id]);
  expect(said(await gm.command('gm view'))).toMatch(/You have a seat in game 1/);
  expect(said(await gm.command('gm resolve'))).toMatch(/You have a seat in game 1/);
  expect(said(await gm.command('gm replace', { side: '1' }))).toMatch(/Change the seat there/);
  await second.command('away back');
  await second.command('away lend', { days: 1, to: fourth.id });
  expect(await holders()).toEqual([fourth.id, third.id]);
  await table.pass(DAY);
  expect(await holders()).toEqual([second.id, third.id]);

  await second.press(await second.command('settings delete'), /Delete/);
  const vacancy = await waitForPost(table.sandbox, thread.id, /open to a substitute/);
  expect(said(await first.press(vacancy, 'Take the seat'))).toMatch(/already have a seat in game 1/);
  expect(said(await fourth.press(vacancy, 'Take the seat'))).toMatch(/Red.* in game 1/);
  expect(await holders()).toEqual([fourth.id, third.id]);
  expect(said(await war.blue.command('gm rollback', { to: 'Turn 1' }))).toMatch(/A battle has opened since/);
});

test('a result comes back once to a paused war, across a crash before its report and another after', async () => {
  const { table, war, id, results } = await atBattle();
  await war.blue.command('gm pause');
  await war.post(/paused/);
  await table.delivered();
  await table.restart(async () => {
    await concede(table.caller(table.players[1]), { id });
    expect(await results()).toBe(0);
  });
  await table.pass(0);
  const after = await war.state();
  expect([await results(), after.meetings, after.owners.crucible]).toEqual([1, [], 2]);

  // The war has taken the result, but the battle is still marked as owing it.
  await table.restart(() => table.db.game.update({ where: { id }, data: { dueAt: table.now() } }));
  await table.pass(0);
  expect([await results(), await war.state()]).toEqual([1, after]);
  expect((await table.db.game.findUnique({ where: { id } })).dueAt).toBeNull();
});

test('a result outlasts the bot being removed from the server', async () => {
  const { table, id, results } = await atBattle();
  await table.delivered();
  await table.restart(async () => {
    await concede(table.caller(table.players[1]), { id });
    await reviewServers(table.service, { present: new Set(), wouldKnow: () => true }, expect.fail);
    expect((await table.db.game.findUnique({ where: { id } })).dueAt).toBeNull();
    await reviewServers(
      table.service,
      { present: new Set([table.sandbox.serverId]), wouldKnow: () => true },
      expect.fail,
    );
  });
  await table.pass(0);
  expect(await results()).toBe(1);
});

test('the end of the war calls off its battles', async () => {
  const { table, war, thread, holders, results } = await atBattle();
  const giveUp = async (who) => who.press(await who.command('campaign concede'), 'Concede the war');
  await giveUp(war.red);
  expect(await holders()).toEqual(['veteran', table.players[2].id]);
  await giveUp(war.blue);
  await waitForPost(table.sandbox, thread.id, /The war is over/);
  await table.pass(0);
  expect([await results(), await table.db.game.count({ where: { status: 'playing' } })]).toEqual([0, 0]);
});

test('a battle that the GM settles in the campaign is called off, and sends no result of its own', async () => {
  const { table, war, id, thread, results } = await atBattle();
  const gm = table.players[4].in(war.threadId);
  await gm.press(await gm.command('gm settle', { battle: 'Crucible', winner: '2' }), 'Confirm');
  await waitForPost(table.sandbox, thread.id, /The GM has settled this battle/);
  const settled = [await results(), await war.state()];
  await table.pass(0);
  expect([await results(), await war.state()]).toEqual(settled);
  expect((await war.state()).owners.crucible).toBe(2);
  expect(await table.db.game.findUnique({ where: { id } })).toMatchObject({ status: 'over', dueAt: null });
});

test('a battle that its players ignore is fought out for them', async () => {
  const table = await openTimedTable();
  const war = await openCampaign(table, { battles: 'quick', deadline: 'none' });
  await war.arrange(gatherAt('crucible'));
  await war.commit(war.blue);
  await war.commit(war.red);
  for (let go = 0; go < 60 && (await war.state()).meetings.length > 0; go++) await table.pass(2 * DAY);
  expect((await war.state()).meetings).toEqual([]);
  expect(await table.db.seat.count({ where: { vacant: true } })).toBe(0);
});

test("a battle between captains makes one post, in the war's thread", async () => {
  const table = await openTimedTable();
  const war = await openCampaign(table, { battles: 'captains' });
  await war.arrange(gatherAt('crucible'));
  await war.commit(war.blue);
  await war.commit(war.red);
  await table.pass(0);
  expect((await war.state()).meetings).toEqual([]);
  expect(threads(table.sandbox)).toHaveLength(1);
  const posts = messages(table.sandbox, war.threadId).filter(({ text }) => text.includes('-# Game 2 ·'));
  expect(posts.map(said)).toEqual([expect.stringMatching(/Battle of Crucible\*\*, fought by the captains/)]);
  expect(await table.db.post.count({ where: { gameId: 2 } })).toBe(1);
});

test('once its only person has conceded, the captains finish the war', async () => {
  const table = await openTimedTable();
  const war = await openCampaign(table, { fleets: ['Home Squadron'], computers: 2, turns: 2, battles: 'quick' });
  await war.arrange(({ forces }) => {
    for (const force of forces.slice(1)) force.at = 'crucible';
  });
  await war.blue.press(await war.blue.command('campaign concede'), 'Concede the war');
  await table.pass(0);
  expect((await war.state()).result).not.toBeNull();
});
