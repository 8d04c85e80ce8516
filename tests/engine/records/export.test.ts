import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { playGame } from '../../../src/engine/kinds.ts';
import { exportGame } from '../../../src/engine/records/export.ts';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { quickBattle } from '../../../src/games/quick/rules/rules.ts';
import { framesOf } from '../../../src/hosts/cli/files/frames.ts';
import { openTable, said } from '../../support/hexfleet.ts';
import { exported, keep, openDuel, playQuick, playSteps } from './games.ts';

const act = (deed, secret = false) => ({ deed, reason: '', secret, by: 'gm' });

test('a finished hex battle is exported whole, verifies, and shrinks to fit', async () => {
  const table = await openTable();
  const game = await openDuel(table, { name: 'Duel at the Narrows' });
  const { blue } = game;
  const [, hash] = /`(\w{64})`/.exec((await game.post(/SHA-256/)).text);
  const gm = table.players[4].in(game.threadId);
  const rollBack = async (to, dice, reason) =>
    gm.press(await gm.command('gm rollback', { to, dice, reason }), 'Confirm');
  await playSteps(table, game, 2);
  await rollBack('Turn 1, phase 2', 'same', 'Red pressed Commit by mistake');
  await playSteps(table, game, 2);
  await rollBack('Turn 1, phase 3', 'fresh', 'Blue misread the map');
  await gm.command('gm roll', { dice: '2d6', reason: 'A meteor shower' });
  await gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '9', secret: true, reason: 'A meteor strikes' });
  await playSteps(table, game);

  const text = await exported(blue, {}, 'battle export');
  keep('battle', text);
  expect(text).not.toMatch(/\d{17}/);
  const verdict = verify(hexBattle, parseRecord(text), hash);
  expect(verdict).toMatchObject({ difference: null, notReplayed: [] });
  expect(verdict.acts.map(({ act }) => act.deed.type)).toEqual(['rollback', 'rollback', 'roll', 'ruling']);
  expect(text).toMatch(/"attack",[^\]]*"reroll"/);
  expect(verdict.dice).toBeGreaterThan(20);

  const within = (room) => exportGame(table.caller(blue), game.id, room);
  const lean = await within(Buffer.byteLength(text) - 1);
  expect(verify(hexBattle, parseRecord(lean.data.toString()))).toEqual(verdict);
  expect(framesOf(parseRecord(lean.data.toString()))).toEqual(framesOf(parseRecord(text)));
  const packed = await within(lean.data.length - 1);
  expect([packed.name, gunzipSync(packed.data)]).toEqual(['battle-1.json.gz', lean.data]);
  await expect(within(100)).rejects.toThrow('/game log still shows');
});

test('a finished quick battle is found, paged and exported, in its own server only', async () => {
  const table = await openTable();
  const [blue, , onlooker] = table.players;
  expect(said(await blue.command('game export'))).toContain('game option');
  await playQuick(table);
  const text = await exported(blue);
  keep('quick', text);
  expect(verify(quickBattle, parseRecord(text))).toMatchObject({ difference: null, notReplayed: [] });
  expect(await onlooker.complete('battle export', {}, 'game')).toMatchObject([{ value: '1' }]);
  expect(await exported(onlooker, { game: '1' })).toBe(text);
  const page = await onlooker.command('game log', { game: '1' });
  expect([said(page), page.files[0].name]).toEqual([expect.stringMatching(/Round 1[\s\S]*🏁/), 'map.png']);

  const stranger = table.elsewhere(blue);
  expect(said(await stranger.command('game export', { game: '1' }))).toContain('no such game');
  expect(said(await stranger.forge('log:1::1'))).toContain('no such game');
});

test('before the end, the export and the log hold only what the asker may know', async () => {
  const table = await openTable();
  const game = await openDuel(table, { name: `Grudge with <@${table.players[1].id}>` });
  const { id, blue, red } = game;
  const gm = (work) => playGame(table.caller(blue), id, work);
  await gm((play) => {
    play.note(act({ type: 'narrate', text: 'An ambush waits' }, true));
    play.note(act({ type: 'ruling', told: 'changed B1', detail: 'set the hull of B1 to 3' }));
    play.note(act({ type: 'roll', faces: 6, dice: [4] }, true), [{ label: ['hush'], rolls: [[6, 4]] }]);
  });
  await red.command('orders', { lines: 'B1 move F' });
  await red.command('commit', { rest: true });
  const { secret } = await table.db.game.findUnique({ where: { id } });
  const hidden = new RegExp(`${secret}|ambush|hull of B1|hush|${red.id}`);

  for (const [who, seat] of [
    [blue, 0],
    [red, 1],
    [table.players[2].in(game.threadId), null],
  ]) {
    const text = await exported(who);
    expect(text).not.toMatch(hidden);
    expect(parseRecord(text).code).toBe('unfinished');
    const { log } = JSON.parse(text);
    expect(log.flatMap(({ input }) => input?.seat ?? [])).toEqual({ 0: [0], 1: [1, 1] }[seat] ?? []);
    expect(log.filter((entry) => entry.state ?? entry.dice ?? entry.number)).toEqual([]);
    expect(log.flatMap(({ act }) => act?.deed.told ?? [])).toEqual(['changed B1']);
    const [deploying, deployed] = log.flatMap(({ view }) => view ?? []);
    expect(deploying.ships.filter((ship) => ship.seat !== seat)).toEqual([]);
    expect(deployed.ships).toEqual((await table.viewOf(who, id)).ships);
    expect(deployed.ships.some((ship) => 'hull' in ship)).toBe(seat !== null);
    const page = said(await who.command('battle log'));
    expect(page).toContain('changed B1');
    expect(page).not.toMatch(/ambush|hull of B1|rolled/);
  }
  await red.press(await red.command('battle concede'), 'Concede');
  expect(said(await blue.command('battle log', { page: 2 }))).toMatch(/ambush[\s\S]*hull of B1/);
});

test('the log turns its pages, and marks those that were rolled back', async () => {
  const table = await openTable();
  const game = await openDuel(table);
  const { id, blue } = game;
  await playSteps(table, game, 1);
  const opening = await table.db.entry.findFirst({ where: { step: 2 }, orderBy: { number: 'asc' } });
  const back = act({ type: 'rollback', step: 2, name: 'Turn 1, phase 1', fresh: false });
  await playGame(table.caller(blue), id, (play) => play.restore(opening.number, back, false));

  const latest = await blue.command('battle log');
  expect(said(latest)).toMatch(/page 4 of 4[\s\S]*rolled the game back/);
  const undone = await blue.press(latest, 'Earlier');
  expect(said(undone)).toMatch(/After: Turn 1, phase 1\n.*does not count[\s\S]*A1/);
  expect(said(await blue.press(undone, 'Earlier'))).not.toContain('does not count');
  const first = await blue.press(undone, 'First');
  expect([said(first), first.files.length]).toEqual([expect.stringContaining('Deployment'), 1]);
  expect(said(await blue.command('battle log', { page: 9 }))).toContain('pages 1 to 4');
  expect(said(await blue.forge('log:1::x'))).toContain('pages 1 to 4');
});
