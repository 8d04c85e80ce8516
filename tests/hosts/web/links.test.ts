import { expect, test } from 'vitest';
import { openLog } from '../../../src/hosts/cli/hosting/log.ts';
import { act, answerTo, connect, eventually, linkOf } from '../../support/board.ts';
import { HOUR, MINUTE, openTimedTable } from '../../support/clock.ts';
import { openTable } from '../../support/hexfleet.ts';

async function linked() {
  const table = await openTimedTable({ boards: true });
  const battle = await table.battle();
  const [, , third, , gm] = table.players.map((each) => each.in(battle.threadId));
  return { table, ...battle, third, gm, link: linkOf(await battle.blue.command('orders')) };
}

test('with boards off, no message has a link', async () => {
  const { blue, post } = await (await openTable()).battle();
  for (const message of [await blue.command('orders'), await blue.command('battle status'), await post(/Turn 1/)])
    expect(message.buttons.filter(({ url }) => url)).toEqual([]);
});

test("a panel links to its player's seat and says who can use it, and a spectator's link gives no orders", async () => {
  const { id, blue, red, third, link } = await linked();
  expect((await blue.command('orders')).text).toContain('Whoever has that link can give your orders');
  expect(new URL(link)).toMatchObject({ pathname: '/board/battle', search: '' });
  expect(link).not.toContain(blue.id);
  expect(await answerTo(link, 'state')).toMatchObject({ id, seat: 0, view: { seat: 0 } });
  expect(await answerTo(linkOf(await red.command('orders')), 'state')).toMatchObject({ seat: 1, view: { seat: 1 } });

  const watch = linkOf(await third.command('battle status'), 'Watch');
  expect(linkOf(await blue.command('battle status'), 'Watch')).toBe(watch);
  expect(await answerTo(watch, 'state')).toMatchObject({ seat: null, draft: null, allies: [], view: { seat: null } });
  expect(await act(watch, { type: 'suggest' })).toMatchObject({ status: 403, code: 'spectator' });
});

test('a link with any one character changed, cut short or added to is refused', async () => {
  const { link } = await linked();
  const at = link.indexOf('#') + 1;
  const changed = [...link.slice(at)].map(
    (each, nth) => link.slice(0, at + nth) + (each === '1' ? '0' : '1') + link.slice(at + nth + 1),
  );
  for (const altered of [...changed, link.slice(0, -1), `${link}0`, link.slice(0, at), `${link}é`]) {
    const answer = await answerTo(altered, 'state');
    expect(answer).toEqual({ status: 403, code: 'bad-link', message: expect.stringMatching(/changed.*new one/) });
  }
});

test("a player's link outlasts a restart and expires within a day, even on an open page; a spectator's lasts", async () => {
  const { table, blue, link } = await linked();
  const watch = linkOf(await blue.command('battle status'), 'Watch');
  const page = await connect(link);
  await table.outage(23 * HOUR + 59 * MINUTE);
  await blue.command('orders', { lines: 'A1 hold' });
  await eventually(() => page.state.draft.drafts).toHaveLength(1);
  expect(page.why).toBeNull();

  await table.pass(MINUTE);
  await eventually(() => page.why?.code).toBe('expired-link');
  expect(page.why.message).toMatch(/expired.*Open your orders in Discord/);
  expect(await page.act({ type: 'suggest' })).toMatchObject({ refusal: { code: 'expired-link' } });
  expect((await answerTo(watch, 'state')).status).toBe(200);
  expect((await answerTo(linkOf(await blue.command('orders')), 'state')).status).toBe(200);
});

test('a link dies when its seat is lent or given away, and stays dead when the seat comes back', async () => {
  const { blue, red, third, gm, link } = await linked();
  const dead = { status: 403, code: 'seat-changed', message: expect.stringContaining('changed hands') };
  const page = await connect(link);
  const reds = linkOf(await red.command('orders'));
  await blue.command('away lend', { days: 1, to: third.id });
  await eventually(() => page.why?.code).toBe('seat-changed');
  const borrowed = linkOf(await third.command('orders'));
  expect((await act(borrowed, { type: 'suggest' })).status).toBe(200);

  await blue.command('away back');
  for (const old of [link, borrowed]) {
    for (const path of ['state', 'past/1', 'changes']) expect(await answerTo(old, path)).toEqual(dead);
    expect(await act(old, { type: 'suggest' }, page.state)).toEqual(dead);
  }
  expect((await answerTo(linkOf(await blue.command('orders')), 'state')).status).toBe(200);

  expect((await answerTo(reds, 'state')).status).toBe(200);
  await gm.press(await gm.command('gm replace', { side: '1' }), 'Confirm');
  expect(await answerTo(reds, 'state')).toEqual(dead);
});

test("a link to a deleted game says so, and the log would hide a link's key", async () => {
  const { table, link } = await linked();
  await table.delivered();
  await table.db.game.deleteMany();
  expect(await answerTo(link, 'state')).toMatchObject({ status: 403, message: expect.stringContaining('deleted') });

  const lines = [];
  openLog({ logLevel: 'info' }, { write: (line) => lines.push(line) }).error({ err: new Error(link) }, 'Failed');
  expect(lines.join()).toMatch(/\.\[hidden\]\.\[hidden\]/);
});
