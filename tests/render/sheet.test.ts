import { expect, test } from 'vitest';
import { designSheet, shipLine, shipSheet } from '../../src/render/sheet.ts';
import { view } from '../../src/rules/battle/view.ts';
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

test('a ship that has not been revealed reads like one that does not exist', () => {
  expect(shipSheet(view(muster(), 0), 'B1')).toEqual(['There is no ship B1 in sight.']);
});

test("a design's sheet gives its full figures, and keeps its name as text", () => {
  const sheet = designSheet({ ...flagship.design, name: '||x||' });
  expect(sheet[0]).toContain('**\\|\\|x\\|\\|**');
  expect(sheet[1]).toContain(`Hull ${flagship.design.hull} `);
});
