import { expect, test } from 'vitest';
import { exportGame } from '../../../../src/engine/records/export.ts';
import { parseRecord } from '../../../../src/engine/records/format.ts';
import { verify } from '../../../../src/engine/records/verify.ts';
import { CAMPAIGN } from '../../../../src/games/campaign/play/kind.ts';
import { shipsIn } from '../../../../src/games/campaign/rules/realms.ts';
import { BATTLE } from '../../../../src/games/hex/play/kind.ts';
import { QUICK } from '../../../../src/games/quick/play/kind.ts';
import { openCampaign } from '../../../support/campaign.ts';
import { openTimedTable } from '../../../support/clock.ts';
import { said } from '../../../support/hexfleet.ts';
import { waitForPost, waitForThread } from '../../../support/table.ts';

/** Gives a turn's orders on the panel, perhaps moving the first task force, and commits them. */
async function takeTurn(who, to?: string) {
  let panel = await who.command('campaign orders');
  if (to) panel = await who.choose(panel, 'Move a task force', new RegExp(to));
  expect(said(await who.press(panel, /^Commit/))).not.toMatch(/⚠️/);
}

test('a campaign is played through Discord, with both kinds of battle, a refit, an event, a substitute and a restart', async () => {
  const table = await openTimedTable();
  const { sandbox, players } = table;
  const war = await openCampaign(table, { name: 'The Long War', turns: 4 });
  const { blue, red } = war;
  const gm = players[4].in(war.threadId);
  const ships = async (seat) => shipsIn((await war.state()).forces.filter((force) => force.seat === seat));

  await takeTurn(blue, 'Cinder');
  await takeTurn(red, 'Sundial');
  expect(said(await blue.command('campaign status'))).toMatch(/Turn 2.*income \*\*45\*\*/s);

  // Turn 2: they meet, and fight on hexes until Red concedes.
  await takeTurn(blue, 'Crucible');
  await takeTurn(red, 'Crucible');
  const hex = await waitForThread(sandbox, /^2 · Battle of Crucible/);
  for (const who of [blue, red]) await who.in(hex.id).command('battle deploy', { formation: 'line' });
  expect(said(await blue.command('todo'))).toMatch(/Battle of Crucible.*The Long War/s);
  await gm.in(hex.id).command('gm edit', { ship: 'A1', stat: 'hull', value: '5' });
  for (const who of [blue, red]) await who.in(hex.id).command('commit', { turn: true, rest: true });
  await waitForPost(sandbox, hex.id, /Turn 1/);

  // A substitute takes Red in the war, and so in the battle.
  const substitute = players[2].in(war.threadId);
  await gm.press(await gm.command('gm replace', { side: '1', player: substitute.id }), 'Confirm');
  expect(said(await red.in(hex.id).command('orders'))).toMatch(/no seat/);
  await table.restart();
  await substitute.press(await substitute.in(hex.id).command('battle concede'), 'Concede');
  await table.pass(0);
  await war.post(/Blue beats .*Red at the battle of \*\*Crucible/);
  const veteran = (await ships(0)).find(({ id }) => id === 'A1');
  expect(veteran).toMatchObject({ hull: 5, battles: 1 });

  // Turn 3: a refit, an event, and a quick battle.
  await gm.command('gm event', { title: 'Ore strike', text: 'The miners are rich.', place: 'Cinder', income: '25' });
  await war.post(/Ore strike/);
  await gm.command('gm edit', { ship: 'A1', stat: 'experience', value: '1' });
  await gm.command('gm conduct', { battles: 'quick' });
  expect(said(await blue.command('campaign refit', { ship: 'A1', refit: 'Tuned drives' }))).not.toMatch(/⚠️/);
  await takeTurn(blue, 'Sundial');
  await takeTurn(substitute);
  const quick = await waitForThread(sandbox, /^3 · Battle of Sundial/);
  expect((await ships(0)).find(({ id }) => id === 'A1').refits).toContain('drives');
  expect(said(await blue.in(quick.id).command('quick status'))).toContain(veteran.name);

  // The last turn is played while it lasts, and the war waits to be scored until the GM ends it.
  await takeTurn(blue);
  await takeTurn(substitute);
  expect(said(await blue.command('campaign status'))).toMatch(/scored when its battles end/);
  await gm.press(await gm.in(quick.id).command('gm end', { winner: '0' }), 'Confirm');
  await table.pass(0);
  await war.post(/Blue wins the war/);
  expect((await war.state()).owners).toMatchObject({ crucible: 0, sundial: 0 });
  for (const [index, { rules }] of [CAMPAIGN, BATTLE, QUICK].entries()) {
    const { data } = await exportGame(table.caller(blue), index + 1, Infinity);
    expect(verify(rules, parseRecord(data.toString()))).toMatchObject({ difference: null, notReplayed: [] });
  }
});
