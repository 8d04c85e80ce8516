import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NAVY as HEX_NAVY, SCENARIO as HEX_SCENARIO } from '../../src/games/hex/content/kinds.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import { readContent } from '../../src/hosts/cli/files/content.ts';
import { byId, byName, called, isBlank, spelling } from '../../src/lib/names.ts';
import { accepted } from '../games/hex/rules/skirmish.ts';

const NAVY = readFileSync('examples/navy.yaml', 'utf8');
const read = (source) => readContent(source);

test.each([
  ['nelson’s', "Nelson's"],
  ['NELSON´S', 'Nelson’s'],
  ['“Old”  Guard ', '"Old" Guard'],
  ['Sol–Centauri', 'sol-centauri'],
  ['Cafe\u0301', 'Caf\u00e9'],
  ['Star ⭐', 'Star\u00a0⭐\ufe0f'],
  ['drop pods', 'drop-pods'],
])('%s finds %s', (typed, name) => expect(spelling(typed, ['Other', name])).toBe(name));

test('each of several names that look alike is found, in any letter case', () => {
  const name = fc.string({ unit: fc.constantFrom(..."a'’ -–.\u200b"), minLength: 1, maxLength: 3 });
  const found = (names) => {
    for (const each of names) expect(spelling(each.toUpperCase(), names)).toBe(each);
  };
  fc.assert(fc.property(fc.uniqueArray(name.map((each) => `x${each}x`)), found), { seed: 1 });
});

test('an id comes before a name, and nothing finds a ship that has no name', () => {
  const ships = [
    { id: 'A1', name: 'a2' },
    { id: 'A2', name: null },
  ];
  expect(called('a2', ships, byId, byName)).toBe(ships[1]);
  expect(called('', ships, byId, byName)).toBeUndefined();
});

test.each(['\u200b', '\u3164', '\u2800', '\u00ad\u2060', '\ufe0f', '\u202e'])('%j is no name', (name) => {
  expect(isBlank(name)).toBe(true);
  expect(read(NAVY.replace('Belt Militia', `"${name}"`))).toMatchObject({
    message: expect.stringMatching(/^Line 3, name: .*invisible/),
  });
});

test('a name whose letters were lost in another encoding is refused', () => {
  const saved = Buffer.from(NAVY.replace('Belt Militia', 'Légion'), 'latin1').toString();
  expect(read(saved)).toMatchObject({ message: expect.stringContaining('not UTF-8') });
});

test('a design is warned of what it can never use, and no stock one is', () => {
  const aim = 'range: [1, 2, 3], accuracy: [5, 5, 5], damage: {hull: 1}';
  const navy = (crew) => `
id: test
name: Test
designs:
  Ark:
    size: cruiser
    hull: 9
    sensors: 9
    ${crew}
    engines: {move: 1, turn: 1, crew: 2}
    weapons: [{id: gun, shots: 1, arc: all, crew: 3, ${aim}}, {id: maul, shots: 1, arc: all, crew: 3, ${aim}}]
    wings: [{id: darts, kind: fighter, craft: 4, targets: all, ${aim}}]`;
  const warnings = (crew) => HEX_NAVY.warnings(accepted(read(navy(crew))).value);
  expect(warnings('crew: {total: 7, minimum: 1}')).toEqual([
    expect.stringMatching(/^Ark has no pilots/),
    expect.stringMatching(/^Ark cannot staff its maul, which takes 3 crew. It has 7/),
  ]);
  expect(warnings('crew: {total: 8, minimum: 1, pilots: 3}')).toEqual([expect.stringContaining('all 4 craft')]);
  expect(warnings('crew: {total: 8, minimum: 1, pilots: 4}')).toEqual([]);
  expect(warnings('')).toEqual([]);
  const { navies, scenarios } = stockContent();
  expect(navies.flatMap((value) => HEX_NAVY.warnings(value))).toEqual([]);
  expect(scenarios.flatMap((value) => HEX_SCENARIO.warnings(value))).toEqual([]);
});
