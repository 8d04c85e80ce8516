import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readOddsFile } from '../../../src/games/quick/content/odds-file.ts';
import { runHexfleet } from '../../support/cli.ts';
import { exactOdds } from '../../support/exact-odds.ts';

const EXAMPLE = 'examples/quick-battle.yaml';
const odds = (...args) => runHexfleet(['odds', ...args]);

test('the odds come within four standard errors of the exact ones', () => {
  const sides = [
    {
      name: 'blue',
      commander: { tactics: 8, intelligence: 9, ranged: 6, close: 7, strength: 4, survivability: 4 },
      weapons: [{ id: 'flak', shots: 3, hit: -1, strength: -2, stat: 'close' }],
      ships: [
        { hull: 'transport', weapons: ['drop-pods'] },
        { hull: 'cruiser', weapons: ['flak', 'bombardment-cannon'] },
      ],
    },
    {
      name: 'red',
      commander: { tactics: 4, intelligence: 12, ranged: 7, close: 3, strength: 6, survivability: 6 },
      ships: [
        { hull: 'transport', weapons: ['anti-ship-gun'] },
        { hull: 'transport', weapons: ['missile-barrage'] },
        { hull: 'transport', weapons: ['anti-ship-gun'] },
      ],
    },
  ];
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'odds.json'), JSON.stringify({ sides }));
  const { wins, draw, battles } = JSON.parse(odds(join(folder, 'odds.json'), '--json', '--battles', '40000').stdout);
  const exact = exactOdds(sides);
  expect(battles).toBe(40_000);
  expect(exact[0] + exact[1] + exact[2]).toBeCloseTo(1, 10);
  for (const [result, played] of [wins.blue, wins.red, draw].entries())
    expect(Math.abs(played - exact[result])).toBeLessThan(
      4 * Math.sqrt((exact[result] * (1 - exact[result])) / battles),
    );
});

test('each file starts from the seed, and a bad one makes the status 2 without stopping the rest', () => {
  const { stdout, status } = odds(EXAMPLE, 'missing.yaml', EXAMPLE, '--json', '--battles', '500');
  const [first, missing, again] = stdout.trim().split('\n');
  expect(JSON.parse(missing).error).toContain('no such file');
  expect(again).toBe(first);
  expect(status).toBe(2);
  const { wins } = JSON.parse(first);
  const reseeded = odds(EXAMPLE, '--battles', '500', '--seed', 'another').stdout;
  expect(reseeded).toMatch(/\d\d\.\d% {2}Raiders wins/);
  expect(reseeded).not.toContain(`${(100 * wins.Raiders).toFixed(1)}%`);
});

const against = (side) => `sides:\n- {name: red, ships: [{hull: cruiser}]}\n${side ? `- {${side}}` : ''}`;

test('weapons may be named as people write them', () => {
  const { forces } = readOddsFile(
    against(
      'name: blue, weapons: [{id: Lance, shots: 1, hit: +1, strength: "-2"}], ships: [{hull: Cruiser, weapons: "Drop Pods, lance"}]',
    ),
  );
  expect(forces[1]).toMatchObject({
    invented: [{ hit: 1, strength: -2 }],
    ships: [{ weapons: ['drop-pods', 'Lance'] }],
  });
});

test.each([
  ['', 'two sides'],
  ['name: Red, ships: [{hull: cruiser}]', 'already used'],
  ['name: blue, ships: []', '1 to 100 ships'],
  [
    'name: blue, commander: {ranged: 21}, ships: [{hull: cruiser}]',
    'commander.ranged: Give a whole number from 0 to 20',
  ],
  ['name: blue, ships: [{hull: transport, weapons: [drop-pods, drop-pods]}]', 'has 1 mount'],
  ['name: blue, ships: [{hull: transport, weapons: [drop-pod]}]', 'Did you mean drop-pods?'],
  ['name: blue, weapons: [{id: drop-pods, shots: 1}], ships: [{hull: cruiser}]', 'stock weapon'],
  ['name: blue, weapons: [{id: a, shots: 1}, {id: A, shots: 2}], ships: [{hull: cruiser}]', 'already used'],
  ['name: blue, weapons: [{id: a, shots: 5}], ships: [{hull: cruiser}]', 'from 1 to 4'],
])('a side of {%s} is refused with "%s"', (side, cause) => {
  expect(readOddsFile(against(side)).message).toContain(cause);
});
