import { expect, test } from 'vitest';
import { writeDraft } from '../../../../src/games/campaign/play/drafts.ts';
import { openCampaign } from '../../../support/campaign.ts';
import { openTable, said } from '../../../support/hexfleet.ts';

test('a player, their enemy, a spectator and the GM each get their own map', async () => {
  const table = await openTable();
  const war = await openCampaign(table, { gm: table.players[4].id });
  const [, , spectator, , gm] = table.players.map((each) => each.in(war.threadId));
  const words = async (who) => said(await who.command('campaign map', { text: true }));
  expect((await war.blue.command('campaign map')).files[0].name).toBe('map.png');

  await writeDraft(table.db, war.id, 0, 1, { orders: [{ kind: 'move', force: 'AF1', to: 'cinder' }], dropped: [] });
  await war.commit(war.red, [{ kind: 'move', force: 'BF1', to: 'sundial' }]);
  const [blue, red, watching] = [await words(war.blue), await words(war.red), await words(spectator)];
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
