// The games that each release recorded: they replay entry for entry, and those in its database play on.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { verifyFile } from '../../src/hosts/cli/files/verify.ts';
import { exported } from '../engine/records/games.ts';
import { scratchFolder } from '../support/database.ts';
import { openTable, said } from '../support/hexfleet.ts';
import { AS_SHIPPED, accepted, atGame, chooseInQuick, isRefusal, pressAgain, ROOMY } from '../support/release.ts';
import { messages } from '../support/table.ts';
import { RELEASES, recordedBy } from './recorded.ts';

const HEX_ORDERS = 'hold move fire solution wings board recrew repair evade overload mark flank withdraw transfer';
const WAR_ORDERS = 'move split merge build repair resupply refit appoint rename give ally doctrine';
const DEEDS = 'pause resume extend resolve replace ruling narrate roll view rollback';

const expectAll = (found, wanted) => expect(wanted.split(' ').filter((each) => !found.includes(each))).toEqual([]);
const inputsOf = ({ log }) => log.flatMap(({ input }) => input ?? []);

/** As `hexfleet verify --json` has it, with every input replayed. */
async function expectVerified(name, text) {
  const file = join(scratchFolder(), `${name}.json`);
  writeFileSync(file, text);
  const printed = [];
  const log = vi.spyOn(console, 'log').mockImplementation((line) => printed.push(line));
  await verifyFile(file, { json: true }).finally(() => {
    log.mockRestore();
    process.exitCode = undefined;
  });
  expect(JSON.parse(printed.join('')), name).toMatchObject({
    status: 'verified',
    difference: null,
    notReplayed: [],
    replayed: inputsOf(JSON.parse(text)).length,
  });
}

/** The clock stands where the release stopped, and until it moves no waiting post is due. */
async function reopen({ madeAt, threads, database }, given = {}) {
  const clock = { time: Date.parse(madeAt) };
  const service = { now: () => new Date(clock.time), ...given };
  const table = await openTable({ databaseUrl: await database(), limits: ROOMY, service, faults: true });
  // The threads are put back, but not the messages in them.
  onTestFinished(() => {
    const refusals = table.sandbox.refusals.filter(({ message }) => message !== 'Unknown Message');
    expect([...table.logged, ...refusals]).toEqual([]);
  });
  for (const thread of threads) table.sandbox.world.put('channels', thread);
  return { ...table, clock };
}

async function expectAnswers(table, controls) {
  const failed = [];
  for (const control of controls) {
    const reply = await pressAgain(table, control);
    if (control.refused ? /no longer works/.test(reply.text) : isRefusal(reply))
      failed.push(`${control.customId}: ${reply.text}`);
  }
  expect(failed).toEqual([]);
}

describe.each(RELEASES)('the games of release %s', (release) => {
  const recorded = recordedBy(release);
  const { games, controls, records } = recorded;

  test.each(Object.keys(records))('%s replays, with no entry skipped', (name) => expectVerified(name, records[name]));

  test('a record with one entry that cannot be replayed does not pass', async () => {
    const record = JSON.parse(records.quick);
    record.log.at(-1).rulesVersion = 99;
    await expect(expectVerified('skipped', JSON.stringify(record))).rejects.toMatchObject({
      actual: { notReplayed: [record.log.length - 1] },
    });
  });

  test('between them they use every pace, order and ruling', () => {
    const all = Object.values(records).map((text) => JSON.parse(text));
    const [hex, quick, wars] = ['battle', 'quick', 'campaign'].map((kind) => all.filter((each) => each.kind === kind));
    const inputs = (some) => some.flatMap(inputsOf);
    const types = (some) => some.map(({ type }) => type);
    const orders = (some) => inputs(some).flatMap(({ orders = [] }) => orders.map(({ kind }) => kind));
    const rulings = (some) => types(inputs(some).flatMap(({ ruling }) => ruling ?? []));
    const events = (some) => some.flatMap(({ log }) => log.flatMap(({ events = [] }) => events));
    const deeds = (some) => some.flatMap(({ log }) => log.flatMap(({ act }) => act?.deed ?? []));

    expectAll(
      hex.map(({ log }) => log[0].state.mode),
      'planned sealed round-robin',
    );
    expect(
      hex.some(({ log: [{ state }] }) => new Set(state.sides.map(({ team }) => team)).size < state.sides.length),
    ).toBe(true);
    expectAll(orders(hex), HEX_ORDERS);
    const effects = events(hex).map(({ type, done, order, means, hits, status, hands }) => {
      if (type === 'acted') return done && order.kind;
      if (type === 'attack') return hits > 0 && means;
      return type === 'crew-moved' ? hands > 0 && type : (status ?? type);
    });
    expectAll(effects, 'moved docked weapon wing boarding guarding recovered crew-moved withdrawn destroyed lapsed');
    expectAll(effects, 'solution repair evade overload mark flank');
    expectAll(types(inputs(hex)), 'deploy commit retract concede');
    expectAll(types(deeds(hex)), DEEDS);
    expectAll(types(inputs(quick)), 'strike allocate pass defaults concede');
    for (const some of [hex, quick]) {
      expectAll(rulings(some), 'edit remove spawn end');
      expectAll(
        deeds(some).map(({ fresh }) => String(fresh)),
        'true false',
      );
    }
    expectAll(orders(wars), WAR_ORDERS);
    expectAll(types(events(wars)), 'built repaired resupplied refitted appointed gave allied fought');
    expectAll(rulings(wars), 'edit remove spawn move grant cede event revive conduct');
    expectAll(types(inputs(wars)), 'retract concede result end release');
  });

  test('its database exports what the release did, and each open game plays on to a record that verifies', async () => {
    const { players } = await reopen(recorded);
    const [blue, red, third, fourth, gm] = players;
    const record = (name) => exported(blue, { game: String(games[name]) });
    for (const name of Object.keys(records)) expect((await record(name)) === records[name], name).toBe(true);

    const at = (name, who, command, options) => atGame(games[name])(who, command, options);
    const pass = (name, who) => at(name, who, 'commit', { rest: true });
    const confirm = async (name, act, options) =>
      accepted(await gm.press(await at(name, gm, `gm ${act}`, options), 'Confirm'));
    const awaitedIn = async (name) => {
      const status = said(await at(name, blue, 'quick status'));
      const [, id] = /Waiting for.*?<@(\d+)>/.exec(status) ?? expect.fail(status);
      return players.find((each) => each.id === id);
    };
    const entries = async (name) => JSON.parse(await record(name)).log.length;
    const open = Object.keys(games).filter((name) => name.startsWith('open-') && !records[name]);
    const before = {};
    for (const name of open) before[name] = await entries(name);

    await pass('open-phase', blue);
    await at('open-turn', blue, 'commit', { turn: true });
    await pass('open-live', red);
    await at('open-deploying', blue, 'battle deploy', { formation: 'line' });
    for (const name of ['open-quick', 'open-parked', 'open-war-pearl'])
      await chooseInQuick(await awaitedIn(name), games[name]);
    await confirm('open-war-crucible', 'resolve');
    await at('open-war', blue, 'commit');
    await at('open-war-held', gm, 'gm release');
    await at('open-vacant', third, 'game substitute');
    await pass('open-vacant', blue);
    await pass('open-overdue', red);
    await at('open-idle', gm, 'gm resume');
    await at('open-gm-pause', gm, 'gm resume');
    accepted(await third.command('away back'));
    await pass('open-lent', red);
    accepted(await fourth.command('away back'));
    await pass('open-lent-to-captain', red);
    await at('open-agreed-pause', gm, 'gm resume');
    for (const name of ['open-idle', 'open-away', 'open-agreed-pause', 'open-gm-pause', 'open-motion', 'open-decree'])
      await pass(name, blue);
    for (const name of open) expect(await entries(name), name).toBeGreaterThan(before[name]);

    await at('lobby-hex', red, 'battle join', { fleet: 'Night Shift' });
    await at('lobby-hex', blue, 'battle start');
    await at('lobby-war', blue, 'campaign start');

    const logs = {};
    // A war's battles come after it, and end first.
    for (const name of [...open, 'lobby-hex', 'lobby-war'].reverse()) {
      await confirm(name, 'end', { winner: 'none' });
      const text = await record(name);
      await expectVerified(name, text);
      logs[name] = inputsOf(JSON.parse(text));
    }
    const blueOrders = (name) => logs[name].flatMap(({ seat, orders = [] }) => (seat === 0 ? orders : []));
    expect(logs['open-phase'].findLast(({ seat }) => seat === 0).orders).toContainEqual({ ship: 'A2', kind: 'evade' });
    expect(
      blueOrders('open-turn')
        .filter(({ ship }) => ship === 'A2')
        .slice(0, 2),
    ).toMatchObject([{ path: 'FF' }, { path: 'R' }]);
    expect(logs['open-live'].flatMap(({ orders = [] }) => orders)).toContainEqual(
      expect.objectContaining({ ship: 'B2', path: 'FFF' }),
    );
    expect(blueOrders('open-war').slice(-3)).toMatchObject([
      { kind: 'split', ships: ['A3'], into: 'AF5' },
      { kind: 'move', force: 'AF5', to: 'cinder' },
      { kind: 'build' },
    ]);
  });

  test('its belongings, pauses and loans are as they were left, and its waiting posts are delivered', async () => {
    const { players, sandbox, clock, delivered } = await reopen(recorded);
    const [blue, red, third, fourth, gm] = players;
    const says = async (who, command, options) => said(await who.command(command, options));
    expect(await says(blue, 'content list')).toMatch(/^(?=.*belters)(?=.*station)(?=.*narrows)/is);
    expect(await says(blue, 'fleet show', { fleet: 'Old Guard' })).toContain('Fair Copy');
    expect(await says(red, 'fleet show', { fleet: 'Night Shift' })).toContain('Paydirt');
    expect(await says(blue, 'quick commander')).toContain('**7** intelligence');
    expect(await says(blue, 'quick fleet', { fleet: 'Night Watch' })).toMatch(/Lantern.*lance/s);
    expect(await says(third, 'quick weapon', { name: 'doom' })).toMatch(/approved/i);
    expect(JSON.stringify((await gm.command('quick weapon')).selects)).toContain('gloom');
    expect(await says(third, 'settings notices')).toMatch(/direct message.*Tokyo.*22:00 to 7:00/s);
    expect(await says(gm, 'gm setup')).toMatch(/<@&\d+>/);

    const at = (name, more) => ({ ...more, game: String(games[name]) });
    expect(await says(gm, 'gm replace', at('open-phase', { side: '0', player: gm.id }))).toContain('seen the secrets');
    expect(await says(blue, 'commit', at('open-gm-pause', { rest: true }))).toMatch(/GM has paused/);
    for (const name of ['open-away', 'open-agreed-pause'])
      expect(await says(blue, 'battle status', at(name))).toMatch(/paused/i);
    expect(await says(blue, 'battle status', at('open-lent'))).toContain(`<@${red.id}>`);
    expect(await says(red, 'todo')).toMatch(/2 days/);
    expect(await says(fourth, 'away back')).toMatch(
      new RegExp(`${games['open-lent']}.*${games['open-lent-to-captain']}`, 's'),
    );

    clock.time += 20_000;
    await delivered();
    const posts = [...sandbox.world.channels.keys()].flatMap((id) => messages(sandbox, id).map(said)).join('\n');
    for (const news of [
      'A comet passes',
      'missed the deadline',
      'open to a substitute',
      'The deadline has passed',
      'asks to pause',
      'has settled this battle',
    ])
      expect(posts).toContain(news);
  });

  test('the controls on its messages still answer', async () => {
    await expectAnswers(await reopen(recorded), controls);
  });
});

describe.each(RELEASES.filter((each) => each !== '0.1.0'))(
  'the second edition and the club of release %s',
  (release) => {
    const recorded = recordedBy(release, 'second-edition');
    const { games, controls, records } = recorded;

    test.each(Object.keys(records))('%s replays, with no entry skipped', (name) => expectVerified(name, records[name]));

    test('its ratings and queue stand, and each open game plays on to a record that verifies', async () => {
      const { players, db, bot } = await reopen(recorded, AS_SHIPPED);
      const [blue, , third, fourth, gm] = players;
      const at = (name, who, command, options) => atGame(games[name])(who, command, options);
      const record = (name) => exported(blue, { game: String(games[name]) });
      const end = async (id) => accepted(await gm.press(await atGame(id)(gm, 'gm end', { winner: 'none' }), 'Confirm'));
      const awaitedIn = async (name) => {
        const { userId } = await db.seat.findFirst({ where: { gameId: games[name], awaited: true } });
        return players.find(({ id }) => id === userId);
      };
      for (const name of Object.keys(records)) expect((await record(name)) === records[name], name).toBe(true);

      for (const [game, board] of Object.entries(recorded.leaderboards)) {
        const ratings = (text) => text.match(/<@\d+> \*\*\d+/g) ?? expect.fail(text);
        expect(ratings(said(await blue.command('leaderboard', { game })))).toEqual(ratings(board));
      }
      expect(said(await fourth.command('play', { pace: 'turn' }))).toContain(`is rated. You play <@${third.id}>`);

      const open = ['open-hex', 'open-quick', 'open-war', 'open-league-match-2', 'open-league'];
      const entries = (name) => db.entry.count({ where: { gameId: games[name] } });
      const before = {};
      for (const name of open) before[name] = await entries(name);
      await at('open-hex', blue, 'commit', { turn: true, rest: true });
      await chooseInQuick(await awaitedIn('open-quick'), games['open-quick']);
      for (const who of [blue, third, fourth]) await at('open-war', who, 'commit', { rest: true });
      await at('open-league-match-2', await awaitedIn('open-league-match-2'), 'battle deploy', { formation: 'line' });
      await end(games['open-league-match-2']);
      await bot().tick();
      for (const name of open) expect(await entries(name), name).toBeGreaterThan(before[name]);
      expect(said(await at('open-league', blue, 'league status'))).toMatch(/Round 2/i);

      const logs = {};
      for (const name of open) {
        if (!name.includes('match')) await end(games[name]);
        const text = await record(name);
        await expectVerified(name, text);
        logs[name] = JSON.parse(text).log;
      }
      const drafted = (name) =>
        inputsOf({ log: logs[name].slice(before[name]) }).find(({ type, seat }) => type === 'commit' && seat === 0)
          .orders;
      expect(drafted('open-hex')).toContainEqual(expect.objectContaining({ ship: 'A2', path: 'R' }));
      expect(drafted('open-war')).toMatchObject([{ kind: 'move', force: 'AF1' }]);

      for (const start of [(name) => JSON.parse(records[name]).log[0].state, (name) => logs[`open-${name}`][0].state]) {
        expect(start('hex').scenario.edition).toBe(2);
        expect(start('hex').scenario.terrain.length).toBeGreaterThan(0);
        expect(start('quick').sides).toMatchObject([{ edition: 2 }, { edition: 2 }]);
        expect(start('war')).toMatchObject({ system: { edition: 2 }, teams: 2 });
        expect(start('league').terms).toBeDefined();
      }
    });

    test('the controls on its messages still answer', async () => {
      await expectAnswers(await reopen(recorded, AS_SHIPPED), controls);
    });
  },
);
