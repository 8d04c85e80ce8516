import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { parseRecord } from '../../../src/engine/records/format.ts';
import { verify } from '../../../src/engine/records/verify.ts';
import { hexBattle } from '../../../src/games/hex/rules/rules.ts';
import { framesOf, kindOfRecord } from '../../../src/hosts/cli/files/frames.ts';
import { readRecord } from '../../../src/hosts/cli/files/read-record.ts';
import { GAMES } from '../../../src/hosts/cli/games.ts';
import { secretHash } from '../../../src/lib/dice/secret.ts';
import { scratchFolder } from '../../support/database.ts';

const EXAMPLE = 'examples/battle-record.json';
const text = readFileSync(EXAMPLE, 'utf8');
const cli = (...args) =>
  spawnSync(process.execPath, ['dist/src/hosts/cli/main.js', 'verify', ...args], { encoding: 'utf8' });
const rolling = (log) => log.find(({ input, dice }) => input && dice.length > 0);
const deed = (log, type) => log.findLast(({ act }) => act?.deed.type === type);

function saved(data) {
  const file = join(scratchFolder(), 'record.json');
  writeFileSync(file, data);
  return file;
}

function changed(change) {
  const record = parseRecord(text);
  change(record);
  return record;
}

test('every example replays under the present rules, and each kind has one', async () => {
  const files = readdirSync('examples').filter((name) => name.endsWith('-record.json'));
  const records = await Promise.all(files.map((name) => readRecord(`examples/${name}`)));
  expect(new Set(records.map(({ kind }) => kind))).toEqual(new Set(GAMES.map(({ id }) => id)));
  for (const record of records) {
    const { rules } = kindOfRecord(record);
    expect(verify(rules, record)).toMatchObject({ difference: null, notReplayed: [] });
    expect(rules.isOver(framesOf(record).frames.at(-1).state)).toBe(true);
  }
});

test.each([
  ['a die', ({ log }) => rolling(log).dice[0].rolls[0][1]++, /^Die 1 of \[\d/],
  ['a die in an event', ({ log }) => rolling(log).events.find(({ dice }) => dice?.length).dice[0]++, /dice\[0\] is/],
  ['a missing run of dice', ({ log }) => rolling(log).dice.pop(), /^dice\[\d+\] is nothing/],
  [
    'an order',
    ({ log }) => log.find(({ input }) => input?.orders?.length).input.orders.shift(),
    /^events\[\d+\]\.order/,
  ],
  [
    'an illegal order',
    ({ log }) => (log.find(({ input }) => input?.orders?.length).input.orders[0].ship = 'Z9'),
    /refuse/,
  ],
  ['the secret', (record) => (record.secret = secretHash('other')), /record's hash/],
  ['the secret and its hash', (r) => Object.assign(r, { secret: r.hash, hash: secretHash(r.hash) }), /secret gives/],
  ['the result', ({ log }) => (log.at(-1).state.result.winner = null), /^state\.result\.winner/],
  ["a GM's roll", ({ log }) => deed(log, 'roll').act.deed.dice[0]++, /^act\.deed\.dice\[0\]/],
  ['a hidden ruling', ({ log }) => delete deed(log, 'ruling').act, /no act owns up/],
  ['a changed ruling', ({ log }) => (deed(log, 'ruling').input.ruling.value = '8'), /^state\.ships.*hull/],
  ['fresh dice told as the same', ({ log }) => (deed(log, 'rollback').act.deed.fresh = false), /dice/],
  ['a missing entry', ({ log }) => log.splice(1, 1), /Entry 1 should be here/],
  ['a missing end', ({ log }) => log.pop(), /before the game is over/],
  ['a missing opening', ({ log }) => (log[0].state = {}), /opening state/],
  ['a game that opens won', (r) => (r.log = [{ ...r.log[0], state: r.log.at(-1).state }]), /over in its opening/],
  ['an entry hidden behind an unknown version', ({ log }) => (rolling(log).rulesVersion = 99), /older rules/],
])('%s is found out', (_, change, what) => {
  expect(verify(hexBattle, changed(change)).difference.what).toMatch(what);
});

test('each entry is replayed by its own rules version, which never falls', () => {
  const { log } = parseRecord(text);
  const [old, next] = [log[0].rulesVersion, hexBattle.version + 1];
  const asked = [];
  const apply = (state, input, dice, version) => {
    asked.push(version);
    return hexBattle.apply(state, input, dice, old);
  };
  const later = { ...hexBattle, version: next, apply };
  const record = changed(({ log }) => log.slice(5).map((entry) => Object.assign(entry, { rulesVersion: next })));
  expect(verify(later, record)).toMatchObject({ difference: null, notReplayed: [], end: log.at(-1).state });
  expect(asked).toEqual(record.log.filter(({ input }) => input).map(({ rulesVersion }) => rulesVersion));
  record.log[7].rulesVersion = old;
  expect(verify(later, record).difference).toMatchObject({ entry: 7, what: expect.stringMatching(/older rules/) });
});

test('what was not replayed gets no result, and exit status 3', () => {
  const record = changed(({ log }) => {
    log.at(-1).state.result.winner = 1 - log.at(-1).state.result.winner;
    log.at(-1).rulesVersion = 99;
  });
  const file = saved(JSON.stringify({ hexfleet: 'record', format: 1, ...record }));
  const [plain, json] = [cli(file), cli(file, '--json')];
  expect([plain.status, json.status]).toEqual([3, 3]);
  expect(plain.stdout).toMatch(/PARTLY VERIFIED[\s\S]*No result is given/);
  expect(plain.stdout).not.toMatch(/Result:|wins/);
  expect(JSON.parse(json.stdout)).toMatchObject({ status: 'partly verified', result: null });
  const bare = { ...record, log: [{ ...record.log[0], rulesVersion: 99, state: undefined }] };
  expect(verify(hexBattle, bare)).toMatchObject({ notReplayed: [0], end: null });
});

test.each([
  ['unknown rules', ({ log }) => (log.at(-1).rulesVersion = 99), /does not know/],
  ['a forged last event', ({ log }) => (log.at(-1).events.at(-1).result.winner = null), /cannot be played/],
  ['another secret', (r) => Object.assign(r, { secret: r.hash, hash: secretHash(r.hash) }), /cannot be played/],
  ['no game before its end', (r) => (r.log = [{ ...r.log[0], state: r.log.at(-1).state }]), /cannot be played/],
])('a record with %s is not drawn', (_, change, why) => {
  expect(framesOf(changed(change)).message).toMatch(why);
});

test('entries of unknown rules have only their dice checked, and the replay picks up after them', () => {
  const age = ({ log }) => {
    for (const entry of log.slice(0, rolling(log).number + 1))
      Object.assign(entry, {
        rulesVersion: 0,
        input: entry.input && { old: true },
        events: entry.events.map(() => 'old'),
      });
  };
  const verdict = verify(hexBattle, changed(age));
  expect(verdict).toMatchObject({ difference: null, end: null });
  expect(verdict.notReplayed.at(-1)).toBe(rolling(parseRecord(text).log).number);
  expect(verdict.replayed).toBeGreaterThan(0);
  const record = changed(age);
  rolling(record.log).dice[0].rolls[0][1]++;
  expect(verify(hexBattle, record).difference.what).toMatch(/^Die 1/);
});

test('the command gives the result, or the place of a difference and exit status 1', () => {
  const { hash, log } = parseRecord(text);
  const good = cli(EXAMPLE, '--hash', `\`${hash.toUpperCase()}\`.`);
  expect([good.status, good.stdout]).toEqual([
    0,
    expect.stringMatching(/: VERIFIED[\s\S]*GM acts: 4[\s\S]*secretly[\s\S]*Result: \w+ wins/),
  ]);
  expect(cli(EXAMPLE, '--hash', secretHash('other')).status).toBe(1);
  const record = changed(({ log }) => rolling(log).dice[0].rolls[0][1]++);
  const bad = cli(saved(JSON.stringify({ hexfleet: 'record', format: 1, ...record })), '--json');
  expect([bad.status, JSON.parse(bad.stdout).difference.entry]).toEqual([1, rolling(log).number]);
});

test('a gzipped record is read, and other files get a reason', async () => {
  expect(await readRecord(saved(gzipSync(text)))).toEqual(parseRecord(text));
  for (const [data, why] of [
    [text.slice(0, 900), 'not whole JSON'],
    ['[]', "not a game's record"],
    [text.replace('"format": 1', '"format": 2'), 'newer release'],
    [text.replace('"number":1,', '"number":"one",'), 'damaged at log[1].number'],
    [gzipSync(text).subarray(0, 99), 'Download it again'],
  ])
    await expect(readRecord(saved(data))).rejects.toThrow(why);
});

test('the ten lines in the manual check the dice', () => {
  const script = /```js\n(.*?)```/s.exec(readFileSync('docs/dice.md', 'utf8'))[1];
  const check = (file) =>
    execFileSync(process.execPath, ['--input-type=module', '-', file], { input: script, encoding: 'utf8' }).split('\n');
  const { hash, log } = parseRecord(text);
  expect(script.split('\n').filter(Boolean).length).toBeLessThanOrEqual(10);
  expect(check(EXAMPLE).map((line) => line.split(' ')[0])).toEqual([
    hash,
    ...log.flatMap(({ dice }) => dice.map(() => 'ok')),
    '',
  ]);
  const record = changed(({ log }) => rolling(log).dice[0].rolls[0][1]++);
  expect(check(saved(JSON.stringify(record))).filter((line) => line.startsWith('WRONG'))).toHaveLength(1);
});
