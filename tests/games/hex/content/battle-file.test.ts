import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { readBattleFile } from '../../../../src/games/hex/content/battle-file.ts';
import { battleSchema } from '../../../../src/games/hex/rules/state.ts';
import { adjudicate } from '../../../../src/hosts/cli/files/adjudicate.ts';
import { battleJson } from '../../../../src/hosts/cli/files/battle-json.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';

const DUEL = `dice: 4
designs:
  sloop:
    size: corvette
    cost: 0
    hull: 9
    sensors: 30
    jump: true
    engines: {move: 5, turn: 2}
    weapons:
      - {id: gun, range: [0, 4, 9], accuracy: [6, 6, 6], shots: 1, arc: all, damage: {hull: 2}}
      - {id: ram, range: [0, 4, 9], accuracy: [6, 6, 6], shots: 1, arc: [F], damage: {hull: 3}, ammo: 1}
sides:
  - name: north
    ships:
      - {id: N1, design: sloop, at: "0408", facing: S}
  - name: south
    ships:
      - {id: S1, design: sloop, at: "0412", facing: N}
steps:
  - north: ["N1 fire gun S1, ram S1"]
    south: [S1 move F]
`;

function play(text) {
  const file = readBattleFile(text);
  const last = file instanceof Refusal ? file : adjudicate(file);
  return last instanceof Refusal ? last.message : JSON.parse(JSON.stringify(battleJson(last)));
}

test('a file gives the state after its last step', () => {
  const { ships, ...rest } = play(DUEL);
  expect(rest).toEqual({ turn: 1, step: 1, result: null });
  expect(ships.S1).toEqual({
    ...{
      status: 'active',
      at: '0411',
      facing: 'N',
      hull: 4,
      armor: 0,
      crew: 0,
      marines: 0,
      pilots: 0,
      move: 4,
      turn: 2,
    },
    ...{ dockedTo: null, knockedOut: [], solution: null, wings: {} },
    weapons: { gun: { ammo: null, wait: 0 }, ram: { ammo: 1, wait: 0 } },
  });
});

test('the fifth step is the end of the turn', () => {
  expect(play(DUEL + '  - {}\n'.repeat(4))).toMatchObject({ turn: 1, step: 'end', ships: { S1: { move: 5 } } });
});

test('steps after the end of the battle are not judged', () => {
  const { step, result, ships } = play(`${DUEL.replace('hull: 9', 'hull: 5')}  - nobody: [nonsense]\n`);
  expect([step, result, ships.S1]).toEqual([1, { winner: 'north' }, { status: 'destroyed' }]);
});

test('listed dice are used in order', () => {
  expect(play(DUEL.replace('dice: 4', 'dice: [10, 1]')).ships.S1.hull).toBe(6);
});

test("stock designs are there by id, unless the file's own hides one", () => {
  expect(play(DUEL.replace('S1, design: sloop', 'S1, design: Shrike')).ships.S1.weapons).toHaveProperty('laser');
  expect(play(DUEL.replaceAll('sloop', 'shrike'))).toEqual(play(DUEL));
});

test.each(['constructor', '__proto__', '007', '12', '1e3', 'true', 'Ærø-2'])('%s will do as any id or name', (id) => {
  const { ships } = play(DUEL.replace(/S1|sloop|south|gun/g, id));
  expect(Object.entries(ships).find(([key]) => key === id)[1].hull).toBe(4);
  expect(Object.keys(ships.N1.weapons)).toContain(id);
});

describe('a file as people save it gives the same battle', () => {
  test.each(
    Object.entries({
      'a BOM and CRLF': `\uFEFF${DUEL.replaceAll('\n', '\r\n')}`,
      'hexes without quotes': DUEL.replace(/"(\d+)"/g, '$1'),
      'curly quotes': DUEL.replace(/"(\d+)"/g, '“$1”'),
      'non-breaking spaces': DUEL.replaceAll(' ', '\u00a0'),
      'a code fence': `\`\`\`yaml\n${DUEL}\`\`\`\n`,
      'other letter case': DUEL.replace('size: corvette', 'Size: Corvette').replace('south: [', 'SOUTH: ['),
      'yes, a quoted number and an empty field': DUEL.replace('true', 'yes').replace(
        'hull: 9',
        'hull: "9"\n    armor:',
      ),
      'a comma in an unquoted list': DUEL.replace(/"(N1.*)"/, '$1'),
      'a colon after the ship': DUEL.replace('[S1 move F]', '\n      - S1: move F'),
      'orders as one text': DUEL.replace('[S1 move F]', '|\n      S1 move F'),
      'JSON, indented with tabs': JSON.stringify(parse(DUEL), null, '\t'),
    }),
  )('%s', (_, text) => expect(play(text)).toEqual(play(DUEL)));
});

describe('a mistake is named, with its line', () => {
  test.each([
    ['sensors: 30', 'sensor: 30', /^Line 7, designs.sloop.sensor: .*Did you mean sensors\?/],
    ['    sensors: 30\n', '', /^Line 3, designs.sloop.sensors: This is required/],
    ['hull: 9', 'hull: -1', /^Line 6, .*whole number from 1/],
    ['hull: 9', 'hull: 9\n    hull: 8', /^Line 7: "hull" is given twice/],
    ['hull: 9', 'hull: 9\n    armor: {standard: 1, ablative: 1}', /^Line 7, .*only one/],
    ['hull: 9', 'hull: 9\n    crew: {total: 2, marines: 3, minimum: 1}', /^Line 7, .*marines: .*more than the total/],
    ['id: ram', 'id: GUN', /^Line 12, designs.sloop.weapons\[2].id: "GUN" is already used/],
    ['id: ram', 'id: Hull', /^Line 12, .*its own meaning/],
    ['[0, 4, 9]', '[5, 4, 9]', /^Line 11, .*rising order/],
    ['shots: 1', 'shots: 1e9', /^Line 11, .*to 1000/],
    ['id: S1', 'id: n1', /^Line 19, .*already used/],
    ['id: S1', 'id: S 1', /^Line 19, .*one word/],
    ['"0412"', '"8112"', /^Line 19, .*off the board/],
    ['S1, design: sloop', 'S1, design: toString', /^Line 19, .*not a design/],
    ['name: south', 'name: south\n    team: north', /two teams/],
    ['dice: 4', 'dice: 0', /^Line 1, dice: .*1 to 10/],
    ['dice: 4', 'dice: [4]', /^Line 21, .*ran out after 1/],
    ['dice: 4', 'board: 100x9\ndice: 4', /^Line 1, board: .*99x99/],
    ['south: [', 'suoth: [', /^Line 22, .*Did you mean south\?/],
    ['S1 move F', 'S1 move F6', /^Line 22, .*Turn 1, phase 1.*5 move points/],
    ['S1 move F', 'S1 hold, S1 hold', /already has an order/],
    ['S1 move F', 'N1 hold', /not one of your ships/],
    [/steps:.*/s, 'steps: []', /^Line 20, steps: /],
    ['    cost', '\tcost', /^Line 5: .*tab/],
  ])('%s as %j', (right, wrong, said) => expect(play(DUEL.replace(right, wrong))).toMatch(said));
});

describe('a file past a limit is refused', () => {
  const doubling = (use) =>
    `a0: &a0 {x: 1}\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} ${use(`*a${n}`)}`).join('\n')}`;
  test.each([
    ['size', `${DUEL}#${'x'.repeat(1_000_000)}`, '1 MB'],
    ['nesting', '['.repeat(30) + ']'.repeat(30), 'nested'],
    ['nesting that would fill the stack', '['.repeat(400_000), 'nested'],
    ['aliases that multiply', doubling((alias) => `[${alias}, ${alias}]`), 'aliases expanded'],
    ['merges that multiply', doubling((alias) => `{<<: [${alias}, ${alias}]}`), 'aliases expanded'],
    ['an alias inside its own anchor', 'a: &a [*a]', 'No anchor'],
    ['a second document', `${DUEL}---\n${DUEL}`, 'Line 23: A second document'],
    ['no text', '# nothing\n', 'empty'],
    ['UTF-16', Buffer.from(DUEL, 'utf16le').toString(), 'UTF-8'],
  ])('%s', (_, text, said) => expect(play(text)).toContain(said));
});

test('whatever value stands in a field, the file is refused by line or gives a sound battle', () => {
  const example = parse(readFileSync('examples/battle.yaml', 'utf8'));
  const paths = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
      : [];
  const odd = fc.constantFrom(
    undefined,
    null,
    0,
    -1,
    1.5,
    1e9,
    '',
    'x y',
    'all',
    true,
    [],
    [null],
    [[]],
    {},
    { id: 1 },
  );
  fc.assert(
    fc.property(fc.constantFrom(...paths(example)), odd, (path, value) => {
      const changed = structuredClone(example);
      path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] = value;
      const file = readBattleFile(JSON.stringify(changed));
      const last = file instanceof Refusal ? file : adjudicate(file);
      if (last instanceof Refusal) expect(last.message).toMatch(/^Line 1, /);
      else expect(battleSchema.safeParse(last.state).success).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('the file in the manual plays', () => {
  expect(play(/```yaml\n(.*?)```/s.exec(readFileSync('docs/battle-files.md', 'utf8'))[1]).ships.B1.at).toBe('0405');
});
