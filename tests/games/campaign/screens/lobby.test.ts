import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeState } from '../../../../src/engine/store/states.ts';
import { campaignRules } from '../../../../src/games/campaign/rules/rules.ts';
import { openCampaign } from '../../../support/campaign.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { waitForPost, waitForThread } from '../../../support/table.ts';

test('a campaign is joined and started by its buttons, with the captain in a seat', async () => {
  const table = await openTable();
  const { sandbox, players } = table;
  expect(said(await players[0].command('campaign new', { system: 'tesaly' }))).toMatch(/tessaly/);
  expect(said(await players[0].command('campaign new', { players: 2, computers: 2 }))).toMatch(/1 at most/);
  expect(said(await players[0].command('campaign new', { review: true, 'no-gm': true }))).toMatch(/nobody to review/);
  await players[0].command('campaign new', { players: 3 });
  const thread = await waitForThread(sandbox);
  const opening = await waitForPost(sandbox, sandbox.channelId, /A campaign/);
  expect(said(opening)).toMatch(/Each go has 1 week.*planned orders and 2 days a go/s);
  expect(said(await players[0].command('campaign start'))).toMatch(/2 open seats/);

  const joined = await players[1].choose(await players[1].press(opening, 'Join'), 'Fleet', 'Dawn Flight');
  await players[1].press(await players[1].press(joined, 'Seat the computer'), 'Start');
  await waitForPost(sandbox, thread.id, /SHA-256/);
  const seats = await table.db.seat.findMany({ orderBy: { seat: 'asc' } });
  expect(seats.map(({ awaited, captain }) => captain ?? awaited)).toEqual([true, true, 'veteran']);
});

test('whoever opens a campaign can give its other seats to the computer', async () => {
  const [host] = (await openTable()).players;
  const opened = await host.command('campaign new', { players: 3 });
  const full = await host.press(await host.press(opened, 'Seat the computer'), 'Seat the computer');
  expect(said(await host.press(full, 'Start'))).toContain('has started');
});

test('against computers alone it starts at once, each with a navy of its own', async () => {
  const campaign = await openCampaign(await openTable(), { fleets: ['Home Squadron'], computers: 3 });
  expect(new Set((await campaign.state()).realms.map(({ navy }) => navy.id)).size).toBe(5);
});

test('a war is fought over an uploaded system, by no more players than it has homes', async () => {
  const table = await openTable();
  const file = { name: 'system.yaml', bytes: readFileSync('examples/system.yaml') };
  await table.players[4].command('content upload', { file });
  const crowded = await table.players[0].command('campaign new', { system: 'narrows', players: 3 });
  expect(said(crowded)).toContain('homes for 2 players');
  const campaign = await openCampaign(table, { fleets: ['Home Squadron'], computers: 1, system: 'The Narrows' });
  await campaign.commit(campaign.blue, [{ kind: 'move', force: 'AF1', to: 'ember' }]);
  await campaign.post(/Blue takes \*\*Ember/);
});

test('players who name no fleet get different navies, and a GM with no seat can start their war', async () => {
  const { players, db } = await openTable();
  await players[0].command('campaign new', { players: 2 });
  await players[1].command('campaign join');
  expect(said(await players[2].command('campaign start'))).toContain('You hold no seat');
  await players[4].command('campaign start');
  const [blue, red] = (await decodeState(db, campaignRules, (await db.game.findFirst()).state)).realms;
  expect(blue.navy.id).not.toBe(red.navy.id);
});
