import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { myArsenal, readyForces, usableForces } from '../../../../src/games/quick/play/forces.ts';
import { playedIn, playOdds } from '../../../../src/games/quick/play/odds.ts';
import { tally } from '../../../../src/games/quick/rules/odds.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';
import { openTable, said } from '../../../support/hexfleet.ts';
import { messages } from '../../../support/table.ts';

const file = (name, text = readFileSync(`examples/${name}`, 'utf8')) => ({ name, bytes: Buffer.from(text) });

async function seated(options) {
  const table = await openTable(options);
  const [me, other, , , gm] = table.players;
  return {
    table,
    me,
    other,
    gm,
    arsenal: (who = me) => myArsenal(table.caller(who)),
    usable: async () => (await usableForces(table.caller(me))).map(({ name }) => name),
    lastDm: () => said(messages(table.sandbox, me.inDm().channelId).at(-1)),
    type: async (ships, name = 'Mine') =>
      me.submit(await me.press(await me.command('quick fleet'), 'Type a list'), { name, ships }),
  };
}

test('a player spreads 30 points, and only a GM goes beyond that', async () => {
  const { table, me, other, gm, arsenal, lastDm } = await seated();
  const set = async (who, stats) => said(await who.command('quick commander', stats));
  expect(await set(me, { ranged: 7 })).toMatch(/add up to 32/);
  expect(await set(me, { ranged: 8, close: 2 })).toMatch(/ranged from 3 to 7, not 8/);
  await set(me, { ranged: 7, close: 3 });
  expect(await set(other, { player: me.id, ranged: 3 })).toMatch(/Only a GM/);
  expect(await set(me, { player: me.id, ranged: 20 })).toMatch(/Only a GM/);
  await set(gm, { player: me.id, tactics: 20, strength: 0 });
  expect(lastDm()).toMatch(/tactics \*\*20/);
  expect((await arsenal()).commander).toMatchObject({ tactics: 20, ranged: 7, close: 3, strength: 0 });
  expect(await set(other, { player: me.id })).toMatch(/\*\*20\*\* tactics/);
  expect(await set(table.elsewhere(me), {})).toMatch(/\*\*5\*\* tactics/);
});

test('a fleet is built on a panel that offers only what the budget allows', async () => {
  const { me, other, arsenal, usable } = await seated();
  let panel = await me.press(await me.command('quick fleet'), 'Start empty');
  expect(await usable()).not.toContain('New fleet');
  panel = await me.choose(panel, 'Add a ship', 'cruiser');
  panel = await me.choose(await me.choose(panel, 'Mount 1', 'drop-pods'), 'Mount 2', 'anti-ship-gun');
  panel = await me.submit(await me.press(panel, 'Name'), { name: '@everyone' });
  const stale = panel;
  while (panel.buttons.some(({ label }) => label === 'Copy')) panel = await me.press(panel, 'Copy');
  const [full] = (await arsenal()).fleets;
  expect(full.cost).toBeLessThanOrEqual(200);
  expect(full.cost + full.cost / full.force.ships.length).toBeGreaterThan(200);
  expect(full.force.ships[0]).toEqual({ name: '@everyone', hull: 'cruiser', weapons: ['drop-pods', 'anti-ship-gun'] });

  await me.forge(`quick-fleet-copy:::${full.id}:${full.revision}:0`);
  expect(said(me.privateMessages().at(-1))).toMatch(/the budget is/);
  await other.forge(`quick-fleet-remove:::${full.id}:${full.revision}:0`);
  await other.forge(`quick-fleet-delete:::${full.id}:${full.revision}`);
  panel = await me.press(stale, 'Remove');
  expect(said(panel)).toMatch(/nothing was done/);
  expect((await arsenal()).fleets).toEqual([full]);

  panel = await me.submit(await me.press(panel, 'Rename'), { name: 'Mine' });
  await me.choose(await me.command('quick fleet'), /ready/, 'Iron Wall');
  expect((await usable()).slice(0, 2)).toEqual(['My Iron Wall', 'Mine']);
  await me.press(await me.press(panel, 'Delete'), 'Delete');
  expect(await usable()).not.toContain('Mine');
});

test('a typed list is read as people write it, and handed back when it is wrong', async () => {
  const { me, type, arsenal, usable } = await seated();
  const refused = await type('transport, drop pods, missile barrage\ncruser');
  expect(said(refused)).toMatch(/Line 1.*1 mount[\s\S]*Line 2.*Did you mean cruiser/);
  await me.submit(await me.press(refused, 'Correct it'), {
    ships:
      '- Dreadnought “Lantern”, 3x Anti-Ship Guns\n2 transports with drop pod\ncruiser - missile barrage and drop-pods\ntransport: none',
  });
  expect((await arsenal()).fleets[0].force.ships.map(({ weapons }) => weapons.join())).toEqual([
    'anti-ship-gun,anti-ship-gun,anti-ship-gun',
    'drop-pods',
    'drop-pods',
    'missile-barrage,drop-pods',
    '',
  ]);
  expect(said(await type('25x dreadnought', 'Dear'))).toMatch(/costs \d+ points, and the budget/);
  expect(await usable()).not.toContain('Dear');
});

test('an export reads back as the same fleet, and its weapons go with it', async () => {
  const { me, other, arsenal } = await seated();
  const { files } = await me.press(await me.command('quick fleet', { file: file('quick-fleet.yaml') }), 'Export');
  for (const { name, bytes } of files) await other.command('quick fleet', { file: { name, bytes } });
  const [{ force, problem }] = (await arsenal()).fleets;
  expect([problem, force.ships.length, force.invented.length]).toEqual([null, 5, 1]);
  expect((await arsenal(other)).fleets.map((own) => own.force)).toEqual([force, force]);
  await other.command('quick weapon', { name: 'lance', hit: 0 });
  expect(said(await other.command('quick fleet', { file: file('quick-fleet.yaml') }))).toMatch(/different weapon/);
});

test('a weapon that is too strong is refused, with a legal one a tap away', async () => {
  const { me, arsenal } = await seated();
  const refused = await me.command('quick weapon', { name: 'Plasma Lance', shots: 3 });
  // A shot hits on 4 faces, and the hulls fail 5, 7 and 9 of theirs.
  expect(said(refused)).toMatch(/power 0.840, limit 0.560[\s\S]*too strong/);
  expect((await arsenal()).weapons).toEqual([]);
  await me.press(refused, 'Take the legal version');
  expect((await arsenal()).weapons).toMatchObject([{ weapon: { id: 'plasma-lance' }, status: 'legal' }]);
  expect(said(await me.command('quick weapon', { name: 'Drop Pods', shots: 1 }))).toMatch(/stock weapon/);
  expect(said(await me.command('quick weapon', { name: '<@1>', shots: 1 }))).toMatch(/letters, digits/);
});

test('a request waits for a GM over a restart, and approval lapses when stats change', async () => {
  const { table, me, gm, type, arsenal, usable, lastDm } = await seated();
  await me.press(await me.command('quick weapon', { name: 'doom', shots: 4 }), 'Ask a GM');
  await type('cruiser, doom');
  expect(await usable()).not.toContain('Mine');
  await table.restart();

  const review = async () => gm.choose(await gm.command('quick weapon'), /Waiting/, 'doom');
  const early = await review();
  expect((await me.command('quick weapon')).selects).toHaveLength(1);
  await me.forge(early.buttons[0].custom_id);
  expect(said(me.privateMessages().at(-1))).toMatch(/Only a GM/);
  await me.command('quick commander', { ranged: 6, close: 4 });
  await gm.press(early, 'Approve');
  expect((await arsenal()).weapons[0].status).toBe('waiting');

  await gm.press(await review(), 'Approve');
  expect(lastDm()).toMatch(/approved \*\*doom/);
  expect((await usableForces(table.caller(me)))[0]).toMatchObject({
    name: 'Mine',
    force: { commander: { ranged: 6 }, invented: [{ id: 'doom', shots: 4 }] },
  });
  expect(said(await me.command('quick commander', { ranged: 7, close: 3 }))).toMatch(
    /too strong: \*\*doom[\s\S]*Mine\*\* cannot fight/,
  );
  expect(await usable()).not.toContain('Mine');

  const waiting = await me.press(await me.command('quick weapon', { name: 'doom' }), 'Ask a GM');
  await gm.press(await review(), 'Refuse');
  expect(lastDm()).toMatch(/refused/);
  expect((await gm.command('quick weapon')).selects).toEqual([]);
  await me.press(waiting, 'Delete');
  expect(said(me.privateMessages().at(-1))).toMatch(/carried in "Mine"/);
});

test('fleets and weapons are bounded, and go when their owner deletes their data', async () => {
  const one = { user: 1, server: 9 };
  const { me, type, arsenal } = await seated({ limits: { quickFleets: one, weapons: one } });
  await type('cruiser');
  expect(said(await type('cruiser'))).toMatch(/limit of 1 quick fleet/);
  await me.command('quick weapon', { name: 'a', shots: 1 });
  expect(said(await me.command('quick weapon', { name: 'a', shots: 2 }))).toMatch(/legal/);
  expect(said(await me.command('quick weapon', { name: 'b', shots: 1 }))).toMatch(/limit of 1 invented weapon/);
  await me.command('quick commander', { ranged: 3 });
  await me.press(await me.command('settings delete'), /Delete/);
  expect(await arsenal()).toMatchObject({ commander: { ranged: 5 }, weapons: [], fleets: [] });
});

test('odds are those of the real rules, and a long run shows its progress', async () => {
  let time = Date.now();
  const now = () => {
    time += 250;
    return new Date(time);
  };
  const { me } = await seated({ service: { now } });
  const first = await me.command('quick odds', { fleet: 'Iron Wall', against: 'wolf pack', battles: 300 });
  expect(said(first)).toMatch(/Played \d+ of 300/);
  const forces = ['Iron Wall', 'Wolf Pack'].map((name) => readyForces().find((each) => each.name === name).force);
  const { wins } = tally(forces, 300, seededDice(first.interactionId));
  await expect.poll(() => said(me.reread(first))).toContain(`**${(wins[0] / 3).toFixed(1)}%** Iron Wall wins`);
});

test('a run of odds gives way to other work, is one a user, and stops when its time is up', async () => {
  let time = 0;
  const { table, me } = await seated();
  const caller = () => ({ ...table.caller(me), service: { ...table.service, now: () => new Date(time) } });
  const [{ force }] = readyForces();
  const play = (battles) => playOdds(caller(), [force, force], battles, async () => {});
  const long = play(100_000);
  await expect(play(100)).rejects.toThrow(/still being worked out/);
  expect(said(await me.command('quick commander'))).toMatch(/tactics/);
  time = 30_000;
  expect(playedIn(await long)).toBeLessThan(100_000);
  expect(playedIn(await play(100))).toBe(100);
});
