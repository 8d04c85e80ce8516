import { expect, test } from 'vitest';
import { exportGame } from '../../../../src/engine/records/export.ts';
import { parseRecord } from '../../../../src/engine/records/format.ts';
import { verify } from '../../../../src/engine/records/verify.ts';
import { campaignRules } from '../../../../src/games/campaign/rules/rules.ts';
import { gatherAt, openCampaign } from '../../../support/campaign.ts';
import { openTimedTable } from '../../../support/clock.ts';
import { said } from '../../../support/hexfleet.ts';
import { messages } from '../../../support/table.ts';

const ACTS = {
  move: { force: 'AF1', to: 'Pearl' },
  grant: { side: '0', credits: 50 },
  event: { title: 'Comet' },
  settle: { battle: 'Crucible', winner: '0' },
  revive: { side: '1' },
  conduct: { review: true },
  review: {},
  release: {},
};

async function refereed(options = () => ({})) {
  const table = await openTimedTable();
  const campaign = await openCampaign(table, options(table.players));
  const gm = table.players[4].in(campaign.threadId);
  const thread = async () => {
    await table.delivered();
    return messages(table.sandbox, campaign.threadId).map(said).join('\n');
  };
  const act = async (name, values = {}, who = gm) => said(await who.command(`gm ${name}`, values));
  const confirmed = async (name, values) => said(await gm.press(await gm.command(`gm ${name}`, values), 'Confirm'));
  return { table, ...campaign, gm, thread, act, confirmed };
}

test('a GM changes a war, reviews a turn and releases it, and a secret waits for the end', async () => {
  const { table, id, blue, red, gm, commit, state, thread, act, confirmed, post } = await refereed((players) => ({
    gm: players[4].id,
  }));
  const before = await state();
  for (const [name, values] of Object.entries(ACTS)) expect(await act(name, values, blue)).toContain('Only a GM');
  expect(await state()).toEqual(before);

  const quiet = await thread();
  await act('grant', { side: '1', credits: 777, secret: true });
  await act('event', { title: 'The mole', secret: true });
  expect(await thread()).toBe(quiet);

  const design = before.realms[0].navy.designs[0].id;
  expect(await act('spawn', { side: 'none', design, at: 'the scree', name: 'Marauder' })).toMatch(
    /E1 Marauder \(Neutral, .*\) to EF1 at The Scree.*Neutral's forces/s,
  );
  expect(await act('move', { force: 'ef1', to: 'Crucibel' })).toContain('Did you mean Crucible?');
  await act('move', { force: 'ef1', to: 'crucible' });
  expect(said(await gm.command('campaign roster'))).toContain('/gm view');
  expect(await act('view')).toMatch(/A1 .* hull.*B1 .* hull.*E1 Marauder.* hull/s);
  expect(await act('edit', { ship: 'A1', stat: 'experience', value: '+3' })).toContain("A1's experience");
  await act('grant', { side: '0', place: 'Pearl' });
  expect(await act('grant', { side: '0' })).toContain('either');
  expect(await act('review')).toContain('No turn is waiting');
  await act('conduct', { review: true });

  await commit(blue, [{ kind: 'move', force: 'AF1', to: 'cinder' }]);
  await commit(red, [{ kind: 'move', force: 'BF1', to: 'sundial' }]);
  expect(said(await post(/held for the GM/))).toContain(`<@${gm.id}>`);
  expect(await act('dashboard')).toContain('held for review');
  expect(await act('resolve')).toContain('/gm release');
  await act('event', { title: 'Ion storm', place: 'Ashfall', lane: 'Cinder', income: '-5' });
  expect(await act('review')).toMatch(/Turn 1, as it would resolve.*dropped.*BF1 moves/s);
  expect((await state()).turn).toBe(1);
  await act('release', { narration: 'The storm rages on.' });
  expect(said(await post(/Turn 1: the news/))).toContain('The storm rages on.');
  expect((await state()).owners).toMatchObject({ pearl: 0, sundial: 1, crucible: 4 });
  expect(await thread()).not.toMatch(/777|mole|Marauder|experience/);

  expect((await thread()).match(/Ion storm/g)).toHaveLength(1);

  await confirmed('end', { winner: '0' });
  expect(await thread()).toMatch(/Now it can be told.*777.*The mole/s);
  const { data } = await exportGame(table.caller(blue), id, Infinity);
  expect(verify(campaignRules, parseRecord(data.toString())).difference).toBeNull();
});

test("settling a battle closes its game, which takes none of a campaign's acts", async () => {
  const { table, blue, red, commit, arrange, state, act, confirmed } = await refereed();
  await arrange(gatherAt('crucible'));
  await commit(blue);
  await commit(red);
  expect(await act('edit', { ship: 'A1', stat: 'hull', value: '1' })).toContain('locked in the battle at Crucible');
  expect(await act('grant', { ...ACTS.grant, game: '2' })).toContain('for campaigns');
  await confirmed('settle', ACTS.settle);
  expect(await state()).toMatchObject({ meetings: [], owners: { crucible: 0 } });
  expect((await table.db.game.findUnique({ where: { id: 2 } })).status).toBe('over');
});

test('a GM who plays cannot look ahead, but releases a turn without a vote', async () => {
  const { blue, red, commit, state, act } = await refereed((players) => ({ gm: players[0].id, review: true }));
  await commit(blue);
  await commit(red);
  expect(await act('review', {}, blue)).toContain('cannot see its secrets');
  await act('grant', ACTS.grant, blue);
  expect((await state()).realms[0].treasury).toBe((await state()).terms.treasury);
  await act('release', {}, blue);
  expect((await state()).turn).toBe(2);
});
