import { expect, test } from 'vitest';
import { hitItems } from '../../../../src/games/hex/rules/combat/aim.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { accounts, headlines } from '../../../../src/games/hex/text/dispatch.ts';
import { battleReport } from '../../../../src/games/hex/text/report.ts';
import { shipSheet } from '../../../../src/games/hex/text/sheet.ts';
import { crew, gun, NUMBERS, pods, Skirmish } from '../rules/skirmish.ts';

const named = (name, more = {}) => ({ weapons: [gun()], ...more, now: { name } });
const heavy = (hull) => ({ weapons: [gun({ damage: { hull } })] });
const sceneOf = ({ battle, events }) => ({ view: view(battle, 'public'), events });
const told = (fight) => [...headlines([sceneOf(fight)]), '', ...accounts([sceneOf(fight)]).flat()];

test('a phase opens with the standing and the turning point, and has a line for each ship that was hit', () => {
  const fight = new Skirmish(
    { A1: named('Fair Copy', heavy(7)), B1: named('Carrion'), B2: named('Gnaw', { at: '1030' }) },
    { numbers: { ...NUMBERS, criticalOn: 5, sternBonus: 1 } },
  );
  expect(told(fight.play('A1 fire gun B1; B1 fire gun A1; B2 fire gun A1', 1))).toEqual([
    'Ships in action: 🔵 A **1** · 🔺 B **2**',
    '*Fair Copy* rakes *Carrion* from astern: engines out.',
    '',
    '🔺 **B1** *Carrion* loses 7 hull to *Fair Copy*: engines out, crippled.',
    '🔵 **A1** *Fair Copy* loses 2 hull to *Carrion*.',
    '-# Had no shot: B2',
  ]);
});

test('a kill outranks a heavier hit, and goes to the attack that took the last of the hull', () => {
  const fight = new Skirmish({
    ...{ A1: named('First'), A2: named('Second'), A3: named('Late'), A4: named('Heavy', heavy(9)) },
    ...{ B1: named('Carrion', { hull: 4 }), B2: {} },
  }).play('A1 fire gun B1; A2 fire gun B1; A3 fire gun B1; A4 fire gun B2');
  expect(told(fight).slice(1)).toEqual([
    '💥 🔺 *Carrion* **destroyed**',
    '*Second* hits *Carrion* with its gun from 4 hexes: the killing blow.',
    '',
    '🔺 **B1** *Carrion* loses 4 hull to *First* and *Second*: **destroyed**.',
    '🔺 **B2** loses 9 hull to *Heavy*: crippled.',
  ]);
});

test('a hit on a wreck says so, and one that armor stopped before the kill did no damage', () => {
  const fight = new Skirmish({
    A1: heavy(1),
    A2: heavy(9),
    A3: heavy(9),
    B1: { hull: 4, armor: { standard: 2 } },
    B2: {},
  });
  const { events, view: seen } = sceneOf(fight.play('A1 fire gun B1; A2 fire gun B1; A3 fire gun B1'));
  const results = battleReport(events, seen).flatMap((line) => /^- gun.*→ (.*)/.exec(line)?.[1] ?? []);
  expect(results).toEqual(['no damage', '4 hull', 'already destroyed']);
});

test('misses, harmless hits and boarders who are beaten off are each told as such', () => {
  const ships = {
    A1: { ...heavy(1), crew: crew(9, 3), boarding: pods() },
    B1: { armor: { standard: 2 }, crew: crew(9, 6) },
  };
  const after = (lines, die) => told(new Skirmish(ships).play(lines, die)).slice(1).join('\n');
  expect(after('A1 fire gun B1', 10)).toBe('Every attack misses.\n\n-# Missed: A1');
  expect(after('A1 fire gun B1', 1)).toBe('No hit does any harm.\n\n🔺 **B1** shrugs off 1 hit from A1.');
  expect(after('A1 board B1', 1)).toContain('🔺 **B1** repels boarders from A1.');
  expect(after('A1 move F', 1)).toBe('1 ship moves, and no shot is fired.\n');
  expect(after('', 1)).toBe('All ships held.\n');
});

test('a name stays text, and has its id beside it if another ship shares it', () => {
  const fight = new Skirmish({ A1: named('*@everyone'), B1: named('Twin'), B2: named('Twin') }).play('A1 fire gun B2');
  expect(told(fight)[1]).toMatch(/^\*\\\*@\u200beveryone\* hits B2 \*Twin\* /);
});

test.each([19, 24, 100])(
  'with %i ships a side, the opening lines name every loss, and the rest fits a post',
  (count) => {
    const ids = (letter) => Array.from({ length: count }, (_, n) => `${letter}${n + 1}`);
    const all = [...ids('A'), ...ids('B')];
    const fight = new Skirmish(
      Object.fromEntries(all.map((id) => [id, named(`The Very Long Name of ${id}`, { hull: 2 })])),
    );
    fight.play(all.map((id) => `${id} fire gun ${id[0] === 'A' ? 'B' : 'A'}${id.slice(1)}`).join(';'));
    const lines = told(fight);
    expect(lines[1]).toBe(`💥 🔵 ${ids('A').join(' ')}, 🔺 ${ids('B').join(' ')} **destroyed**`);
    expect(lines.join('\n').length).toBeLessThan(3400);
    const listed = lines.filter((line) => line.endsWith(': **destroyed**.')).length;
    if (count <= 24) expect(listed).toBe(2 * count);
    else expect(lines.at(-1)).toContain(`${2 * count - listed} more ships`);
  },
);

test("a ship's sheet gives the numbers that its odds start from, computers included", () => {
  const fight = new Skirmish({
    A1: { weapons: [gun({ computers: 2, range: [0, 4, 9], accuracy: [3, 5, 2] })] },
    B1: {},
  });
  const [ship, target] = [fight.ship('A1'), fight.ship('B1')];
  expect(hitItems(fight.battle, ship, ship.design.weapons[0], target).base).toBe(7);
  expect(shipSheet(view(fight.battle, 0), 'A1').at(-1)).toBe('  - range 0/4/9 · to hit 5/7/4 with 2 computers');
});
