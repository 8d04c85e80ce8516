import { expect, test } from 'vitest';
import { waypoints } from '../../../src/engine/gm/rollback.ts';
import { readLog } from '../../../src/engine/log/history.ts';
import { exportGame } from '../../../src/engine/records/export.ts';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { BATTLE } from '../../../src/games/hex/play/kind.ts';
import { orderSheet } from '../../../src/games/hex/play/order-sheet.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { hasSheet } from '../../../src/games/hex/rules/ships/ship.ts';
import { quickBattle } from '../../../src/games/quick/rules/rules.ts';
import { secretDice } from '../../../src/lib/dice/secret.ts';
import { DAY, HOUR, openTimedTable } from '../../support/clock.ts';
import { said } from '../../support/hexfleet.ts';
import { messages, waitForPost, waitForThread } from '../../support/table.ts';

async function refereed(options = () => ({}), faults = false) {
  const table = await openTimedTable({ faults });
  const battle = await table.battle(options(table.players));
  const [, , third, fourth, gm] = table.players.map((each) => each.in(battle.threadId));
  const row = () => table.db.game.findUnique({ where: { id: battle.id }, include: { seats: true } });
  return {
    table,
    ...battle,
    third,
    fourth,
    gm,
    row,
    state: async () => JSON.parse((await row()).state).value,
    thread: async () => {
      await table.delivered();
      return messages(table.sandbox, battle.threadId).map(said).join('\n');
    },
  };
}
const confirmed = async (who, name, options) => who.press(await who.command(name, options), 'Confirm');
async function verified(table, rules) {
  const { data } = await exportGame(table.caller(table.players[0]), 1, Infinity);
  return verify(rules, parseRecord(data.toString()));
}
const hullOf = (state, id) => state.ships.find((ship) => ship.id === id).hull;
const giveRole = ({ sandbox: { world, serverId } }, who, held = true) => {
  const [role] = world.servers.get(serverId).roles;
  world.put('seats', { ...world.seats.get(who.id), roleIds: held ? [role.id] : [] });
  return role.id;
};

test('setup needs Manage Server, its role makes a GM, and new games take its defaults', async () => {
  const table = await openTimedTable();
  const [blue, , third, , gm] = table.players;
  const role = giveRole(table, third);
  expect(said(await third.command('gm dashboard'))).toContain('Only a GM');
  await gm.command('gm setup', { role, deadline: '2d', late: 'gm' });
  expect(said(await gm.command('gm setup', { fog: false }))).toMatch(
    /<@&\d+>.*2 days.*waits for the GM.*Fog:\*\* off/s,
  );
  expect(said(await third.command('gm setup', { reset: true }))).toContain('Manage Server');

  await blue.command('battle new');
  const opened = await waitForPost(table.sandbox, table.sandbox.channelId, /Game 1/);
  expect(said(opened)).toMatch(/fog off.*2 days; then the game waits for the GM/s);
  expect(said(await third.command('gm dashboard'))).toContain('Game 1');
  await blue.command('battle new', { deadline: '1h', fog: true, 'no-gm': true });
  const own = await waitForPost(table.sandbox, table.sandbox.channelId, /Game 2/);
  expect(said(own)).toMatch(/fog on.*1 hour; then the captain steps in.*no GM/s);
});

test('a GM keeps time: dashboard, extend, pause, resume, resolve and replace', async () => {
  const { table, gm, blue, red, third, row, state, thread } = await refereed(() => ({ late: 'gm' }), true);
  await red.command('commit', { rest: true });
  await table.pass(DAY + 3 * HOUR);
  expect(said(await gm.command('gm dashboard'))).toMatch(/Blue\*\* <@\d+> is 3 hours late/);
  expect(said(await gm.command('gm extend', { by: '4h', reason: 'Exams' }))).toContain('added 4 hours');
  expect((await row()).seats[0].dueAt).toBe(table.now() + 4 * HOUR);
  await gm.command('gm pause');
  expect(said(await blue.command('commit', { rest: true }))).toContain('The GM has paused');
  await gm.command('gm resume');
  expect((await row()).seats[0].dueAt).toBe(table.now() + DAY);

  await gm.press(await gm.command('gm resolve'), 'Cancel');
  const asked = await gm.command('gm resolve');
  expect((await state()).step).toBe(1);
  await table.outage(1);
  await gm.press(asked, 'Confirm');
  expect(said(await gm.press(asked, 'Confirm'))).toContain('nothing of that kind');
  expect((await state()).step).toBe(2);

  expect(said(await gm.command('gm replace', { side: '0', player: red.id }))).toContain('another seat');
  await confirmed(gm, 'gm replace', { side: '0', player: third.id });
  await confirmed(gm, 'gm replace', { side: '1' });
  expect((await row()).seats).toMatchObject([{ userId: third.id }, { userId: null, captain: 'veteran' }]);
  expect(await thread()).toMatch(
    /deadline \(Exams\).*GM paused.*GM resumed.*GM resolved.*another player.*the captain/s,
  );

  table.sandbox.world.update('channels', table.sandbox.channelId, {
    denied: ['SendMessages', 'SendMessagesInThreads'],
  });
  await gm.command('gm narrate', { text: 'Hello?' });
  await expect.poll(async () => (await row()).parked, { timeout: 10_000 }).not.toBeNull();
  expect(said(await gm.command('gm dashboard'))).toMatch(/1 post not delivered: .*Send Messages/);
});

test('a GM rules: edit, spawn, remove, narrate, roll, view and end', async () => {
  const { table, id, gm, blue, red, row, state, thread } = await refereed();
  expect(said(await gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '9999' }))).toContain('⚠️');
  await gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '3', secret: true, reason: 'Sabotage' });
  expect(hullOf(await state(), 'B1')).toBe(3);
  const [design] = await gm.complete('gm spawn', { side: 'none' }, 'design');
  expect(said(await gm.command('gm spawn', { side: 'none', design: design.value, at: '1515 N' }))).toContain('⚖️');
  const neutral = (await state()).ships.at(-1);
  expect(neutral.seat).toBe(2);
  for (const each of [blue, red]) await each.command('commit', { rest: true });
  expect((await state()).step).toBe(2);
  await confirmed(gm, 'gm remove', { ship: neutral.id });
  expect((await state()).ships.filter(({ seat, status }) => seat === 2 && status === 'active')).toEqual([]);

  await gm.command('gm narrate', { text: 'A comet passes @everyone' });
  expect(said(await gm.command('gm roll', { dice: '99d1' }))).toContain('2d6');
  const { entries, secret } = await row();
  const roll = secretDice(secret).stream(['gm', entries]);
  await gm.command('gm roll', { dice: '2 D20' });
  expect((await gm.command('gm view')).files[0].name).toBe('map.png');
  expect(said(await gm.command('gm replace', { side: '0', player: gm.id }))).toContain('seen the secrets');
  expect(said(await gm.command('game substitute'))).toContain('seen the secrets');
  expect(said(await blue.command('away lend', { days: 1, to: gm.id }))).toContain('seen the secrets');
  const told = await thread();
  expect(told).toMatch(new RegExp(`A comet passes.*rolled 2d20: ${roll(20)} \\+ ${roll(20)}.*no fog`, 's'));
  expect(told).not.toContain('Sabotage');

  await confirmed(gm, 'gm end', { winner: '1' });
  expect((await row()).status).toBe('over');
  expect(await thread()).toContain('🏁');
  expect(said(await gm.command('gm rollback', { to: 'Turn 1, phase 1' }))).toContain('is over');
  const log = await readLog(table.db, hexBattle, id);
  expect(log.find(({ act }) => act?.secret).act.reason).toBe('Sabotage');
  expect(await thread()).toContain('Sabotage');
  expect((await verified(table, hexBattle)).difference).toBeNull();
});

const ACTS = {
  pause: {},
  resume: {},
  extend: { by: '1h' },
  resolve: {},
  replace: { side: '1' },
  end: { winner: '0' },
  edit: { ship: 'B1', stat: 'hull', value: '1' },
  spawn: { side: '0', design: 'any' },
  remove: { ship: 'B1' },
  narrate: { text: 'Boo' },
  roll: { dice: 'd6' },
  view: {},
  rollback: { to: 'Turn 1, phase 1' },
};

test("every act is refused for a player, for another server's GM, and through a forged control", async () => {
  const { table, id, gm, blue, third, row } = await refereed();
  const { entries } = await row();
  const stranger = table.elsewhere(gm);
  for (const [name, options] of Object.entries(ACTS)) {
    expect(said(await blue.command(`gm ${name}`, options))).toContain('Only a GM');
    expect(said(await stranger.command(`gm ${name}`, { ...options, game: String(id) }))).toContain('no such game');
  }
  expect(await blue.complete('gm edit', { ship: 'B1' }, 'stat')).toEqual([]);
  expect(said(await stranger.command('gm dashboard'))).toContain('0 games');
  expect(said(await blue.command('game rollback', ACTS.rollback))).toContain('has a GM');
  for (const name of ['resolve', 'replace', 'end', 'remove', 'rollback']) {
    const [{ custom_id: control }] = (await gm.command(`gm ${name}`, ACTS[name])).buttons;
    expect(said(await blue.forge(control))).toContain('nothing of that kind');
    expect(said(await stranger.forge(control))).toContain('no such game');
  }
  expect(said(await blue.forge(`gm-confirm:${id}::x:yes`))).toContain('nothing of that kind');

  await gm.command('gm setup', { role: giveRole(table, third) });
  const asked = await third.command('gm resolve');
  giveRole(table, third, false);
  expect(said(await third.press(asked, 'Confirm'))).toContain('Only a GM');
  expect((await row()).entries).toBe(entries);
});

test('a GM who plays sees no secret, and needs consent', async () => {
  const { table, id, gm, blue, red, third, post, state } = await refereed(([first]) => ({ gm: first.id }));
  await gm.command('gm setup', { role: giveRole(table, third) });
  expect(said(await third.command('gm pause'))).toContain('the one that it named');
  expect(said(await blue.command('gm view'))).toContain('cannot see its secrets');
  expect(said(await blue.command('gm roll', { dice: 'd6', secret: true }))).toContain('cannot act in secret');
  const hull = hullOf(await state(), 'B1');
  for (const { id: ship } of (await state()).ships.filter(({ seat }) => seat === 0))
    expect(said(await gm.command('gm edit', { ship, stat: 'sensors', value: '2' }))).toContain('⚖️');
  expect(hullOf(await table.viewOf(blue, id), 'B1')).toBeUndefined();
  const offered = async (who) => JSON.stringify(await who.complete('gm edit', { ship: 'B1' }, 'stat', 'hull'));
  expect(await offered(blue)).not.toContain(String(hull));
  expect(await offered(gm)).toContain(String(hull));

  expect(said(await blue.command('gm edit', { ...ACTS.edit, value: '9999' }))).toContain('once');
  const impossible = await post(/asks to set the hull of B1 to 9999/);
  expect(said(await red.press(impossible, 'Agree'))).toContain('The cause is not given');
  await blue.command('gm edit', ACTS.edit);
  const request = await post(/asks to set the hull of B1 to 1/);
  await blue.press(request, 'Agree');
  expect(hullOf(await state(), 'B1')).toBe(hull);
  await red.press(request, 'Agree');
  expect(hullOf(await state(), 'B1')).toBe(1);

  await red.command('away lend', { days: 1 });
  expect(said(await blue.command('gm edit', { ...ACTS.edit, value: '2' }))).toMatch(/once .*Red.* agrees/);
  await blue.command('away lend', { days: 1, to: third.id });
  expect(said(await blue.command('gm view'))).toContain('cannot see its secrets');
});

test('with no GM, the players roll back by all agreeing: drafts go, and standing orders stay', async () => {
  const { table, id, gm, blue, red, post, state, row } = await refereed(() => ({ 'no-gm': true }));
  const before = await state();
  expect(said(await gm.command('gm pause'))).toContain('has no GM');
  const panel = await blue.command('order move', { ship: 'A1', path: 'L' });
  const ship = await blue.press(panel, 'A2');
  await blue.choose(await blue.press(ship, 'Standing'), /^Standing order/, 'Hold position');
  for (const each of [blue, red]) await each.command('commit', { rest: true });
  await table.pass(HOUR);
  const strict = { ...BATTLE, barsRollback: ({ type }) => (type === 'resolving' ? 'Barred.' : null) };
  expect((await waypoints(table.db, strict, id)).map(({ barred }) => barred)).toEqual(['Barred.', 'Barred.', null]);
  const preview = await blue.command('game rollback', { to: 'turn 1 phase 1' });
  expect(said(preview)).toContain('undoes**\n- Turn 1, phase 1\n');
  await blue.press(preview, 'Confirm');
  expect((await state()).step).toBe(2);
  await red.press(await post(/asks to roll back/), 'Agree');
  expect(await state()).toEqual(before);
  await post(/The players rolled the game back to Turn 1, phase 1, with the same dice/);
  const restored = await post(/## Back to Turn 1, phase 1/);
  expect(restored.files).toHaveLength(1);
  expect(said(restored)).toMatch(/Waiting for .*Blue.*Red/);
  const { plan } = await orderSheet(table.caller(blue), { id });
  expect([plan.drafts, Object.keys(plan.standing)]).toEqual([[], ['A2']]);
  expect((await row()).seats.map(({ dueAt }) => dueAt - table.now())).toEqual([DAY, DAY]);
});

test('a rollback keeps the dice, unless the GM asks for fresh ones', async () => {
  const table = await openTimedTable();
  const [blue, red, , , master] = table.players;
  await blue.command('quick challenge', { opponent: red.id });
  const thread = await waitForThread(table.sandbox);
  await red.press(await waitForPost(table.sandbox, table.sandbox.channelId, /challenges/), 'Accept: play by hand');
  const gm = master.in(thread.id);
  const [{ value: to }] = await gm.complete('gm rollback', {}, 'to');
  const rolled = async () => {
    const from = await table.db.entry.count();
    await confirmed(gm, 'gm resolve');
    return (await readLog(table.db, quickBattle, 1))
      .slice(from)
      .flatMap(({ dice }) => dice.flatMap((run) => run.rolls));
  };
  const first = await rolled();
  expect(first.length).toBeGreaterThan(2);
  await confirmed(gm, 'gm rollback', { to });
  expect((await waitForPost(table.sandbox, thread.id, /## Back to Round 1/)).files).toHaveLength(1);
  expect(await rolled()).toEqual(first);
  await confirmed(gm, 'gm rollback', { to, dice: 'fresh' });
  await waitForPost(table.sandbox, thread.id, /with fresh dice/);
  const fresh = await rolled();
  expect(fresh).not.toEqual(first);
  await confirmed(gm, 'gm rollback', { to });
  expect(await rolled()).toEqual(fresh);
  await confirmed(gm, 'gm end', { winner: 'none' });
  expect((await verified(table, quickBattle)).difference).toBeNull();
});

test('a ruling tells an owner why their order lapsed, and its post opens the map', async () => {
  const { blue, red, gm, post } = await refereed();
  const call = await post(/Turn 1/);
  await blue.command('order move', { ship: 'A1', path: 'F1' });
  await blue.command('commit', { rest: true });
  const edited = await gm.command('gm edit', { ship: 'A1', stat: 'move', value: '0' });
  expect(said(edited)).toMatch(/announced.*as: The GM changed A1's sheet/);
  await red.command('commit', { rest: true });
  await post(/Lapsed orders.*A1/);
  expect(said(await blue.press(call, 'Orders'))).toMatch(/"A1 move F1?" lapsed\. .*move/);
  expect(said(await red.press(call, 'Orders'))).not.toContain('lapsed');

  await gm.command('gm spawn', { side: 'none', design: 'jackal' });
  expect(said(await red.press(await post(/added N1/), 'Map'))).toContain('Turn 1, phase 2');
  expect(said(await red.command('battle status'))).toMatch(/⚙️ \*\*Neutral\*\*\n⚙️ \*\*N1/);
});

test('the closing post gives the verdict once, and says which secret rulings were rolled back', async () => {
  const { gm, post } = await refereed();
  await gm.command('gm edit', { ship: 'A1', stat: 'hull', value: '3', secret: true });
  await confirmed(gm, 'gm rollback', { to: 'Turn 1, phase 1' });
  await gm.command('gm edit', { ship: 'B1', stat: 'hull', value: '4', secret: true });
  await gm.command('gm narrate', { text: 'Who goes there?', secret: true });
  await confirmed(gm, 'gm end', { winner: '0' });
  const closing = said(await post(/Now it can be told/));
  expect(closing.match(/Blue wins/g)).toHaveLength(1);
  expect(closing).toMatch(/to 3\. This was rolled back\.\n.*to 4\.\n.*goes there\?$/m);
});

test('a GM who plays is refused at once what their own view rules out, and learns nothing of a hidden sheet', async () => {
  const { table, id, blue, gm, row } = await refereed((players) => ({ gm: players[0].id, fog: true }));
  for (const ship of (await table.viewOf(blue, id)).ships.filter(({ seat }) => seat === 0))
    await gm.command('gm edit', { ship: ship.id, stat: 'sensors', value: '1' });
  const hidden = (await table.viewOf(blue, id)).ships.find((ship) => !hasSheet(ship)).id;
  const edit = async (ship, value) => said(await blue.command('gm edit', { ship, stat: 'hull', value }));
  expect(await edit('A1', '999')).toContain('would be 999, above its max-hull');
  for (const ship of ['A1', hidden]) expect(await edit(ship, '+0')).toContain('changes nothing');
  expect((await row()).motion).toBeNull();
  expect(await edit(hidden, '999')).toBe(await edit(hidden, '1'));
  expect((await row()).motion).not.toBeNull();
});
