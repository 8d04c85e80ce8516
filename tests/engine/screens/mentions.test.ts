import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportGame } from '../../../src/engine/records/export.ts';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { Prisma } from '../../../src/engine/store/generated/client.ts';
import { pruneMarks } from '../../../src/engine/store/people/onlookers.ts';
import { uploadsOf } from '../../../src/engine/uploads/uploads.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { openTable, said } from '../../support/hexfleet.ts';

const forget = async (who) => who.press(await who.command('settings delete'), 'Delete my data');

test('deleting takes an id out of all typed text, keeps the record whole, and frees no GM to play', async () => {
  const table = await openTable();
  const { db, players } = table;
  const mention = `<@${players[1].id}>`;
  await players[0].command('fleet register', { ready: 'Home Squadron', name: `vs ${mention}` });
  const { id, threadId, blue, red, post } = await table.battle({
    fleets: [`vs ${mention}`, 'Dawn Flight'],
    name: mention,
  });
  const gm = players[4].in(threadId);
  await gm.command('gm edit', { ship: 'A1', stat: 'name', value: mention, reason: `${mention} asked` });
  await gm.command('gm edit', { ship: 'A1', stat: 'name', value: `<@${gm.id}>` });
  await gm.command('gm narrate', { text: `${mention} is a spy`, secret: true });
  const navy = readFileSync('examples/navy.yaml', 'utf8').replace(/^name: .*/m, `name: "${mention}"`);
  await gm.command('content upload', { file: { name: 'navy.yaml', bytes: Buffer.from(navy) } });
  const uploaded = async () => (await uploadsOf(table.caller(gm)))[0].value.name;
  expect(await uploaded()).toBe(mention);
  await table.delivered();
  const naming = async (who) => {
    const names = [];
    for (const name of Object.values(Prisma.ModelName))
      if (JSON.stringify(await db[name[0].toLowerCase() + name.slice(1)].findMany()).includes(who.id)) names.push(name);
    return names;
  };
  expect(await naming(red)).toEqual(expect.arrayContaining(['Fleet', 'Game', 'Entry', 'Post']));

  for (const who of [red, gm, gm]) await forget(who);
  expect([await naming(red), await naming(gm)]).toEqual([[], []]);
  expect(await uploaded()).toMatch(/^<@deleted\w{8}>$/);
  expect(said(await gm.press(await post(/open to a substitute/), 'Take the seat'))).toContain('seen the secrets');
  expect(said(await gm.command('gm replace', { side: '1', player: gm.id }))).toContain('seen the secrets');
  await table.delivered();
  await pruneMarks(db);
  // The GM's mark, and that of Red's seat.
  expect(await db.onlooker.count()).toBe(2);

  await gm.press(await gm.command('gm end', { winner: '0' }), 'Confirm');
  const { data } = await exportGame(table.caller(blue), id, Infinity);
  expect(data.toString()).toMatch(/"<@deleted\w{8}> asked"/);
  expect(verify(hexBattle, parseRecord(data.toString()))).toMatchObject({ difference: null, notReplayed: [] });
  await table.delivered();
  await pruneMarks(db);
  expect(await db.onlooker.count()).toBe(0);
});
