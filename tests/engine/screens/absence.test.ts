import { expect, test } from 'vitest';
import { forgetMe } from '../../../src/engine/privacy/users.ts';
import { BOT } from '../../../src/sandbox/model.ts';
import { gatherAt, openCampaign } from '../../support/campaign.ts';
import { DAY, HOUR, MINUTE, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { messages, waitForThread } from '../../support/table.ts';

function watching(table, id, threadId) {
  const seat = (seat) => table.db.seat.findFirst({ where: { gameId: id, seat } });
  const posts = (wanted) => messages(table.sandbox, threadId).filter((post) => wanted.test(said(post)));
  return {
    seat,
    posts,
    dueIn: async (number) => {
      const { dueAt } = await seat(number);
      return dueAt && dueAt - table.now();
    },
    /** Who has been pinged by such posts. */
    told: (wanted) => posts(wanted).flatMap(({ pinged }) => pinged),
    until: (days) => `until <t:${(table.now() + days * DAY) / 1000}:f>`,
  };
}

async function started(options = () => ({})) {
  const table = await openTimedTable();
  const battle = await table.battle(options(table));
  const [, , friend, other, gm] = table.players.map((who) => who.in(battle.threadId));
  return { table, friend, other, gm, ...battle, ...watching(table, battle.id, battle.threadId) };
}
const say = async (who, command, options) => said(await who.command(command, options));
const pass = (who) => who.command('commit', { rest: true });

test('pauses never cut each other short, and days that were not used come back', async () => {
  const { table, blue, red, gm, post, posts, dueIn, until } = await started();
  await blue.command('away pause', { days: 2 });
  await table.pass(MINUTE);
  expect(await say(blue, 'away pause', { days: 5 })).toContain(`leaving you 9 days. Your pause lasts ${until(5)}`);
  expect(await say(blue, 'away pause', { days: 1 })).toContain(`leaving you 9 days. Your pause lasts ${until(5)}`);
  await table.pass(5 * DAY - 1);
  expect(await dueIn(0)).toBeNull();
  await table.pass(1);
  expect(await dueIn(0)).toBe(DAY);

  await blue.command('game pause', { days: 30 });
  await red.press(await post(/asks to pause/), 'Agree');
  expect(await say(red, 'away pause', { days: 1 })).toContain('another pause holds the game');
  await table.pass(29 * DAY);
  expect(await dueIn(0)).toBeNull();
  await table.pass(DAY);
  expect(posts(/Play resumes/)).toHaveLength(2);

  await gm.command('gm pause');
  expect(await say(red, 'away pause', { days: 10 })).toContain('leaving you 3 days');
  await gm.command('gm resume');
  await table.pass(0);
  expect(said(posts(/is away/).at(-1))).toContain(until(10));
  await table.pass(2 * DAY);
  expect(await dueIn(0)).toBeNull();
  expect(await say(red, 'away back')).toContain('with 11 days of pause left');
  expect(await dueIn(0)).toBe(DAY);
});

test('a pause and a loan that were made in the lobby hold once the game starts', async () => {
  const table = await openTimedTable();
  const [blue, red, friend, other] = table.players;
  await blue.command('battle new', { fleet: 'Home Squadron' });
  const { seat, dueIn, posts, until } = watching(table, 1, (await waitForThread(table.sandbox)).id);
  await other.command('battle join', { fleet: 'Dawn Flight' });
  await other.command('away pause', { days: 14 });
  await other.command('battle concede');
  await red.command('battle join', { fleet: 'Dawn Flight' });
  expect(await say(red, 'away pause', { days: 3 })).toContain('once it starts, paused, leaving you 11 days');
  await red.command('away lend', { days: 9, to: other.id });
  await other.press(await other.command('settings delete'), 'Delete my data');
  expect(JSON.stringify(await seat(1))).not.toContain(other.id);
  await red.command('away lend', { days: 5, to: friend.id });
  const exported = async (who) => JSON.parse((await who.command('settings export')).files[0].bytes.toString());
  expect((await exported(red)).seats).toMatchObject([{ pause: { until: table.now() + 3 * DAY } }]);
  expect(await exported(friend)).toMatchObject({ seats: [], standingIn: [{ gameId: 1, seat: 1 }] });

  await table.pass(DAY);
  await blue.command('battle start');
  await table.pass(0);
  expect(said(posts(/is away/)[0])).toContain(until(2));
  expect(await seat(1)).toMatchObject({ userId: friend.id, dueAt: null });
  await table.pass(2 * DAY);
  expect(await dueIn(1)).toBe(DAY);
});

test('a stand-in plays the seat, and can neither lose it nor give it away', async () => {
  const { table, blue, red, friend, other, seat, dueIn, told, until } = await started();
  const miss = async () => {
    await pass(red);
    await table.pass(await dueIn(0));
  };
  expect(await say(blue, 'away lend', { days: 3, to: BOT.id })).toContain('A bot cannot stand in');
  await miss();
  await table.pass(20 * HOUR);
  await blue.command('away lend', { days: 2, to: friend.id });
  await blue.command('away back');
  expect([await dueIn(0), (await seat(0)).misses]).toEqual([4 * HOUR, 1]);

  await blue.command('away lend', { days: 2, to: friend.id });
  expect(await say(blue, 'away lend', { days: 9, to: friend.id })).toContain(`your stand-in has the seat ${until(9)}`);
  const returnAt = table.now() + 9 * DAY;
  expect(await say(friend, 'away lend', { days: 1, to: other.id })).toContain("only the seat's owner");
  expect(await say(friend, 'away pause', { days: 1 })).toContain("only the seat's owner");
  expect(await say(friend, 'battle concede')).toContain('owner can concede');
  for (let misses = 0; misses < 3; misses++) await miss();
  expect(await seat(0)).toMatchObject({ userId: blue.id, captain: 'veteran', vacant: false, returnAt });
  expect(told(/Your stand-in no longer plays/)).toEqual([blue.id]);
  expect(told(/no longer standing in/)).toEqual([friend.id, friend.id]);

  await blue.command('away lend', { days: 1, to: other.id });
  await other.command('away back');
  expect(await seat(0)).toMatchObject({ userId: blue.id, captain: 'veteran' });
  await blue.command('away back');
  expect(await seat(0)).toMatchObject({ userId: blue.id, captain: null, misses: 1 });
});

test("only a lent seat's owner can agree to end the game", async () => {
  const { table, id, blue, red, friend, post } = await started(({ players }) => ({ gm: players[1].id }));
  await blue.command('away lend', { days: 2, to: friend.id });
  await red.press(await red.command('gm end', { winner: '1' }), 'Confirm');
  const asked = await post(/asks to/);
  expect(said(await friend.press(asked, 'Agree'))).toContain("only the seat's owner");
  await blue.press(asked, 'Agree');
  expect((await table.db.game.findUnique({ where: { id } })).status).toBe('over');
});

test('a stand-in who is also the GM cannot end the game or open the seat', async () => {
  const { blue, friend } = await started(({ players }) => ({ gm: players[2].id }));
  await blue.command('away lend', { days: 2, to: friend.id });
  expect(await say(friend, 'gm end', { winner: '1' })).toContain("only the seat's owner");
  expect(await say(friend, 'gm replace', { side: '0' })).toContain("only the seat's owner");
});

test('a stand-in who was named in a lobby that has since closed can delete their data', async () => {
  const table = await openTimedTable();
  const [blue, , friend] = table.players;
  await blue.command('battle new', { fleet: 'Home Squadron' });
  await blue.command('away lend', { days: 60, to: friend.id });
  await table.pass(31 * DAY);
  expect(await table.db.seat.count({ where: { standInId: friend.id, game: { status: 'over' } } })).toBe(1);
  await friend.press(await friend.command('settings delete'), 'Delete my data');
  expect(JSON.stringify(await table.db.seat.findMany())).not.toContain(friend.id);
});

test("an absence covers a war's battles, even one that opens later, and a loan gains no time in them", async () => {
  const table = await openTimedTable();
  const war = await openCampaign(table);
  const friend = table.players[2].in(war.threadId);
  await war.arrange(gatherAt('crucible'));
  await war.commit(war.blue);
  await war.blue.command('away pause', { days: 5 });
  await war.commit(war.red);
  const { dueIn, seat } = watching(table, war.id + 1);
  await table.pass(4 * DAY);
  expect(await seat(0)).toMatchObject({ awaited: true, dueAt: null, misses: 0 });
  await war.blue.command('away back');
  await table.pass(DAY);
  await war.blue.command('away lend', { days: 2, to: friend.id });
  expect(said(await friend.command('campaign concede'))).toContain('owner can concede');
  await war.blue.command('away back');
  expect(await dueIn(0)).toBe(DAY);
});

test('a reminder survives Take back and new quiet hours, and never comes after its deadline', async () => {
  const { table, blue, red, seat, told } = await started();
  const remindsIn = async (number) => (await seat(number)).remindAt - table.now();
  const receipt = await pass(blue);
  await table.pass(HOUR);
  await blue.press(receipt, 'Take back');
  expect(await remindsIn(0)).toBe(17 * HOUR);

  // It is 13:00. The deadline is at noon tomorrow, and the reminders at 6:00.
  await blue.command('settings notices', { 'quiet-from': 5, 'quiet-to': 13 });
  expect(await remindsIn(0)).toBe(15.5 * HOUR);
  await table.pass(15.5 * HOUR);
  expect(told(/Time is running out/)).toEqual([blue.id]);
  await red.command('settings notices', { 'quiet-from': 4, 'quiet-to': 13 });
  expect((await seat(1)).remindAt).toBeNull();
});

test('whoever loses a seat is told, once their quiet hours end, and the post blames nobody else', async () => {
  const { table, blue, red, friend, gm, posts, told } = await started(() => ({ misses: 1 }));
  await blue.command('settings notices', { 'quiet-from': 11, 'quiet-to': 13 });
  await red.command('settings notices', { by: 'dm' });
  await pass(red);
  await table.pass(DAY);
  expect(posts(/missed the deadline/).map(said)).toEqual([expect.stringMatching(/^⌛ 🔵 \*\*Blue\*\* missed/)]);
  expect(told(/lost your seat/)).toEqual([]);
  await table.pass(HOUR);
  expect(told(/lost your seat/)).toEqual([blue.id]);

  await gm.press(await gm.command('gm replace', { side: '1', player: friend.id }), 'Confirm');
  await table.pass(0);
  expect(said(messages(table.sandbox, red.inDm().channelId).at(-1))).toContain('the GM has replaced you');
  expect(await table.db.letter.count()).toBe(0);
});

test("a game that waits for its GM tells them, or the server's GM role, and is in their /todo", async () => {
  const { table, red, friend, gm, told } = await started(({ players }) => ({ late: 'gm', gm: players[2].id }));
  const [role] = table.sandbox.world.get('servers', table.sandbox.serverId).roles;
  await gm.command('gm setup', { role: role.id });
  const second = await table.battle({ late: 'gm' });
  await pass(red);
  await table.pass(DAY);
  expect(told(/waits for you as its GM/)).toEqual([friend.id]);
  expect((await second.post(/waits for you as its GM/)).pinged).toEqual([role.id]);
  expect(told(/Time is running out/)).toEqual([]);
  expect((await say(friend, 'todo')).match(/Game \d(?=.*as GM)/g)).toEqual(['Game 1']);
  expect(await say(red, 'todo')).not.toContain('as GM');
  await friend.command('gm extend', { by: '4h' });
  expect(await say(friend, 'todo')).toContain('No game');
});

test('a system clock that is set a year ahead and then put right costs nothing, and outages still come back', async () => {
  const { table, blue, friend, seat, dueIn } = await started();
  await blue.command('away lend', { days: 3, to: friend.id });
  await table.pass(10 * HOUR);
  await table.outage(365 * DAY);
  await table.pass(HOUR);
  await table.outage(-365 * DAY);
  expect(await dueIn(0)).toBe(13 * HOUR);
  await table.outage(2 * DAY);
  expect(await dueIn(0)).toBe(13 * HOUR);
  expect((await seat(0)).returnAt - table.now()).toBe(3 * DAY - 11 * HOUR);
});

test('a loan to someone who may not stand in changes nothing, and a stand-in never changes sides', async () => {
  const { table, blue, red, friend, gm, seat } = await started();
  await blue.command('away lend', { days: 2, to: friend.id });
  await table.delivered();
  const lent = await seat(0);
  expect(await say(blue, 'away lend', { days: 5, to: red.id })).toMatch(/unchanged.*already plays here. Name someone/);
  expect(await seat(0)).toEqual(lent);

  await blue.command('away back');
  expect(await say(red, 'away lend', { days: 5, to: friend.id })).toMatch(/unchanged.*another side's secrets/);
  expect(await seat(1)).toMatchObject({ userId: red.id, captain: null, ownerId: null });
  expect(await say(gm, 'gm replace', { side: '1', player: friend.id })).toContain("another side's secrets");
  expect(await say(blue, 'away lend', { days: 1, to: friend.id })).toContain('your stand-in has the seat');
});

test.each([
  ['missed deadlines', ({ table, red }) => pass(red).then(() => table.pass(DAY))],
  ['a GM', async ({ gm }) => gm.press(await gm.command('gm replace', { side: '0' }), 'Confirm')],
  ['deleting their data', ({ table, blue }) => forgetMe(table.caller(blue))],
])('someone who lost a seat through %s may have it back, but no other side', async (_, lose) => {
  const game = await started(() => ({ misses: 1 }));
  const { table, blue, red, gm, seat, post } = game;
  await lose(game);
  expect(await seat(0)).toMatchObject({ userId: null });
  expect(await say(red, 'away lend', { days: 5, to: blue.id })).toMatch(/unchanged.*another side's secrets/);
  await forgetMe(table.caller(red));
  expect(said(await blue.press(await post(/Red.*open to a substitute/s), 'Take the seat'))).toContain(
    "another side's secrets",
  );
  expect(await say(gm, 'gm replace', { side: '1', player: blue.id })).toContain("another side's secrets");
  expect(await seat(1)).toMatchObject({ userId: null, vacant: true });
  await gm.press(await gm.command('gm replace', { side: '0', player: blue.id }), 'Confirm');
  expect(await seat(0)).toMatchObject({ userId: blue.id });
});

test('of two open seats, /game substitute gives a former player their own', async () => {
  const { table, blue, red } = await started();
  for (const who of [blue, red]) await forgetMe(table.caller(who));
  expect(await say(red, 'game substitute')).toMatch(/You are now .*Red/);
});

test("a lender's pause ends only if they agree", async () => {
  const { blue, red, friend, post, dueIn } = await started();
  await blue.command('away pause', { days: 10 });
  await blue.command('away lend', { days: 4, to: friend.id });
  expect(await say(friend, 'game resume')).toContain('owner can end their pause');
  await friend.command('away back');
  await red.command('game resume');
  expect(await dueIn(1)).toBeNull();
  await blue.press(await post(/asks to/), 'Agree');
  expect(await dueIn(1)).toBe(DAY);
});

test('a lender is told that the seat is lent, until when, and how to take it back', async () => {
  const { blue, friend, until } = await started();
  await blue.command('away lend', { days: 4, to: friend.id });
  for (const command of ['orders', 'commit', 'battle concede'])
    expect(await say(blue, command)).toMatch(new RegExp(`is lent.*/away back.*${until(4)}`));
});
