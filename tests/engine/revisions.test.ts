import { expect, test } from 'vitest';
import { readLog } from '../../src/engine/log/history.ts';
import { forgetMentions } from '../../src/engine/store/people/mentions.ts';
import { digestOf } from '../../src/engine/store/revisions.ts';
import { decodeState, encodeState } from '../../src/engine/store/states.ts';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import { openTimedTable } from '../support/clock.ts';
import { said } from '../support/hexfleet.ts';
import { replay } from '../support/replay.ts';

async function battle() {
  const table = await openTimedTable();
  const { id, blue, red, threadId } = await table.battle();
  const { db } = table;
  const text = async () => (await db.game.findUnique({ where: { id } })).state;
  return {
    ...{ table, db, id, text },
    gm: table.players[4].in(threadId),
    state: async () => decodeState(db, hexBattle, await text()),
    async playPhase() {
      for (const each of [blue, red]) await each.command('commit', { rest: true });
    },
  };
}

test('play keeps its revision, a ruling on a design makes one, and a rollback restores one', async () => {
  const { db, id, gm, text, state, playPhase } = await battle();
  const opening = await state();
  await playPhase();
  const played = await state();
  expect(played.step).toBe(2);
  expect(await text()).not.toContain(opening.scenario.name);
  expect(played.scenario).toBe(opening.scenario);
  expect(played.ships[0].design).toBe(opening.ships[0].design);
  expect(await db.revision.count()).toBe(1);

  expect(said(await gm.command('gm edit', { ship: 'B1', stat: 'size', value: 'dreadnought' }))).toContain('⚖️');
  expect((await state()).ships.find((ship) => ship.id === 'B1').design.size).toBe('dreadnought');
  expect(await db.revision.count()).toBe(2);
  const { replayed, stored } = await replay(db, id);
  expect(stored).toEqual(replayed);

  await gm.press(await gm.command('gm rollback', { to: 'turn 1 phase 1' }), 'Confirm');
  expect(await state()).toEqual(opening);
  expect((await state()).scenario).toBe(opening.scenario);
  expect(await db.revision.count()).toBe(2);
});

test('a revision is fetched once, and one that names a deleted user is replaced', async () => {
  const { table, db, id, state } = await battle();
  const userId = '123456789012345678';
  await table.delivered();
  const opening = await state();
  const made = new Map();
  const text = encodeState(hexBattle, { ...opening, scenario: { ...opening.scenario, name: `<@${userId}>` } }, made);
  for (const [digest, data] of made) await db.revision.create({ data: { gameId: id, digest, data } });
  await db.game.update({ where: { id }, data: { state: text } });
  await db.entry.updateMany({ where: { gameId: id, number: 0 }, data: { snapshot: text } });
  expect((await state()).scenario.name).toContain(userId);
  const noDatabase = {};
  expect((await decodeState(noDatabase, hexBattle, text)).scenario.name).toContain(userId);

  await forgetMentions(table.caller(table.players[0]).service, userId);
  const [{ snapshot }] = await readLog(db, hexBattle, id);
  for (const { scenario } of [await state(), snapshot]) expect(scenario.name).toMatch(/^<@deleted\w+>$/);
  for (const { digest, data } of await db.revision.findMany()) expect(digest).toBe(digestOf(data));
});
