import { expect, test } from 'vitest';
import { editDraft } from '../../../../src/games/campaign/play/orders.ts';
import { openCampaign } from '../../../support/campaign.ts';
import { openTable, said } from '../../../support/hexfleet.ts';

test('a player, their enemy, a spectator and the GM each get their own map', async () => {
  const table = await openTable();
  const campaign = await openCampaign(table, { gm: table.players[4].id });
  const [, , spectator, , gm] = table.players.map((each) => each.in(campaign.threadId));
  const words = async (who) => said(await who.command('campaign map', { text: true }));
  expect((await campaign.blue.command('campaign map')).files[0].name).toBe('map.png');

  await editDraft(table.caller(campaign.blue), { id: campaign.id }, () => [
    { kind: 'move', force: 'AF1', to: 'cinder' },
  ]);
  await campaign.commit(campaign.red, [{ kind: 'move', force: 'BF1', to: 'sundial' }]);
  const [blue, red, watching] = [await words(campaign.blue), await words(campaign.red), await words(spectator)];
  expect(blue).toMatch(/AF1.*ordered to Cinder/);
  expect(blue).not.toContain('BF1');
  expect(red).toMatch(/BF1.*ordered to Sundial/);
  expect(red).not.toContain('AF1');
  expect(watching).toMatch(/public map.*Ashfall\*\*: world, held by/s);
  expect(watching).not.toMatch(/[AB]F1/);

  const unfogged = await gm.command('gm view');
  expect(unfogged.files[0].name).toBe('map.png');
  expect(said(unfogged)).toMatch(/Blue.*has not committed.*Red.*Move BF1 to Sundial.*AF1.*BF1/s);
});
