import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFleetFile, writeFleetFile } from '../../../../src/games/hex/content/fleet-file.ts';
import { muster, rosterOf } from '../../../../src/games/hex/content/roster.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { EXPORT_FORMATS } from '../../../../src/lib/files/fleet-file.ts';
import { Refusal } from '../../../../src/lib/refusal.ts';
import { accepted } from '../rules/skirmish.ts';

const content = stockContent();
const read = (source, name = 'fleet.txt') => accepted(readFleetFile(source, name, content));
const mistake = (source, name = 'fleet.txt') => {
  const result = readFleetFile(source, name, content);
  return result instanceof Refusal ? result.message : expect.fail('The file was accepted.');
};
const ship = (design, name = null, officer = null, refits = []) => ({ design, name, officer, refits });

const YAML = readFileSync('examples/fleet.yaml', 'utf8');
const CSV = readFileSync('examples/fleet.csv', 'utf8');
const TYPED = `name: Second Squadron
Concord "Fair Copy", admiral, gunners
Concord-G "Plain Dealing", commander, bulkheads, Tuned drives
2x Sentinel
Harrier "Small Print" + magazines
Kestrel corvette
`;
const SQUADRON = {
  name: 'Second Squadron',
  navy: 'league',
  ships: [
    ship('concord', 'Fair Copy', 'admiral', ['gunners']),
    ship('concord-g', 'Plain Dealing', 'commander', ['bulkheads', 'drives']),
    ship('sentinel'),
    ship('sentinel'),
    ship('harrier', 'Small Print', null, ['magazines']),
    ship('kestrel'),
  ],
};

describe.each([
  ['fleet.yaml', YAML],
  ['FLEET.CSV', CSV],
  ['fleet.txt', TYPED],
])('%s gives the same fleet', (name, source) => {
  test.each(
    Object.entries({
      'as it is': source,
      'with a BOM and CRLF': `\uFEFF${source.replaceAll('\n', '\r\n')}`,
      'with blank lines': source.replaceAll('\n', '\n\n'),
      'with non-breaking spaces': source.replaceAll(' ', '\u00a0'),
      'in capitals': source.replace(/sentinel|admiral|gunners|design/gi, (word) => word.toUpperCase()),
      'with curly quotes': source.replace(/"?Fair Copy"?/, '“Fair Copy”'),
      'in a code fence': `\`\`\`text\n${source}\`\`\`\n`,
    }),
  )('%s', (_, variant) => expect(read(variant, name)).toEqual(SQUADRON));
});

test.each(
  Object.entries({
    semicolons: CSV.replaceAll(',', ';'),
    tabs: CSV.replaceAll(',', '\t'),
    'a title': `My fleet,,,,,\n,,,,,\n${CSV}`,
    'a total': `${CSV}Total,,6,,,\n`,
    'a column of notes': CSV.replaceAll('\n', ',notes\n'),
    'counts with decimals or in full width': CSV.replace(',2,', ',２,').replaceAll(',1,', ',1.0,'),
  }),
)('a table may have %s', (_, variant) => expect(read(variant, 'fleet.csv')).toEqual(SQUADRON));

test.each([
  '2x Sentinel',
  '2 sentinels',
  '2×Sentinel',
  'Sentinel x2',
  '- 2 x Sentinel destroyer.',
  '1. 2x sentinel # old',
])('"%s" is two Sentinels', (line) => expect(read(line).ships).toEqual([ship('sentinel'), ship('sentinel')]));

test('a name in quotes may hold anything', () => {
  expect(read('Kestrel "Don\'t Ask, # 2 (B)"').ships).toEqual([ship('kestrel', "Don't Ask, # 2 (B)")]);
});

test.each([`Nelson's Pride`, `The Boys' Club`, `The "Big" One`, `'Twas; or not`, '12" Gun'])(
  'a name may be %s',
  (name) =>
    expect(read(`Kestrel "${name}", admiral # the "old" one`).ships).toEqual([ship('kestrel', name, 'admiral')]),
);

test.each([
  'Concord "Alpha", admiral; Harrier "Beta"',
  'Concord ‘Alpha’; admiral; 1x Harrier “Beta”;',
  'Ships:\nConcord "Alpha", admiral\nHarrier "Beta"',
  'Fleet: Mine\n**Ships:**\n- "Alpha" Concord, admiral\n- Harrier "Beta"',
  'ships: Concord "Alpha" (admiral); Harrier "Beta"',
  `ships:\n  - 'Concord "Alpha", admiral'\n  - Harrier "Beta"`,
])('%j is two ships', (list) =>
  expect(read(list).ships).toEqual([ship('concord', 'Alpha', 'admiral'), ship('harrier', 'Beta')]),
);

test("a fleet's name may hold a number sign, and be followed by a comment", () => {
  expect(read('Name: Task Force #1 # mine\nShips:\n- Kestrel').name).toBe('Task Force #1');
});

test('a name is kept composed, on one line, and without colour codes', () => {
  const { ships } = read('design,ship\nkestrel,"\u001b[32mCafe\u0301\nNoir\u001b[0m"', 'fleet.csv');
  expect(ships).toEqual([ship('kestrel', 'Caf\u00e9 Noir')]);
});

test('a design may be typed whatever its name', () => {
  const [navy] = content.navies;
  const names = ['Monitor', 'Monitor (refit)', '88 Flak', "King's Own"];
  const designs = names.map((name, id) => ({ ...navy.designs[0], id: `d${id}`, name }));
  const list = '2x Monitor (refit), commander\n88 Flak\nKing’s Own "Rex"\nMonitor';
  const { ships } = accepted(readFleetFile(list, 'fleet.txt', { ...content, navies: [{ ...navy, designs }] }));
  expect(ships.map(({ design }) => design)).toEqual(['d1', 'd1', 'd2', 'd3', 'd0']);
});

test('YAML or JSON may be pasted as a list, and may hold typed lines', () => {
  expect(read(YAML)).toEqual(SQUADRON);
  expect(read(JSON.stringify(SQUADRON))).toEqual(SQUADRON);
  const ships = TYPED.trim().split('\n').slice(1);
  expect(read(JSON.stringify({ ships }), 'Second Squadron.json')).toEqual(SQUADRON);
});

test.each([
  ['f.txt', 'Concord\n\nSentinal', /^Line 3, design: .*Did you mean sentinel\?/],
  ['f.txt', 'Concord, admirl', /^Line 1, officer: .*Did you mean admiral\?/],
  ['f.txt', 'Kestrel, plating', /^Line 1, refits: .*take 4 experience/],
  ['f.txt', '0x Kestrel', /^Line 1, count: .*from 1 to 200/],
  ['f.txt', 'navy: leage\nKestrel', /Did you mean league\?/],
  ['f.txt', 'Kestrel\nFang', /Keep to one navy/],
  ['f.txt', '', /no ships/],
  ['f.txt', 'Concord, admiral, commander', /^Line 1, officer: .*Keep the admiral or the commander/],
  ['f.txt', 'Concord; admirl', /^Line 1, officer: .*Did you mean admiral\?/],
  ['f.txt', 'Concord "Alpha", Harrier "Beta"', /^Line 1: "Alpha" and "Beta" are two names/],
  ['f.txt', 'Concord "Alpha, admiral; Harrier "Beta"', /^Line 1: The quote .* never closed/],
  ['f.txt', 'Concord, Harrier', /"Harrier" is a design. Give each ship its own line/],
  ['f.txt', 'Ships:\nConcord\nSentinal', /^Line 3, design: .*Did you mean sentinel\?/],
  ['f.txt', '2x Sentinel x3', /^Line 1, design: "Sentinel x3"/],
  ['f.txt', '#1 Concord\nKestrel', /^Line 1: .*numbered ship or a comment/],
  ['f.txt', 'Concord\nName: Alpha\nKestrel\nName: Beta', /^Line 4: The fleet's name is already "Alpha"/],
  ['f.txt', 'Kestrel "\u200b\u3164"', /^Line 1, name: .*can be seen/],
  ['f.txt', 'name: \u2800\nKestrel', /only invisible characters/],
  ['f.yaml', 'ships:\n  - Concord "Alpha"; Harrier "Beta"', /^Line 2, ships\[1\]: .*two names/],
  ['f.yaml', 'name: Task Force #1\nships: [Kestrel]', /^Line 1: The # in this name starts a comment/],
  ['f.csv', 'design,officer\nconcord,admiral + commander', /^Line 2, officer: A ship carries one officer/],
  ['f.csv', 'design,Number\nkestrel,3', /^Line 1: The column "Number" holds "3". Head it count/],
  ['f.csv', 'design,Rank\nkestrel,\nconcord,Admiral', /^Line 1: The column "Rank" holds "Admiral"/],
  ['f.csv', 'design,count,qty\nkestrel,1,3', /^Line 2, count: This is both "1" and "3"/],
  ['f.yaml', YAML.replace('drives', 'drivs'), /^Line 6, ships\[2\]\.refits: .*Did you mean drives\?/],
  ['f.yaml', YAML.replace('count', 'cuont'), /^Line 7, .*Did you mean count\?/],
  ['f.csv', CSV.replace('harrier', 'harier'), /^Line 5, design: .*Did you mean harrier\?/],
  ['f.csv', CSV.replace('officer', 'oficer'), /^Line 1: .*Did you mean officer\?/],
  ['f.csv', CSV.replace('kestrel', ''), /^Line 6, design: This is empty/],
  ['f.csv', CSV.replace('Fair Copy', 'Fair, Copy'), /^Line 2 has more cells/],
  ['f.csv', `${CSV}Third Squadron,kestrel`, /^Line 7, fleet: A file holds one fleet/],
  ['f.csv', 'concord,1', /No header row/],
  ['f.csv', Buffer.from('design,name\nkestrel,Café', 'latin1').toString(), /not UTF-8/],
])('a mistake is named: %s %#', (name, source, message) => expect(mistake(source, name)).toMatch(message));

test('limits', () => {
  expect(read('200x Sentinel').ships).toHaveLength(200);
  expect(mistake('200x Sentinel\nKestrel')).toMatch(/^Line 2.*at most 200 ships/);
  expect(mistake('#'.repeat(1_000_001))).toMatch(/1 MB/);
  expect(mistake('Kestrel\n'.repeat(5001))).toMatch(/5000 lines/);
  expect(mistake('x'.repeat(2001))).toMatch(/over 2000 characters/);
  expect(mistake(`Kestrel "${'x'.repeat(81)}"`)).toMatch(/at most 80/);
  expect(mistake(`name: ${'x'.repeat(81)}\nKestrel`)).toMatch(/at most 80/);
});

describe.each(EXPORT_FORMATS)('an export as %s', (format) => {
  const again = (roster) => read(writeFleetFile(roster, format), `fleet.${format}`);

  test('of each ready fleet reads back the same, and may fight', () => {
    for (const roster of content.navies.flatMap(({ fleets }) => fleets.map(rosterOf))) {
      expect(again(roster)).toEqual(roster);
      expect(muster(roster, content).problems).toEqual([]);
    }
  });

  test('keeps any name', () => {
    const unit = fc.constantFrom(...`ab07 '"=+-@＝,;:#[{*&é艦🚀`, 'null', 'Total');
    const names = fc.string({ unit, minLength: 1, maxLength: 6 }).filter((name) => name === name.trim());
    const keeps = (name) => {
      const roster = { name, navy: 'league', ships: [ship('concord', name)] };
      expect(again(roster)).toEqual(roster);
    };
    fc.assert(fc.property(names, keeps), { seed: 1, numRuns: 300, examples: [['Total'], ["'=a"], ['007']] });
  });
});

test('no exported cell is a formula', () => {
  const ships = ['+1', '-1', '@SUM(A1)'].map((name) => ship('kestrel', name));
  const rows = parse(writeFleetFile({ name: '=1+1', navy: 'league', ships }, 'csv'), { bom: true, columns: true });
  expect(rows.map(({ fleet, name }) => `${fleet} ${name}`)).toEqual(["'=1+1 '+1", "'=1+1 '-1", "'=1+1 '@SUM(A1)"]);
});

test('a fleet with under three jump ships is warned, and one past its docks may not fight', () => {
  expect(muster(read('2x Concord'), content)).toMatchObject({
    problems: [],
    warnings: [expect.stringContaining('cannot withdraw')],
  });
  expect(muster(read('3x Concord'), content).warnings).toEqual([]);
  expect(muster(read('5x Sentinel'), content).problems).toEqual([expect.stringContaining('support 4')]);
});

test('a column headed Ship holds designs, where no other does', () => {
  expect(read('Ship,Qty\nSentinel,2', 'fleet.csv').ships).toEqual([ship('sentinel'), ship('sentinel')]);
});

test('a fleet that no scenario allows is warned', () => {
  expect(muster(read('12x Concord'), content).warnings).toEqual([expect.stringContaining('No scenario allows')]);
});

test.each([
  ['design,admiral\nconcord,yes', /^Line 1: The column "admiral" is not read/],
  ['design,Bulkheads\nconcord,2', /^Line 1: The column "Bulkheads" is not read/],
  ['design,role\nconcord,flag\nharrier,commander', /^Line 1: The column "role" holds "commander"/],
  ['design,Ship count\nconcord,2', /Head it count/],
  ['design,No. of ships\nconcord,2', /Head it count/],
  ['#,design\n2,concord\n1,harrier', /Head it count/],
  ['design,design\nconcord,harrier', /^Line 1: Two columns of designs/],
  ['concord,2\ndesign,count\nharrier,1', /^Line 1: "concord" is above the header/],
  ['design,name\nconcord,"Alpha\nharrier,Beta"', /^Line 3: The row "harrier,Beta" is inside a quote/],
])('the table %j would lose something, and is refused', (source, cause) => {
  expect(mistake(source, 'fleet.csv')).toMatch(cause);
});

test("a table's title, row numbers and notes are let be", () => {
  const source = 'Concord squadron\n#,design,notes,Commander\n1,concord,"admiral\nlater, perhaps",Me\n2,harrier,';
  expect(read(source, 'fleet.csv').ships).toEqual([ship('concord'), ship('harrier')]);
});

test("YAML's own marks take nothing from a ship in silence", () => {
  expect(mistake('ships:\n- Concord #1, admiral', 'a.yaml')).toMatch(/^Line 2: The # /);
  expect(mistake('ships:\n- design: concord\n  name: !Kung Pride', 'a.yaml')).toMatch(/^Line 3: The ! /);
  expect(mistake('ships:\n- design: concord\n  name: &Co Ltd', 'a.yaml')).toMatch(/^Line 3: The & /);
  expect(read('ships:\n- {design: concord, name: Null}', 'a.yaml').ships).toEqual([ship('concord', 'Null')]);
  expect(read('ships:\n- Kestrel #1\n- {design: concord, name: TRUE}', 'a.yaml').ships).toEqual([
    ship('kestrel'),
    ship('concord', 'TRUE'),
  ]);
});

test("a word processor's line break ends a comment", () => {
  expect(read('Concord # flagship\u2028Harrier').ships).toEqual([ship('concord'), ship('harrier')]);
});

test('a name without quotes and an empty table are each called what they are', () => {
  for (const source of ['Concord Alpha, Harrier Beta', 'Harrier\nConcord Alpha'])
    expect(mistake(source)).toContain('with any name in quotes: Concord "Alpha"');
  for (const source of ['', '\uFEFF\r\n', ',,\n']) expect(mistake(source, 'fleet.csv')).toMatch(/^The file is empty/);
});
