import { expect, test } from 'vitest';
import { rangesAndBearings } from '../../../../src/games/hex/pictures/bearings.ts';
import { drawSheet } from '../../../../src/games/hex/pictures/sheet/sheet.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { designSheet, shipLine, shipSheet } from '../../../../src/games/hex/text/sheet.ts';
import { muster, skirmish } from './skirmish.ts';

const [{ state }] = skirmish(muster());
const [flagship, ...others] = state.ships;
const battered = { ...flagship, name: '*Star*', hull: 1, knockedOut: ['engines'], at: { col: 3, row: 4 }, facing: 'N' };
const battle = { ...state, ships: [battered, ...others] };

test('its owner reads the whole sheet', () => {
  const sheet = shipSheet(view(battle, 0), 'A1').join('\n');
  expect(sheet).toContain(`Hull 1/${flagship.design.hull}`);
  expect(sheet).toContain('engines knocked out');
  for (const { id } of flagship.design.weapons) expect(sheet).toContain(`**${id}**`);
});

test('the public reads only what everyone sees', () => {
  const seen = view(battle, 'public');
  expect(shipLine(seen, 'A1')).toBe(`🔵 **A1** \\*Star\\* · ${flagship.size} · 0304 N · crippled`);
  expect(shipSheet(seen, 'A1')).toHaveLength(3);
  expect(shipSheet(seen, 'A1')[2]).toContain('hidden');
});

test('a record sheet shows damage to its owner, and to the public nothing that the fog hides', async () => {
  const rearmed = { ...battle, ships: [{ ...battered, knockedOut: [], crew: 1, move: 0 }, ...others] };
  const sheets = (viewer) => Promise.all([battle, rearmed].map((each) => drawSheet(view(each, viewer), 'A1')));
  const [own, seen] = [await sheets(0), await sheets('public')];
  expect(own[0].alt).toContain(`Hull 1 of ${flagship.design.hull}`);
  expect(own[0].alt).toContain(`boarding ${flagship.marines} marines`);
  expect(own[0].png.equals(own[1].png)).toBe(false);
  expect(seen[0].png.equals(seen[1].png)).toBe(true);
  expect(seen[0].alt).toContain('hidden');
});

test('the map in words gives ranges, bearings and arcs, nearest first', () => {
  const enemies = others.filter(({ seat }) => seat === 1);
  const ships = [battered, { ...enemies[0], at: { col: 3, row: 9 } }, { ...enemies[1], at: { col: 5, row: 3 } }];
  const seen = view({ ...battle, ships }, 0);
  expect(rangesAndBearings(seen).find((line) => line.startsWith('- A1'))).toContain(
    'at 0304 facing north, crippled. B2: range 2, north-east, fore starboard arc. B1: range 5, south, aft arc.',
  );
  expect(rangesAndBearings(seen, 'A1').at(-1)).toMatch(/^- B1, Red .* From A1: range 5, south, aft arc\.$/);
});

test('a ship that has not been revealed reads like one that does not exist', () => {
  expect(shipSheet(view(muster(), 0), 'B1')).toEqual(['There is no ship B1 in sight.']);
});

test("a design's sheet gives its full figures, and keeps its name as text", () => {
  const sheet = designSheet({ ...flagship.design, name: '||x||' });
  expect(sheet[0]).toContain('**\\|\\|x\\|\\|**');
  expect(sheet[1]).toContain(`Hull ${flagship.design.hull} `);
});
