import { expect, test } from 'vitest';
import { myData } from '../../../src/engine/privacy/users.ts';
import { exportGame } from '../../../src/engine/records/export.ts';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { leagueRules } from '../../../src/games/league/rules/rules.ts';
import { quickBattle } from '../../../src/games/quick/rules/rules.ts';
import { NewerFormat } from '../../../src/lib/format.ts';
import { say } from '../../../src/lib/phrase.ts';
import { openLeague } from '../../games/league/screens/club.ts';
import { openCampaign } from '../../support/campaign.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages } from '../../support/table.ts';

const confirmed = async (who, name, options) => who.press(await who.command(name, options), 'Confirm');

/** The strings of more than one word in some JSON. */
function prose(json) {
  if (typeof json === 'string') return json.includes(' ') ? [json] : [];
  return typeof json === 'object' && json !== null ? Object.values(json).flatMap(prose) : [];
}

/** All the prose that play has stored. What a game opened with is content, or its players' names for things. */
async function storedProse({ db }) {
  const proseIn = (rows, ...columns) =>
    rows.flatMap((row) => columns.flatMap((column) => prose(JSON.parse(row[column]))));
  const log = await db.entry.findMany();
  const openings = log.filter(({ number }) => number === 0);
  const given = new Set([...proseIn(openings, 'snapshot'), ...proseIn(await db.revision.findMany(), 'data')]);
  const stored = [
    ...proseIn(log, 'input', 'events', 'act', 'snapshot'),
    ...proseIn(await db.game.findMany(), 'state', 'motion'),
    ...proseIn([...(await db.draft.findMany()), ...(await db.decree.findMany())], 'data'),
    ...proseIn(await db.post.findMany(), 'news'),
  ];
  return [...new Set(stored)].filter((text) => !given.has(text)).sort();
}

async function posted(table) {
  await table.delivered();
  return [...table.sandbox.world.channels.keys()].flatMap((id) => messages(table.sandbox, id).map(said)).join('\n');
}

/** The sentences of a finished game's record, which must verify. */
async function recorded(table, id, rules) {
  const { data } = await exportGame(table.caller(table.players[4]), id, Infinity);
  const record = parseRecord(data.toString());
  expect(verify(rules, record).difference).toBeNull();
  expect(data.toString()).not.toContain('"phrase"');
  return prose(record.log);
}

test('a battle stores its rulings, rollbacks and lapsed orders as codes, and words them when they are shown', async () => {
  const table = await openTable();
  const { id, blue, red, threadId } = await table.battle();
  const gm = table.players[4].in(threadId);
  await blue.command('order move', { ship: 'A1', path: 'F' });
  await blue.command('commit', { rest: true });
  await gm.command('gm edit', { ship: 'A1', stat: 'knocked-out', value: 'engines', reason: 'A stray mine' });
  await red.command('commit', { rest: true });
  const lapse = 'A1 cannot use its engines: knocked out.';
  expect(said(await blue.command('orders'))).toContain(lapse);
  expect(JSON.stringify(await myData(table.caller(blue)))).toContain(lapse);
  const asked = await gm.command('gm rollback', { to: 'Turn 1, phase 1' });
  expect(said(asked)).toContain('the start of **Turn 1, phase 1**');
  expect(await storedProse(table)).toEqual(['A stray mine']);

  await gm.press(asked, 'Confirm');
  await confirmed(gm, 'gm end', { winner: '1' });
  expect(await storedProse(table)).toEqual(['A stray mine']);
  const told = [
    "changed A1's sheet",
    "changed A1's knocked-out from none to engines",
    'ended the battle as a win for Red',
  ];
  const posts = await posted(table);
  for (const words of [...told, 'rolled the game back to Turn 1, phase 1']) expect(posts).toContain(`The GM ${words}`);
  expect(await recorded(table, id, hexBattle)).toEqual(expect.arrayContaining([...told, 'Turn 1, phase 1']));
});

test("so does a war, with its story and its dropped orders, and the GM's own words stay as they are", async () => {
  const table = await openTable();
  const { id, blue, red, threadId, commit, state } = await openCampaign(table);
  const gm = table.players[4].in(threadId);
  await gm.command('campaign gm schedule', { turn: 1, title: 'Comet', place: 'Pearl', income: '+5' });
  const move = async (to) => blue.choose(await blue.command('orders'), /^Move a task force/, `Move AF1 to ${to}`);
  await move('Cinder');
  await commit(red, [{ kind: 'give', seat: 0, credits: 1 }]);
  await gm.command('gm event', { title: 'Storm', text: 'It rages.', place: 'Ashfall', lane: 'Cinder' });
  await gm.command('gm grant', { side: '1', credits: -(await state()).realms[1].treasury });
  expect(said(await move('The Shoals'))).toMatch(/Dropped.*AF1 moves one lane a turn/);
  expect(await storedProse(table)).toEqual(['It rages.']);
  await confirmed(gm, 'gm resolve');
  expect(await storedProse(table)).toEqual(['It rages.']);

  await confirmed(gm, 'gm rollback', { to: 'Turn 1' });
  await confirmed(gm, 'gm end', { winner: 'none' });
  expect(await storedProse(table)).toEqual(['It rages.']);
  const posts = await posted(table);
  const storm = 'It rages. The lane from Ashfall to Cinder closes';
  for (const words of [storm, 'The income of Pearl goes from', 'back to Turn 1', 'ended the war in a draw'])
    expect(posts).toContain(words);
  expect(await recorded(table, id, campaignRules)).toEqual(
    expect.arrayContaining([`${storm}.`, expect.stringContaining('That gift costs 1 credits, and you have 0 left.')]),
  );
});

test('so do a league and its quick battles', async () => {
  const table = await openTable();
  const { id, members, gm, open, gameOf } = await openLeague(table, 4, { format: 'knockout' });
  await members[0].command('league start');
  const [match] = await open();
  const game = (await gameOf(match)).id;
  await gm.command('gm edit', { game: `${game}`, ship: 'A1', stat: 'name', value: 'Old Faithful' });
  await confirmed(gm, 'league result', { match: `${match.number}`, winner: 'blue' });
  await confirmed(gm, 'gm end', { winner: 'none' });
  expect(await storedProse(table)).toEqual(['Old Faithful']);
  expect(await posted(table)).toContain('The GM made match 1 a win for Blue');
  expect(await recorded(table, id, leagueRules)).toContain('ended the league as it stood');
  expect(await recorded(table, game, quickBattle)).toContain('It was settled in the league');
});

test('a phrase that only a later release knows asks for an upgrade', () => {
  expect(() => say({ phrase: 'hex-order:cloaked', values: [] })).toThrow(NewerFormat);
});
