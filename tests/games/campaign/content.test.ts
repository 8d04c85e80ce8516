import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { campaignStock } from '../../../src/games/campaign/content/stock.ts';
import { readContent } from '../../../src/hosts/cli/files/content.ts';

const SYSTEM = readFileSync('examples/system.yaml', 'utf8');
const NAVY = readFileSync('examples/navy.yaml', 'utf8');
const read = (source: string) => readContent(source);
const armed = (weapons: string) => read(NAVY.replace('size: frigate', `size: frigate\n    quick: ${weapons}`));

test('a star system may name its places by id or by name', () => {
  expect(read(SYSTEM.replace('[hearth, tor]', '[Hearth, high tor]'))).toMatchObject({
    kind: { id: 'system' },
    value: { homes: ['hearth', 'tor'] },
  });
});

test.each([
  ['x: 72, y: 22', 'x: 30, y: 24', /cairn would be drawn on top of ember/],
  ['sluice: [ember, cairn]', 'sluice: []', /No lanes lead from hearth to sluice/],
  ['[hearth, tor]', '[hearth, torr]', /Did you mean tor\?/],
  [/income: \d+/g, 'income: 0', /Give some places an income/],
])('a star system with %s changed to %s is refused', (from, to, cause) => {
  expect(read(SYSTEM.replace(from, to)).message).toMatch(cause);
});

test('a design names one stock quick weapon for each mount', () => {
  expect(armed('[Drop-Pods]').value.designs[0].quick).toEqual(['drop-pods']);
  expect(armed('[drop-pods, drop-pods]').message).toMatch(/as a transport\. Give it 1 weapon/);
  expect(armed('[laser]').message).toMatch(/not a stock weapon/);
});

test('every stock design has its quick weapons, and every navy names of its own', () => {
  const { navies } = campaignStock();
  expect(navies.flatMap(({ designs }) => designs).filter(({ quick }) => !quick)).toEqual([]);
  for (const { shipNames, fleets } of navies) {
    const taken = fleets.flatMap(({ ships }) => ships.map(({ name }) => name));
    expect(new Set(shipNames.filter((name) => !taken.includes(name))).size).toBe(30);
  }
});
