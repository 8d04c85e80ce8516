import { expect, test } from 'vitest';
import { charted, RANDOM_SYSTEM } from '../../../../src/games/campaign/rules/random-system.ts';
import { gatherAt, openCampaign } from '../../../support/campaign.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { waitForPost, waitForThread } from '../../../support/table.ts';

test('eight play on the system that the public hash gives, two to a navy, and can give to any other', async () => {
  const war = await openCampaign(await openTable(), { fleets: ['Home Squadron'], computers: 7, edition: 2 });
  const [hash] = /[0-9a-f]{64}/.exec(said(await war.post(/SHA-256/)));
  const { system, realms } = await war.state();
  expect(system).toEqual({ ...charted(RANDOM_SYSTEM, 8, hash), edition: 2 });
  expect(realms.filter(({ navy }) => navy.id === 'lattice')).toHaveLength(2);
  const diplomacy = await war.blue.press(await war.blue.command('campaign orders'), 'Diplomacy');
  expect(JSON.stringify(diplomacy)).toContain('Give to Brown');
});

test('a player picks a team by its colour, and it is ranked and wins together', async () => {
  const { players, sandbox } = await openTable();
  const opened = async (options) => said(await players[0].command('campaign new', options));
  expect(await opened({ players: 5, teams: 2 })).toContain('2 equal teams take 4, 6 or 8 players, not 5');
  expect(await opened({ teams: 2, 'shared-victory': true })).toContain('Leave out either');
  expect(await opened({ players: 2, 'shared-victory': true })).toContain('at least 3 players');
  await opened({ teams: 2, system: 'random' });
  const thread = await waitForThread(sandbox);
  await waitForPost(sandbox, sandbox.channelId, /Fixed teams: \S+ Blue and \S+ Red against \S+ Gold and \S+ Violet/);
  expect(said(await players[1].command('campaign join', { side: '7' }))).toContain('not free');
  expect(said(await players[1].command('campaign join', { side: '3' }))).toContain('Violet');
  for (const who of players.slice(2, 4)) await who.command('campaign join');
  await players[0].command('campaign start');
  await waitForThread(sandbox, /Team Gold and Violet/);
  expect(said(await players[0].in(thread.id).command('campaign status'))).toMatch(
    /Gold and \S+ Violet: \*\*\d+\*\* together/,
  );
  for (const who of [players[0], players[2]].map((each) => each.in(thread.id)))
    await who.press(await who.command('campaign concede'), 'Concede the war');
  await waitForPost(sandbox, thread.id, /Gold and Violet win the war as the last navies left/);
});

test("conceding a second-edition war's quick battle warns that ships may be taken", async () => {
  const table = await openTable();
  const war = await openCampaign(table, { edition: 2, battles: 'quick' });
  await war.arrange(gatherAt('crucible'));
  for (const who of war.seats) await war.commit(who);
  const battle = await waitForThread(table.sandbox, /Battle of Crucible/);
  expect(said(await war.blue.in(battle.id).command('quick concede'))).toMatch(/You may lose ships.*captured unless/);
});
