import { expect, test } from 'vitest';
import { neighbours } from '../../../src/games/campaign/rules/system.ts';
import { act, answerTo, ask, eventually, linkOf, listen } from '../../support/board.ts';
import { openCampaign } from '../../support/campaign.ts';
import { openTimedTable } from '../../support/clock.ts';

/** Every answer that a link can get, byte for byte, with all headers but the date. `refused` are acts to try. */
async function everything(link, refused) {
  const { step, version } = await answerTo(link, 'state');
  const past = Array.from({ length: step + 1 }, (_, nth) => ask(link, `past/${nth + 1}`));
  const acts = refused.map((each) => ask(link, 'act', { body: { step, version, act: each } }));
  return Promise.all(
    [ask(link, 'state'), ...past, ...acts].map(async (asked) => {
      const response = await asked;
      return [response.status, [...response.headers].filter(([name]) => name !== 'date'), await response.text()];
    }),
  );
}

/** Each `hidden` deed must reach the page of its `owner`, and change nothing at all for the `readers`. */
async function expectHidden(owner, readers, refused, hidden) {
  const [told, ...streams] = await Promise.all([owner, ...readers].map((link) => listen(link)));
  const look = async () => [
    await Promise.all(readers.map((link) => everything(link, refused))),
    streams.map(({ text }) => text.replaceAll(':\n\n', '')),
  ];
  const before = await look();
  for (const deed of hidden) {
    const heard = told.text;
    await deed();
    await eventually(() => told.text).not.toBe(heard);
    expect(await look()).toEqual(before);
  }
  for (const stream of [told, ...streams]) stream.close();
}

async function links(blue, red, status) {
  const [own, enemy] = [linkOf(await blue.command('orders')), linkOf(await red.command('orders'))];
  return { enemy, readers: [own, linkOf(await blue.command(status), 'Watch')] };
}

test("in a battle, no answer and no stream changes with the enemy's deployment, drafts, sealed orders or sheets", async () => {
  const table = await openTimedTable({ boards: true });
  const { blue, red, threadId } = await table.battle({ orders: 'sealed', fog: true, deploy: false });
  const gm = table.players[4].in(threadId);
  const { enemy, readers } = await links(blue, red, 'battle status');
  const refused = [
    { type: 'order', order: { ship: 'B1', kind: 'hold' } },
    { type: 'order', order: { ship: 'A1', kind: 'board', targets: ['B1'], marines: 9999 } },
    { type: 'standing', ship: 'A1', standing: { stance: 'escort', ward: 'B1' } },
  ];

  await red.command('battle deploy', { formation: 'screen' });
  await expectHidden(enemy, readers, refused, [() => red.command('battle deploy', { formation: 'line' })]);

  await blue.command('battle deploy', { formation: 'line' });
  for (const ship of ['A1', 'A2', 'A3', 'A4', 'A5', 'A6'])
    await gm.command('gm edit', { ship, stat: 'sensors', value: '2' });
  // That it is damaged is public. How badly is not.
  await gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '-1' });
  await expectHidden(enemy, readers, refused, [
    () => red.command('orders', { lines: 'B1 move F2' }),
    () => act(enemy, { type: 'suggest' }),
    () => act(enemy, { type: 'standing', standing: { stance: 'engage' } }),
    () => gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '-1', secret: true, reason: 'Sabotage' }),
  ]);

  // That the enemy has committed is public. What they have committed is not.
  await red.command('commit');
  const first = await Promise.all(readers.map((link) => everything(link, refused)));
  await act(enemy, { type: 'take-back' });
  await red.command('orders', { lines: 'B1 evade' });
  await red.command('commit');
  expect((await answerTo(enemy, 'state')).view.sides[1].queue).toContainEqual({ ship: 'B1', kind: 'evade' });
  expect(await Promise.all(readers.map((link) => everything(link, refused)))).toEqual(first);

  const { secret } = await table.db.game.findFirst();
  for (const unsaid of [secret, blue.id, red.id]) expect(JSON.stringify(first)).not.toContain(unsaid);
});

test("in a campaign, no answer and no stream changes with the enemy's drafts, orders, books or unseen ships", async () => {
  const table = await openTimedTable({ boards: true });
  const { blue, red, threadId, viewOf, commit } = await openCampaign(table);
  const gm = table.players[4].in(threadId);
  const { enemy, readers } = await links(blue, red, 'campaign status');
  for (const each of [red, blue]) await commit(each);
  const { system, forces } = await viewOf(red);
  const [to, other] = neighbours(system, forces[0].at);
  const move = (place) => ({ type: 'order', order: { kind: 'move', force: 'BF1', to: place } });
  const refused = [move(to), { type: 'order', order: { kind: 'merge', force: 'AF1', into: 'BF2' } }];

  await expectHidden(enemy, readers, refused, [
    () => act(enemy, move(to)),
    () => act(enemy, { type: 'suggest' }),
    () => gm.command('gm grant', { side: '1', credits: 50, secret: true }),
    () => gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '-1', secret: true }),
    () => gm.command('gm move', { force: 'BF1', to: other, secret: true }),
  ]);

  await commit(red, [{ kind: 'split', force: 'BF1', ships: ['B1'], into: 'BF2' }]);
  const first = await Promise.all(readers.map((link) => everything(link, refused)));
  await act(enemy, { type: 'take-back' });
  await commit(red, []);
  expect(await Promise.all(readers.map((link) => everything(link, refused)))).toEqual(first);

  // Once the turn resolves, the past tells each reader only their own part.
  await act(enemy, { type: 'take-back' });
  await commit(red, [{ kind: 'split', force: 'BF1', ships: ['B1'], into: 'BF7' }]);
  await commit(blue);
  expect(JSON.stringify(await everything(enemy, []))).toContain('BF7');
  for (const link of readers) expect(JSON.stringify(await everything(link, []))).not.toContain('BF7');
});
