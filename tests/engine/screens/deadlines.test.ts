import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { replay } from '../../support/replay.ts';
import { messages } from '../../support/table.ts';

async function started(options = {}, start = undefined) {
  const table = await openTimedTable({ start });
  const battle = await table.battle(options);
  return {
    table,
    ...battle,
    view: () => table.viewOf(battle.blue, battle.id),
    thread: () => messages(table.sandbox, battle.threadId).map(said).join('\n'),
    dueIn: async (seat) => (await table.db.seat.findFirst({ where: { gameId: battle.id, seat } })).dueAt - table.now(),
  };
}
const pass = (who) => who.command('commit', { rest: true });

test('at the deadline the draft is used, then standing orders, then the captain, and the bot says so', async () => {
  const { table, id, blue, red, post, view } = await started();
  expect((await post(/Turn 1/)).text).toContain(`<t:${(table.now() + DAY) / 1000}:f>`);
  const panel = await blue.command('order move', { ship: 'A1', path: 'L' });
  const ship = await blue.press(panel, 'A2');
  await blue.choose(await blue.press(ship, 'Standing'), /^Standing order/, 'Hold position');
  await pass(red);
  await table.pass(DAY - 1);
  expect((await view()).step).toBe(1);
  await table.pass(1);
  expect(said(await post(/missed the deadline/))).toContain('**Blue**');
  expect((await view()).ships[0].facing).toBe('N');
  expect(said(await blue.command('orders'))).toMatch(
    /Standing orders were used for A2\.\n.*The captain ordered A3, A4, A5, A6/,
  );
  const { replayed, stored } = await replay(table.db, id);
  expect(replayed).toEqual(stored);
});

test('a missed planned turn is one miss, and the captain completes all four phases', async () => {
  const { table, red, view, thread } = await started({ pace: 'turn' });
  await pass(red);
  await table.pass(DAY);
  expect(thread().match(/missed the deadline/g)).toHaveLength(1);
  expect(thread()).toMatch(/## Turn 1\n[\s\S]*Next: \*\*(End of turn 1|Turn 2)/);
  expect((await view()).ships.some(({ seat, tally }) => seat === 0 && tally.hitsScored > 0)).toBe(true);
});

test('after the set number of misses in a row the captain holds the seat until a substitute takes it', async () => {
  const { table, id, blue, red, post, threadId } = await started({ misses: 2 });
  const miss = async () => {
    await pass(red);
    await table.pass(DAY);
  };
  await miss();
  await pass(blue);
  await pass(red);
  await miss();
  expect(said(await blue.command('orders'))).toContain('Your orders');
  await miss();
  const vacancy = await post(/open to a substitute/);
  expect(said(await blue.command('orders'))).toContain('no seat');
  expect((await table.viewOf(red, id)).awaited).toEqual([1]);
  expect(said(await red.press(vacancy, 'Take the seat'))).toContain('already have a seat');
  const newcomer = table.players[2].in(threadId);
  expect(said(await newcomer.press(vacancy, 'Take the seat'))).toContain('You are now 🔵 **Blue**');
  expect(said(await blue.press(vacancy, 'Take the seat'))).toContain('not open to a substitute');
  expect(said(await newcomer.command('orders'))).toContain('Your orders');
});

test('a game in which nobody plays is paused, and any player wakes it', async () => {
  const { table, red, post, view, dueIn } = await started();
  for (let day = 0; day < 5; day++) await table.pass(DAY);
  expect(await view()).toMatchObject({ turn: 1, step: 2 });
  await red.press(await post(/Nobody has played/), 'Resume');
  expect(await dueIn(0)).toBe(DAY);
});

test('a game that waits for the GM says so once, and plays nothing', async () => {
  const { table, view, thread } = await started({ late: 'gm' });
  for (let day = 0; day < 3; day++) await table.pass(DAY);
  expect(thread().match(/The deadline has passed/g)).toHaveLength(1);
  expect(await view()).toMatchObject({ step: 1, awaited: [0, 1] });
});

test("in round-robin a player's time runs only while they are awaited; a sealed take-back gains none", async () => {
  const live = await started({ pace: 'live' });
  await live.table.pass(9 * MINUTE);
  await live.blue.command('order hold', { ship: 'A1' });
  await live.blue.command('commit');
  expect(await live.dueIn(1)).toBe(10 * MINUTE);
  await live.table.pass(9 * MINUTE);
  await live.red.command('order hold', { ship: 'B1' });
  await live.red.command('commit');
  expect(await live.dueIn(0)).toBe(10 * MINUTE);

  const sealed = await started();
  const receipt = await pass(sealed.blue);
  await sealed.table.pass(20 * HOUR);
  await sealed.blue.press(receipt, 'Take back');
  expect(await sealed.dueIn(0)).toBe(4 * HOUR);
});

test('weekends can be left out', async () => {
  const { dueIn } = await started({ weekends: false }, '2027-03-05T12:00Z');
  expect(await dueIn(0)).toBe(3 * DAY);
});

test('time for which the bot was down is given back, and a restart pings nobody', async () => {
  const { table, dueIn, threadId } = await started();
  await table.pass(10 * HOUR);
  const before = messages(table.sandbox, threadId).length;
  await table.outage(9 * DAY);
  expect(await dueIn(0)).toBe(14 * HOUR);
  expect(messages(table.sandbox, threadId)).toHaveLength(before);
});

test('players extend or pause by agreement, and one can decline', async () => {
  const { table, blue, red, post, view, dueIn, threadId } = await started();
  await blue.command('game extend', { by: '2d' });
  const asked = await post(/asks to add 2 days/);
  expect(await dueIn(0)).toBe(DAY);
  expect(said(await table.players[2].in(threadId).press(asked, 'Agree'))).toContain('no seat');
  await red.press(asked, 'Agree');
  expect(await dueIn(0)).toBe(3 * DAY);
  expect(said(await red.press(asked, 'Agree'))).toContain('has been settled');

  await blue.command('game pause', { days: 30 });
  await red.press(await post(/asks to pause for 30 days/), 'Decline');
  await red.command('game pause', { days: 5 });
  await blue.press(await post(/asks to pause for 5 days/), 'Agree');
  await table.pass(5 * DAY);
  expect((await post(/Play resumes/)).pinged).toHaveLength(2);
  expect((await view()).step).toBe(1);
  expect(await dueIn(0)).toBe(DAY);
});

test('/away pauses for a bounded time', async () => {
  const { table, blue, view, dueIn } = await started();
  expect(said(await blue.command('away pause', { days: 10 }))).toContain('paused, leaving you 4 days');
  await table.pass(9 * DAY);
  expect((await view()).step).toBe(1);
  await blue.command('away back');
  expect(await dueIn(1)).toBe(DAY);
  // The tenth day was not used.
  expect(said(await blue.command('away pause', { days: 6 }))).toContain(
    'not paused for that long: you have 5 days left',
  );
});

test('/away lends a seat to a stand-in or the captain, until its owner is back', async () => {
  const { table, id, blue, red, threadId } = await started({ deadline: 'none' });
  const standIn = table.players[2].in(threadId);
  await blue.command('away lend', { days: 3, to: standIn.id });
  expect(said(await pass(standIn))).toContain('committed');
  await table.pass(3 * DAY);
  expect(said(await standIn.command('orders'))).toContain('no seat');
  expect(said(await blue.command('away lend', { days: 3, to: red.id }))).toContain('unchanged');
  expect(said(await blue.command('away lend', { days: 3 }))).toContain('the captain has the seat');
  await pass(red);
  expect(await table.viewOf(red, id)).toMatchObject({ step: 2, awaited: [1] });
  await red.command('away lend', { days: 3 });
  expect(await table.viewOf(red, id)).toMatchObject({ turn: 1, step: 2 });
  await blue.command('away back');
  expect(await table.viewOf(red, id)).toMatchObject({ step: 3, awaited: [0] });
});

test('a game that is never started is closed after a month', async () => {
  const table = await openTimedTable();
  await table.players[0].command('battle new');
  await table.pass(30 * DAY);
  expect(said(await table.players[0].command('battle list'))).toContain('No battle is open');
});
