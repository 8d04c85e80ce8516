import { expect, test } from 'vitest';
import { BOT } from '../../../src/sandbox/model.ts';
import { archiveIdle } from '../../../src/sandbox/threads.ts';
import { DAY, openTimedTable } from '../../support/clock.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages, threads, waitForPost, waitForThread } from '../../support/table.ts';

const TWO_AGAINST_TWO = { scenario: 'two-against-two', fleets: Array(4).fill(undefined), deploy: false };
const privateThreads = ({ sandbox }) => threads(sandbox).filter((thread) => thread.private);
const members = (table) => privateThreads(table).map(({ memberIds }) => memberIds.filter((id) => id !== BOT.id));

test('each team has a private thread, which follows a substitution and is archived with the game', async () => {
  const table = await openTimedTable();
  const { sandbox, players } = table;
  const [blue, red, gold, violet, gm] = players;
  await table.battle({ ...TWO_AGAINST_TWO, deadline: 'none' });
  await table.delivered();
  const [ours] = privateThreads(table);
  expect(ours).toMatchObject({ name: 'Team Blue and Gold · game 1', invitable: false });
  expect(members(table)).toEqual([
    [blue.id, gold.id],
    [red.id, violet.id],
  ]);
  expect(messages(sandbox, ours.id).map(said)).toEqual([expect.stringMatching(/[Mm]oderators.* can read it/)]);
  expect(said(await gold.in(ours.id).command('battle status'))).toContain('Game 1');
  for (const name of ['battle new', 'game move'])
    expect(said(await gold.in(ours.id).command(name))).toContain("a team's private thread");

  archiveIdle(sandbox.world, Date.now() + 8 * DAY);
  const newcomer = sandbox.world.addSeat('Newcomer');
  const asked = await gm.command('gm replace', { game: '1', side: '2', player: newcomer.id });
  await gm.press(asked, asked.buttons[0].label);
  await table.delivered();
  expect(members(table)[0]).toEqual([blue.id, newcomer.id]);

  for (const who of [red, violet]) await who.press(await who.command('battle concede'), 'Concede');
  await table.pass(2 * DAY);
  expect(threads(sandbox).map(({ archived }) => archived)).toEqual([true, true, true]);
});

test('a lost answer at any point, and a restart, make no second thread or note', async () => {
  const table = await openTable({ faults: true });
  const { sandbox, db } = table;
  sandbox.world.limits.nonceMs = 0;
  const lost = new Set();
  sandbox.intercept = ({ method, path, body }, proceed) => {
    const reply = proceed();
    const isNote = privateThreads(table).some(({ id }) => path === `/channels/${id}/messages`);
    const step = method === 'POST' && (body?.type === 12 ? 'thread' : isNote && 'note');
    if (!step || lost.has(step)) return reply;
    lost.add(step);
    return 'drop';
  };
  await table.battle(TWO_AGAINST_TWO);
  await expect.poll(() => lost.size).toBeGreaterThan(0);
  await table.restart(async () => {
    archiveIdle(sandbox.world, Date.now() + 8 * DAY);
    await db.post.updateMany({ data: { attempts: 0 } });
  });
  await table.delivered();
  expect([...lost]).toEqual(['thread', 'note']);
  expect(privateThreads(table).map(({ id }) => messages(sandbox, id).length)).toEqual([1, 1]);
  expect(members(table).flat()).toHaveLength(4);
});

test('a missing permission is said once, and the threads come when it is given', async () => {
  const table = await openTable();
  const { sandbox } = table;
  const deny = (...denied) => sandbox.world.update('channels', sandbox.channelId, { denied });
  const narrate = async () => {
    await table.players[4].command('gm narrate', { game: '1', text: 'A comet passes' });
    await table.delivered();
  };
  deny('CreatePrivateThreads');
  const { threadId } = await table.battle(TWO_AGAINST_TWO);
  await narrate();
  await narrate();
  expect(messages(sandbox, threadId).filter(({ text }) => text.includes('Create Private Threads'))).toHaveLength(1);
  expect(members(table)).toEqual([]);
  deny();
  await narrate();
  expect(members(table).flat()).toHaveLength(4);
});

test('joining asks which side while there is a choice of team; a team of one person has no thread', async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  await players[0].command('battle new', { scenario: 'two-against-two' });
  const thread = await waitForThread(sandbox);
  const [one, two, three] = players.map((who) => who.in(thread.id));
  const asked = await two.press(await waitForPost(sandbox, thread.id, /brings/), 'Join');
  expect(said(asked)).toContain(`<@${one.id}>`);
  expect(asked.buttons.map(({ label }) => label)).toEqual(['Gold, with Blue', 'Red, with Violet', 'Violet, with Red']);
  const fleets = await two.press(asked, /^Violet/);
  expect(said(await two.choose(fleets, 0, /./))).toMatch(/You are .*Violet/);

  // With no side, the command takes the first free one, and offers the other team.
  const seated = await three.command('battle join');
  expect(said(seated)).toMatch(/You are .*Red.*Which side/s);
  expect(said(await three.press(seated, /^Gold/))).toMatch(/You are .*Gold/);
  await one.command('battle join', { computer: 'cadet' });
  await one.command('battle start');
  await table.delivered();
  expect(members(table)).toEqual([[one.id, three.id]]);
});
