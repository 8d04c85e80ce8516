import { expect, test } from 'vitest';
import { playGame } from '../../../src/engine/kinds.ts';
import { exportGame } from '../../../src/engine/records/export.ts';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { knownHistory } from '../../../src/games/campaign/play/history.ts';
import { shipsIn } from '../../../src/games/campaign/rules/realms.ts';
import { campaignRules } from '../../../src/games/campaign/rules/rules.ts';
import { scarsSchema } from '../../../src/games/campaign/rules/vessel.ts';
import { chaptersOf } from '../../../src/games/campaign/text/chapters.ts';
import { chroniclePage } from '../../../src/games/campaign/text/chronicle.ts';
import { openCampaign } from '../../support/campaign.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { messages } from '../../support/table.ts';
import { exported, keep } from './games.ts';

const move = (force, to) => ({ kind: 'move', force, to });
const whole = (message) => [said(message), ...message.files.map(({ description }) => description)].join('\n');
const page = (who) => exported(who, { export: true }, 'campaign chronicle');

/** Blue builds a ship at home, out of Red's sight, and the two first fleets meet at Crucible on turn 2. */
async function march(campaign, name, ...more) {
  const [design] = (await campaign.state()).realms[0].navy.designs.toSorted((a, b) => a.cost - b.cost);
  await campaign.commit(campaign.blue, [
    move('AF1', 'cinder'),
    { kind: 'build', place: 'ashfall', design: design.id, name },
  ]);
  await campaign.commit(campaign.red, [move('BF1', 'sundial')]);
  await campaign.commit(campaign.blue, [move('AF1', 'crucible'), ...more]);
  await campaign.commit(campaign.red, [move('BF1', 'crucible'), ...more]);
}

test('a war is told in posts and in its chronicle, with no secret told before the end', async () => {
  const table = await openTable();
  const campaign = await openCampaign(table, { turns: 3 });
  const { blue, red, id } = campaign;
  const gm = table.players[4].in(campaign.threadId);
  await gm.command('gm narrate', { text: 'A comet passes @everyone' });
  await gm.command('gm narrate', { text: 'A traitor waits', secret: true });
  await march(campaign, '<u>*Hidden* Blade</u>');

  const first = await campaign.post(/Turn 1: the news/);
  expect(said(first)).toMatch(/Turn 2\*\* of 3 is open.*Blue takes \*\*Cinder.*Red, Veyari Flotillas: \*\*45\*\*/s);
  const second = await campaign.post(/Turn 2: the news/);
  expect(said(second)).toMatch(
    /Waiting for.*Due.*battle opens at \*\*Crucible\*\*: 🔵 Blue \(\d ships\) against.*is game 2, in <#/s,
  );
  expect(second.buttons.map(({ label }) => label)).toEqual(['Orders', 'Chronicle']);

  const fates = { B1: 'destroyed', B2: 'disabled' };
  const fleet = shipsIn((await campaign.state()).forces.filter(({ battle }) => battle === 1));
  const ships = fleet.map((ship) => ({
    ...{ id: ship.id, scars: scarsSchema.parse(ship), experience: 1, kills: ship.id === 'A1' ? 2 : 0 },
    fate: fates[ship.id] ?? (ship.id.startsWith('B') ? 'beaten' : 'active'),
  }));
  await playGame(table.caller(gm), id, (play) =>
    play.submit({ type: 'result', battle: 1, outcome: { winner: 0, ships } }),
  );
  const result = said(await campaign.post(/The battle of Crucible is over/));
  expect(result).toMatch(
    /Blue beats 🔺 Red.*Red loses the [^\n]*\(B1\) with its \*\*\w+.*🎲 \d+, needing 5.*\(B2\)[^\n]* as a prize/s,
  );

  const sunk = fleet.find((ship) => ship.id === 'B1').name;
  expect(said(await red.command('campaign chronicle', { ship: sunk.toUpperCase() }))).toMatch(
    /Begins the war at \*\*Meridian.*Turn 2\*\* ⚔️ Fights at \*\*Crucible\*\*, a defeat.*Destroyed at/s,
  );
  expect(said(await blue.command('campaign chronicle', { ship: 'b2' }))).toMatch(
    /prize by 🔵 Blue.*Now at \*\*Crucible/s,
  );
  expect(said(await red.command('campaign chronicle', { ship: 'A1' }))).toMatch(/not a ship that you know of/);
  expect(said(await red.command('campaign chronicle', { turn: 3 }))).toMatch(/The latest is turn 2/);
  const eve = await red.press(await red.press(second, 'Chronicle'), 'Read it');
  expect(said(eve)).toMatch(/The eve of war.*A comet passes @\u200beveryone/s);

  const readBy = async (who) => [
    whole(await who.command('game log', { page: 2 })),
    whole(await who.command('campaign chronicle', { turn: 1 })),
    JSON.stringify(await who.complete('campaign chronicle', {}, 'ship')),
    await exported(who),
    (await page(who)).replace(/base64,[^"]*/g, ''),
  ];
  for (const text of await readBy(blue)) {
    expect(text).toMatch(/Blade/);
    expect(text).not.toMatch(/traitor/);
  }
  const posts = messages(table.sandbox, campaign.threadId).map(whole);
  for (const text of [...(await readBy(red)), ...(await readBy(gm)), ...posts])
    expect(text).not.toMatch(/Blade|AF2|AF1 moves|"force":"AF1"|2 kills|traitor/);

  for (const who of campaign.seats) await campaign.commit(who);
  const closing = await campaign.post(/Blue wins the war with the most income/);
  expect(said(closing)).toMatch(/dice secret was.*Roll of honour.*1 battle · 2 kills.*A traitor waits/s);
  expect(closing.files.map(({ name }) => name)).toEqual(['map.png', 'replay.gif']);
  const html = await page(red);
  expect(html).toContain('&#60;u&#62;*Hidden* Blade&#60;/u&#62;');
  expect(html).not.toContain('<u>');
  expect(html).toMatch(/A traitor waits.*AF1 moves.*2 kills/s);
  expect(html.match(/<img/g)).toHaveLength(5);

  const chapters = chaptersOf((await knownHistory(table.caller(red), id)).frames);
  const room = Math.floor(html.length * 0.75);
  const thinned = await chroniclePage('War', chapters, room);
  expect(Buffer.byteLength(thinned)).toBeLessThan(room);
  expect([thinned.match(/<img/g).length, thinned.match(/<section/g).length]).toEqual([3, 5]);
});

test("a finished war's record verifies", async () => {
  const table = await openTable();
  const campaign = await openCampaign(table, { turns: 3, battles: 'quick', name: 'The Crucible War' });
  const [, hash] = /`(\w{64})`/.exec((await campaign.post(/SHA-256/)).text);
  await table.players[4]
    .in(campaign.threadId)
    .command('gm narrate', { text: 'Both navies have heard of the new seam at Crucible.' });
  await march(campaign, 'Latecomer', {
    kind: 'doctrine',
    doctrine: { battles: 'quick', delegate: true, lastStand: false },
  });
  await campaign.post(/The battle of Crucible is over/);
  for (const who of campaign.seats) await campaign.commit(who);

  const full = Buffer.byteLength(await exported(campaign.red));
  const lean = (await exportGame(table.caller(campaign.red), campaign.id, full - 1)).data.toString();
  keep('campaign', lean);
  expect(verify(campaignRules, parseRecord(lean), hash)).toMatchObject({
    difference: null,
    notReplayed: [],
    replayed: 7,
  });
});

test('a turn that is held for review says so, and tells nothing until the GM narrates it', async () => {
  const table = await openTable();
  const campaign = await openCampaign(table, { review: true });
  await campaign.commit(campaign.blue, [move('AF1', 'cinder')]);
  expect(said(await campaign.post(/Blue has committed/))).toMatch(/Waiting for 🔺 \*\*Red/);
  await campaign.commit(campaign.red);
  expect(whole(await campaign.post(/Turn 1 is held for the GM's review/))).not.toMatch(/Cinder/);
  const narration = 'Dawn breaks.\n\nThe *fleets* sail.';
  await playGame(table.caller(campaign.blue), campaign.id, (play) => play.submit({ type: 'release', narration }));
  expect((await campaign.post(/Turn 1: the news/)).text).toContain(
    '📜 Dawn breaks\\.\n📜 The *fleets* sail\\.\n🔵 Blue takes',
  );
});
