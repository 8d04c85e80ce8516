// What a war tells its players is what happened.

import { expect, test } from 'vitest';
import { gatherAt, openCampaign } from '../../../support/campaign.ts';
import { openTimedTable } from '../../../support/clock.ts';
import { said } from '../../../support/hexfleet.ts';
import { messages, waitForPost, waitForThread } from '../../../support/table.ts';

const THREE = ['Home Squadron', 'Dawn Flight', 'Home Squadron'];
const ally = (seat) => ({ kind: 'ally', seat, on: true });
const labels = (message) => message.buttons.map(({ label }) => label);

/** Blue looks on, while the other two meet at Crucible. */
async function atBattle(options = {}, before = () => {}) {
  const table = await openTimedTable();
  const war = await openCampaign(table, { fleets: THREE, ...options });
  await war.arrange((state) => {
    gatherAt('crucible')({ forces: state.forces.slice(1), realms: [] });
    before(state);
  });
  for (const seat of war.seats) await war.commit(seat);
  const thread = await waitForThread(table.sandbox, /Battle of Crucible/);
  const giveUp = async (who) => {
    const asked = await who.in(thread.id).command('battle concede');
    await who.in(thread.id).press(asked, 'Concede');
    await table.pass(0);
    return said(asked);
  };
  return { table, war, thread, giveUp, gold: war.seats[2] };
}
const leaveWar = async (who) => who.press(await who.command('campaign concede'), 'Concede the war');

test("an ally's ally is shown as a friend who sees your ships", async () => {
  const war = await openCampaign(await openTimedTable(), { fleets: THREE });
  for (const [seat, orders] of [[ally(1)], [ally(0), ally(2)], [ally(1)]].entries())
    await war.commit(war.seats[seat], orders);
  const panel = await war.blue.command('orders');
  expect(said(panel)).toMatch(/Red\*\* and .*Gold\*\* can see all of your ships/);
  const diplomacy = said(await war.blue.press(panel, 'Diplomacy'));
  expect(diplomacy).toMatch(/Gold.*a friend through an ally, who sees all of your ships/);
  expect(diplomacy).not.toMatch(/at war/);
});

test("the turn's post and the panel link to a battle, for as long as it lasts", async () => {
  const { war, thread } = await atBattle();
  const news = said(await war.post(/Turn 1: the news/));
  expect(news.match(/⚔️.*/g)).toEqual([expect.stringMatching(`opens at.*against.*is game 2, in <#${thread.id}>`)]);
  expect(news).not.toContain('no fleets met');
  for (const seat of war.seats) await war.commit(seat);
  expect(said(await war.post(/Turn 2: the news/))).toContain(`is game 2, in <#${thread.id}>`);
  const panel = await war.red.command('orders');
  expect(said(panel)).toContain(`<#${thread.id}>`);
  expect(said(await war.red.press(panel, 'Fight at Crucible'))).toMatch(/deploy/i);
  expect(said(await war.blue.command('orders'))).not.toContain(thread.id);
});

test('the panel tells of prizes, and the contents of a victory and a concession', async () => {
  const { war, giveUp, gold } = await atBattle({}, ({ terms }) => Object.assign(terms, { escapeOn: 0 }));
  await war.commit(war.blue);
  expect(await giveUp(war.red)).toMatch(/You may lose ships.*captured unless it rolls 0 or less/);
  const since = async (who) => said(await who.command('orders')).split('Since last turn')[1];
  const [, prize] = /takes .*Red's .*\((B\d)\).* as a prize/.exec(await since(war.red));
  expect(await since(war.red)).not.toContain(`(${prize}) loses`);
  expect(await since(gold)).toContain(`(${prize})`);
  await leaveWar(war.red);
  expect(said(await war.blue.command('campaign chronicle'))).toContain(
    '**Turn 1** · Red concedes · Gold wins at Crucible',
  );
});

test('a navy that concedes is told what becomes of it, and a battle that the end cuts short is called off', async () => {
  const { war, gold } = await atBattle();
  await war.blue.press(await war.blue.command('orders'), 'Suggest');
  await leaveWar(war.blue);
  await war.post(/Blue concedes.*the captain defends them/);
  const panel = await war.blue.command('orders');
  expect([said(panel), labels(panel)]).toEqual([expect.stringContaining('You have conceded this war'), ['Roster']]);
  expect(said(panel)).not.toMatch(/Draft|brings you back|press/i);
  expect(said(await war.blue.command('campaign concede'))).toMatch(/nothing to concede/);
  await leaveWar(gold);
  await war.post(/wins the war.*battle of \*\*Crucible\*\* is called off/s);
  expect(said(await war.red.command('campaign chronicle'))).toContain('The battle at Crucible is called off');
});

test('/orders finds a war and its quick battle, with or without their threads', async () => {
  const { table, war, thread } = await atBattle({ battles: 'quick' });
  const red = table.players[1];
  expect(said(await red.in(thread.id).command('orders'))).toMatch(/Game 2: Battle of Crucible/);
  expect(said(await red.in(thread.id).command('map'))).toMatch(/another kind of game than what is played here \(2\)/);
  await table.delivered();
  await table.db.game.updateMany({ data: { threadId: null } });
  expect(said(await red.command('orders'))).toMatch(/Your orders: Turn 2.*is game 2/s);
  await red.command('commit', { rest: true });
  expect((await war.state()).realms[1].orders).toEqual([]);
});

test.each(['hex', 'quick'])("a war's %s battle is fought in the war's colours, for its GM too", async (battles) => {
  const { table, war, thread } = await atBattle({ battles });
  const gm = table.players[4].in(thread.id);
  expect(said(await gm.command('gm end', { winner: '0' }))).toContain('Blue is not in game 2. Name Red or Gold.');
  const asked = await gm.command('gm end', { winner: '2' });
  expect(said(asked)).toContain('a win for 🔶 **Gold**');
  await gm.press(asked, 'Confirm');
  await table.pass(0);
  await table.delivered();
  const posts = messages(table.sandbox, thread.id).map(said).join('\n');
  expect(posts).toContain('Gold wins');
  expect(posts).not.toMatch(/Blue|🔵/);
  expect(messages(table.sandbox, war.threadId).map(said).join()).toMatch(/Gold beats .*Red/);
});

test('ships that leave a three-way battle are not tallied as destroyed', async () => {
  const { table, thread, war, giveUp } = await atBattle({}, gatherAt('crucible'));
  await giveUp(war.blue);
  await giveUp(war.red);
  const last = said(await waitForPost(table.sandbox, thread.id, /Gold wins/));
  expect(last).toMatch(/\*\*A1\*\* .* conceded/);
  expect(last).not.toContain('destroyed');
});

test("a GM's schedule and neutrals are secret until the news tells of them", async () => {
  const table = await openTimedTable();
  const war = await openCampaign(table, { system: 'The Wintering' });
  const gm = table.players[4].in(war.threadId);
  const event = { turn: 1, title: 'Corsairs', place: 'The Floes', ships: '2x Jackal', order: 'raid' };
  expect(said(await war.blue.command('campaign gm schedule', event))).toMatch(/GM/);
  await gm.command('campaign gm schedule', event);
  await gm.command('campaign gm cancel', { event: 'lights in the ark' });
  expect(said(await gm.command('gm view'))).toMatch(/Turn 1\*\* "Corsairs" at The Floes, with 2 ships to raid/);
  expect(said(await gm.command('gm view'))).toContain('at The Floes, open or close its lane to Sepulchre');
  await war.post(/changed the schedule of events/);
  expect(said(await war.red.command('campaign chronicle', { export: false }))).not.toContain('Corsairs');
  expect(messages(table.sandbox, war.threadId).map(said).join()).not.toContain('Corsairs');
  for (const seat of war.seats) await war.commit(seat);
  const news = said(await war.post(/Turn 1: the news/));
  expect(news).toContain('**Corsairs** · 2 neutral ships appear at The Floes.');
  expect(news).not.toContain('Lights in the ark');
  await gm.command('campaign gm neutrals', { force: 'EF1', order: 'guard', place: 'Spark' });
  for (const seat of war.seats) await war.commit(seat);
  expect((await war.state()).owners.spark).toBe(4);
});
