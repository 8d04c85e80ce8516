import { expect, test } from 'vitest';
import { playGame } from '../../../src/engine/kinds.ts';
import { unlessRefused } from '../../../src/engine/refused.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { replay } from '../../support/replay.ts';
import { messages } from '../../support/table.ts';

/** Makes secret rulings, straight through the service. */
const umpireOf = (table, who, id) => (ruling) =>
  playGame(table.caller(who), id, (play) => {
    const { umpire, rules } = play.kind;
    const { input, ...words } = unlessRefused(umpire.rule(rules.view(play.state, 'all'), ruling, []));
    play.submit(input, { deed: { type: 'ruling', ...words }, reason: '', secret: true, by: 'gm' });
  });

test('panels and posts carry on after rulings overtake a plan, and the game replays', async () => {
  const table = await openTable();
  const { id, blue, red, threadId, post } = await table.battle({ pace: 'turn' });
  const rule = umpireOf(table, blue, id);
  const call = await post(/Turn 1/);
  const suggested = async (who) => who.press(await who.press(call, 'Orders'), 'Suggest');
  await blue.press(await suggested(blue), /^Commit/);
  await suggested(red);

  await rule({ type: 'remove', ship: 'A2' });
  await rule({ type: 'remove', ship: 'B2' });
  await rule({ type: 'edit', ship: 'A1', stat: 'knocked-out', value: 'all' });
  await rule({ type: 'edit', ship: 'B1', stat: 'move', value: '0' });
  for (const seat of [0, 1, null]) await rule({ type: 'spawn', seat, design: 'jackal', name: null, at: null });

  const status = said(await red.command('battle status'));
  expect(status).toMatch(/\*\*Neutral\*\*\n.*N1/);
  expect(status).not.toContain('B2');
  expect(said(await blue.press(call, 'Orders'))).not.toContain('A2');
  expect(said(await red.press(await suggested(red), /^Commit/))).toContain('committed');
  await post(/Lapsed orders.*A1/);

  await rule({ type: 'end', winner: 1 });
  await table.restart();
  await post(/Red wins by the GM's ruling/);
  expect(messages(table.sandbox, threadId).map(said).join()).not.toContain('undefined');
  const { replayed, stored } = await replay(table.db, id);
  expect(replayed).toEqual(stored);
});

test('a ruling that passes the go calls the next player', async () => {
  const table = await openTable();
  const { id, blue, red, threadId } = await table.battle({ orders: 'round-robin' });
  const rule = umpireOf(table, blue, id);
  const ships = (await table.viewOf(blue, id)).ships.filter(({ seat }) => seat === 0);
  for (const ship of ships.slice(2)) await rule({ type: 'remove', ship: ship.id });
  await playGame(table.caller(blue), id, (play) => {
    for (const [seat, ship] of ['A1', 'B1'].entries())
      play.submit({ type: 'commit', seat, orders: [{ ship, kind: 'hold' }], rest: false });
  });
  await rule({ type: 'remove', ship: 'A2' });
  await table.restart();
  await table.delivered();
  expect(messages(table.sandbox, threadId).at(-1).text).toMatch(new RegExp(`Waiting for.*${red.id}`));
});
