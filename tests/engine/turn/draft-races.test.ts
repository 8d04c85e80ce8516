// An edit takes no lock, so it can meet a commit or a deadline. It must then be in the commit, or be refused.
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { readLog } from '../../../src/engine/log/history.ts';
import { cover } from '../../../src/engine/turn/captains.ts';
import { playSeat } from '../../../src/engine/turn/rights.ts';
import { draftOrders } from '../../../src/games/hex/play/drafts.ts';
import { BATTLE } from '../../../src/games/hex/play/kind.ts';
import { orderSheet } from '../../../src/games/hex/play/order-sheet.ts';
import { printOrder } from '../../../src/games/hex/rules/lines/print-order.ts';
import { DAY, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';

async function openRace() {
  const table = await openTimedTable();
  const battle = await table.battle();
  const { id, blue } = battle;
  await table.delivered();
  return {
    ...battle,
    table,
    drafted: async () => (await orderSheet(table.caller(blue), { id })).draft.map(printOrder),
    /** The orders of Blue's first commit. */
    async committed() {
      const inputs = (await readLog(table.db, BATTLE.rules, id)).map(({ input }) => input);
      return inputs.find((input) => input?.type === 'commit' && input.seat === 0).orders.map(printOrder);
    },
    /** An edit that has read the draft, and lets `rival` happen before it first writes. */
    overtaken(line, rival) {
      let raced: Promise<unknown> | undefined;
      const $executeRaw = async (...query) => {
        raced ??= rival();
        await raced;
        return table.db.$executeRaw(...query);
      };
      const db = new Proxy(table.db, { get: (real, key) => (key === '$executeRaw' ? $executeRaw : real[key]) });
      return draftOrders({ ...table.caller(blue), service: { ...table.service, db } }, { id }, line);
    },
  };
}

describe.each([
  ['a commit', 'committed', ({ blue }) => blue.command('commit', { rest: true })],
  ['a deadline', 'stale', ({ table }) => table.pass(DAY)],
])('%s', (_, code, close) => {
  test('that overtakes an edit keeps the earlier orders, and the edit is refused', async () => {
    const race = await openRace();
    await race.blue.command('order move', { ship: 'A1', path: 'L' });
    await expect(race.overtaken('A1 move R', () => close(race))).rejects.toMatchObject({ code });
    expect(await race.committed()).toContain('A1 move L');
    expect(await race.drafted()).not.toContain('A1 move R');
  });

  test('amid a burst of edits has exactly those that were acknowledged for its step', async () => {
    const race = await openRace();
    const ships = ['A1', 'A2', 'A3', 'A4'];
    const edit = (ship) => race.blue.command('order move', { ship, path: 'L' });
    const early = ships.slice(0, 3).map(edit);
    await Promise.race(early);
    const [, ...replies] = await Promise.all([close(race), ...early, edit('A4')]);
    const acknowledged = ships.filter((_, at) => /^(?!⚠️).*phase 1/s.test(said(replies[at]).split('\n')[0]));
    const committed = await race.committed();
    expect(acknowledged).not.toEqual([]);
    expect(ships.filter((ship) => committed.includes(`${ship} move L`))).toEqual(acknowledged);
  });
});

test('an edit made while a locked game holds the draft waits, and is refused if the draft was used', async () => {
  const { table, id, blue, committed } = await openRace();
  let edit: Promise<unknown> | undefined;
  await playSeat(table.caller(blue), BATTLE, { id }, async (play, seat) => {
    edit = draftOrders(table.caller(blue), { id }, 'A1 move L').catch((error) => error);
    await setTimeout(100);
    cover(play, seat);
  });
  expect(await edit).toMatchObject({ code: 'committed' });
  expect(await committed()).not.toContain('A1 move L');
});

test("an edit outlasts another edit and the enemy's commit, and is reported once", async () => {
  const { blue, red, overtaken, drafted } = await openRace();
  const first = await overtaken('A1 move L', () => blue.command('order move', { ship: 'A2', path: 'R' }));
  await overtaken('A3 move L', () => red.command('commit', { rest: true }));
  expect(first.accepted).toHaveLength(1);
  expect(await drafted()).toEqual(['A2 move R', 'A1 move L', 'A3 move L']);
});

test('a repeated edit changes nothing, whether it comes at once or after others', async () => {
  const { table, id, blue, drafted } = await openRace();
  // As in a game that was stored before every seat had a draft.
  await table.db.draft.deleteMany();
  const caller = table.caller(blue);
  const send = () => draftOrders(caller, { id }, 'A1 move L');
  const both = await Promise.allSettled([send(), send()]);
  expect(both.map(({ reason }) => reason?.code).sort()).toEqual(['repeat', undefined]);
  await blue.command('order move', { ship: 'A1', path: 'R' });
  await expect(send()).rejects.toMatchObject({ code: 'repeat' });
  expect(await drafted()).toEqual(['A1 move R']);
});
