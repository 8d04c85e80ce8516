import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runHexfleet } from '../../support/cli.ts';
import { scratchFolder } from '../../support/database.ts';

const FILES = ['examples/fleet.yaml', 'examples/fleet.csv'];
const simulate = (...args) => runHexfleet(['simulate', ...args]);

test('--json prints one line, with every pair of navies and a count of each action', () => {
  const { stdout, stderr, status } = simulate('--battles', '2', '--seed', 'test', '--json');
  expect([status, stderr, stdout.trim().split('\n').length]).toEqual([0, '', 1]);
  const { pairs, actions, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({});
  expect(new Set(pairs.map(({ a, b }) => [a, b].sort().join())).size).toBe(6);
  for (const pair of pairs) {
    expect(Object.keys(pair)).toEqual(['a', 'b', 'winsA', 'winsB', 'draws']);
    expect(pair.winsA + pair.winsB + pair.draws).toBe(2);
  }
  for (const kind of ['move', 'fire', 'solution', 'launch', 'board', 'special'])
    expect(actions[kind]).toBeGreaterThan(0);
});

test('the seed decides the battles', () => {
  const withSeed = (seed: string) => simulate(...FILES, '--battles', '2', '--seed', seed, '--json').stdout;
  const first = withSeed('one');
  expect(withSeed('one')).toBe(first);
  expect(withSeed('two')).not.toBe(first);
});

test('two fleet files play each other, with progress and then tables', () => {
  const { stdout, stderr, status } = simulate(...FILES, '--battles', '2');
  expect(stderr).toContain('2 of 2 battles');
  expect(stdout).toMatch(/1: .* v 2: .*%[\s\S]*torpedoes[\s\S]*Mean length: \d/);
  expect(status).toBe(0);
});

test('a scenario may be a file', () => {
  const played = (scenario: string) => simulate(...FILES, '--battles', '1', '--scenario', scenario, '--json').stdout;
  const fromFile = played('content/second/scenarios/duel.yaml');
  expect(JSON.parse(fromFile).pairs).toHaveLength(1);
  expect(fromFile).toBe(played('duel'));
});

test('fleets that never come in range still have their rows', () => {
  const file = join(scratchFolder(), 'far.yaml');
  const duel = readFileSync('content/second/scenarios/duel.yaml', 'utf8');
  writeFileSync(file, duel.replace('29x21', '99x21').replace('"2506"', '"9506"').replace('turns: 4', 'turns: 1'));
  const { stdout } = simulate(...FILES, '--battles', '1', '--scenario', file);
  expect(stdout.split('each means:')[1].match(/^[12]: .*( +0\.0%){5}$/gm)).toHaveLength(2);
});

test.each([
  [['--scenario', 'examples/navy.yaml'], /This is a navy/],
  [['--scenario', 'content/second/scenarios/four-way.yaml'], /a scenario for two/],
  [[FILES[0]], /two fleet files/],
  [[FILES[0], 'missing.yaml'], /missing\.yaml.*no such file/],
  [['--scenario', 'standrad'], /Did you mean standard\?/],
  [['--scenario', 'four-way'], /a scenario for two/],
  [['campaign', '--battles', '5'], /takes --wars/],
  [['campaign', '--players', '7', '--system', 'corvane'], /homes for 6 players/],
])('%j is refused with its cause', (args, cause) => {
  const { stdout, status } = simulate(...args, '--json');
  expect(JSON.parse(stdout).error).toMatch(cause);
  expect(status).toBe(2);
});

test('a number of battles that makes no sense is refused', () => {
  const { stderr, status } = simulate('--battles', '0');
  expect(stderr).toContain('Give a whole number from 1 to');
  expect(status).not.toBe(0);
});

test('a campaign prints one line of totals, which its seed decides', () => {
  const withSeed = (seed: string) => JSON.parse(simulate('campaign', '--wars', '1', '--seed', seed, '--json').stdout);
  const totals = withSeed('one');
  expect(Object.keys(totals)).toEqual(['wars', 'finished', 'hexBattles', 'quickBattles', 'refits', 'wins']);
  expect(totals).toMatchObject({ wars: 1, finished: 1 });
  expect(Object.keys(totals.wins)).toEqual(['korrath', 'lattice', 'league', 'veyari']);
  expect(Math.min(totals.hexBattles, totals.quickBattles, totals.refits)).toBeGreaterThan(0);
  expect(withSeed('one')).toEqual(totals);
  expect(withSeed('two')).not.toEqual(totals);
});

test("a campaign can be fought in a GM's own system", () => {
  const { stdout } = simulate('campaign', '--wars', '1', '--system', 'examples/system.yaml');
  expect(stdout).toMatch(/from hearth[\s\S]*1 of 1 wars finished/);
});
