import { expect, test } from 'vitest';
import { printOrder } from '../../../src/games/hex/rules/lines/print-order.ts';
import { act, answerTo, connect, eventually, linkOf } from '../../support/board.ts';
import { openCampaign } from '../../support/campaign.ts';
import { openTable, said } from '../../support/hexfleet.ts';

const move = (ship, path, phase?) => ({ type: 'order', phase, order: { ship, kind: 'move', path, dock: null } });
const drafted = ({ draft }) => draft.drafts.map(({ step, order }) => `${step}: ${printOrder(order)}`);
const COMMIT = { type: 'commit', extent: 'step' };

async function linked(options = { orders: 'sealed' }) {
  const table = await openTable({ boards: true });
  const battle = await table.battle(options);
  return { table, ...battle, link: linkOf(await battle.blue.command('orders')) };
}

test('an edit on the board is in Discord, and one in Discord comes to the open page', async () => {
  const { blue, red, link, post } = await linked();
  const page = await connect(link);
  await Promise.all([page.act(move('A1', 'F')), page.act(move('A2', 'FF')), page.act(move('A1', 'FR'))]);
  expect((await blue.command('orders', { lines: 'A3 hold' })).text).toMatch(/A1.*A2.*A3/s);
  await eventually(() => drafted(page.state)).toEqual(['1: A1 move F R', '1: A2 move F2', '1: A3 hold']);
  expect(await page.act(move('A1', 'F'.repeat(50)))).toMatchObject({
    refusal: { message: expect.stringContaining('A1') },
  });

  const { step, view } = page.state;
  expect(await page.act(COMMIT)).toEqual({ notes: [] });
  expect(said(await blue.command('orders'))).toContain('✅ Committed');
  await red.command('commit', { rest: true });
  await post(/phase 2/i);
  await eventually(() => page.state.step).toBe(step + 1);
  expect((await page.past(step)).view.ships).toEqual(view.ships);
  const { after, events } = await page.past(step + 1);
  expect(after).toBe('Turn 1, phase 1');
  expect(events.filter(({ type }) => type === 'moved').map(({ ship }) => ship)).toContain('A2');
  expect(await page.past(step + 2)).toBeNull();
});

test('a stale page can neither overwrite a newer draft nor commit it, nor act in a later step', async () => {
  const { blue, red, link } = await linked();
  const seen = await answerTo(link, 'state');
  await blue.command('orders', { lines: 'A1 move F' });
  for (const each of [move('A1', 'FF'), { type: 'clear' }, { type: 'suggest' }, COMMIT])
    expect(await act(link, each, seen)).toMatchObject({ status: 409, code: 'stale-draft' });
  const now = await answerTo(link, 'state');
  expect(drafted(now)).toEqual(['1: A1 move F']);
  expect(now.view.awaited).toEqual([0, 1]);

  // What the enemy does leaves the page good. Of two acts on one version, one is made.
  await red.command('commit', { rest: true });
  const raced = await Promise.all([act(link, move('A2', 'F'), now), act(link, move('A3', 'F'), now)]);
  expect(raced.map(({ status }) => status).sort()).toEqual([200, 409]);

  const last = await answerTo(link, 'state');
  const { state } = await act(link, COMMIT, last);
  expect(state.step).toBe(last.step + 1);
  for (const each of [{ ...COMMIT, mayIdle: true }, move('A1', 'F')])
    expect(await act(link, each, { ...state, step: last.step })).toMatchObject({ status: 409, code: 'stale' });
  expect(await answerTo(link, 'state')).toMatchObject(state);
});

test('Undo takes back edits and Suggest one at a time, over a restart, and never what was done in Discord', async () => {
  const { table, blue, red, link } = await linked({ orders: 'planned' });
  const page = await connect(link);
  await page.act(move('A1', 'F', 2));
  await page.act({ type: 'suggest' });
  expect(new Set(page.state.draft.drafts.map(({ step }) => step))).toEqual(new Set([1, 2, 3, 4]));
  await table.restart();
  await page.undo();
  expect(drafted(page.state)).toEqual(['2: A1 move F']);
  await page.undo();
  expect([drafted(page.state), page.canUndo]).toEqual([[], false]);

  const { undo, state } = await act(link, move('A1', 'F'));
  const undoing = async (by) => {
    const { step, version } = await answerTo(by, 'state');
    return answerTo(by, 'act', { body: { step, version, undo } });
  };
  expect(await undoing(linkOf(await red.command('orders')))).toMatchObject({ code: 'no-undo' });
  await blue.command('orders', { lines: 'A2 hold' });
  expect(await undoing(link)).toMatchObject({ code: 'no-undo' });
  expect(await answerTo(link, 'act', { body: { step: state.step, version: state.version, undo } })).toMatchObject({
    code: 'stale-draft',
  });
});

test('the board deploys, types, repeats, sets standing orders, asks before idling, and takes back', async () => {
  const { red, link } = await linked({ orders: 'sealed', deploy: false });
  const page = await connect(link);
  const { at } = page.state.view.scenario.seats[0].zone;
  const deploy = (hex) => page.act({ type: 'deploy', placements: [{ ship: 'A2', at: hex, facing: 'S' }] });
  expect((await deploy(page.state.view.scenario.seats[1].zone.at)).refusal.message).toMatch(/Nothing was deployed/);
  expect(await deploy(at)).toEqual({ notes: [] });
  await red.command('battle deploy', { formation: 'line' });
  await eventually(() => page.state.view.step).toBe(1);
  expect(page.state.view.ships.find(({ id }) => id === 'A2')).toMatchObject({ at, facing: 'S' });

  expect(await page.act(COMMIT)).toMatchObject({ refusal: { code: 'idle' } });
  const typed = await page.act({ type: 'lines', lines: 'A1 evade\nA2 dance\nA3 hold' });
  expect(typed.notes).toEqual([expect.stringMatching(/^Line 2/)]);
  await page.act({ type: 'clear', ship: 'A1' });
  await page.act({ type: 'repeat', phase: 2 });
  expect(drafted(page.state)).toEqual(['1: A3 hold', '2: A3 hold']);
  await page.act({ type: 'standing', ship: 'A1', standing: { stance: 'escort', ward: 'A2', withdrawBelow: 50 } });
  await page.act({ type: 'standing', ship: 'A1', standing: { stance: 'hold' } });
  await page.act({ type: 'ask', ask: 'never' });
  expect([page.state.draft.standing, page.state.draft.ask]).toEqual([{ A1: { stance: 'hold' } }, 'never']);

  await page.act(COMMIT);
  expect(page.state.view.awaited).toEqual([1]);
  await page.act({ type: 'take-back' });
  expect(page.state.view.awaited).toEqual([0, 1]);
});

test("allies see each other's plans as they change, and enemies do not", async () => {
  const fleets = Array(4).fill('Home Squadron');
  const { seats, link } = await linked({ scenario: 'two-against-two', fleets });
  const page = await connect(link);
  const { sides, ships } = page.state.view;
  const ally = sides.findLastIndex(({ team }) => team === sides[0].team);
  for (const seat of [1, 2, 3])
    await seats[seat].command('orders', { lines: `${ships.find((ship) => ship.seat === seat).id} hold` });
  await eventually(() => page.state.allies.map((each) => [each.seat, drafted(each)])).toEqual([
    [ally, [`1: ${'ABCD'[ally]}1 hold`]],
  ]);
});

test("a campaign's board refuses to commit a stale draft, or one from which a ruling has dropped an order", async () => {
  const table = await openTable({ boards: true });
  const { blue, threadId, viewOf } = await openCampaign(table);
  const link = linkOf(await blue.command('orders'));
  const split = (ship, into) => ({ type: 'order', order: { kind: 'split', force: 'AF1', ships: [ship], into } });
  const { state: first } = await act(link, split('A1', 'AF2'));
  const { state: second } = await act(link, split('A2', 'AF3'));
  expect(await act(link, { type: 'commit', listed: 1 }, first)).toMatchObject({ code: 'stale-draft' });

  const gm = table.players[4].in(threadId);
  await gm.press(await gm.command('gm remove', { ship: 'A1' }), 'Confirm');
  for (const each of [{ type: 'commit' }, { type: 'remove', index: 0 }])
    expect(await act(link, { ...each, listed: 2 }, second)).toMatchObject({ code: 'stale-draft' });
  await act(link, { type: 'commit', listed: 1 }, second);
  expect((await viewOf(blue)).realms[0].orders).toEqual([split('A2', 'AF3').order]);
});
