import { expect, test } from 'vitest';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { battleReport } from '../../../../src/games/hex/text/report.ts';
import { muster, skirmish } from './skirmish.ts';

const [deployed] = skirmish(muster());
const seen = view(deployed.state, 'public');
const report = (...events) => battleReport([{ type: 'resolving', turn: 1, step: 1 }, ...events], seen);
const attack = (fields) => ({
  ...{ type: 'attack', ship: 'A1', means: 'weapon', item: 'gun', target: 'B2', range: 7, guided: false, sent: 3 },
  ...{ interceptions: [], hitNumber: 6, dice: [6, 7, 1], hits: 2, resistance: null, sabotage: [] },
  damage: { hull: 4, crew: 1 },
  ...fields,
});

test("a ship's attacks on one target share a heading, and give hit number, dice and damage", () => {
  const miss = attack({ item: 'la*ser', dice: [10], hits: 0, damage: { hull: 0, crew: 0 } });
  expect(report(attack({}), miss).slice(1)).toEqual([
    '🔵 **A1** → **B2**, range 7',
    '- gun ≤6: **6** 7 **1** → 4 hull, 1 crew',
    '- la\\*ser ≤6: 10 → miss',
  ]);
});

test('boarding shows the interception, the defenders and the sabotage', () => {
  const boarding = attack({
    ...{ means: 'boarding', item: 'pods', dice: [2, 3], damage: { hull: 0, crew: 2 } },
    interceptions: [{ ship: 'B2', item: 'flak', hitNumber: 4, dice: [4, 9], kills: 1 }],
    resistance: { dice: [5, 6], kills: 1 },
    sabotage: [{ dice: [3, 1], item: 'engines' }],
  });
  expect(report(boarding).slice(2)).toEqual([
    '- 3 marines',
    '  - met by B2 flak ≤4: **4** 9 → 1 down',
    '  - pods ≤6: **2** **3** → 2 landed',
    "  - B2's marines ≤5: **5** 6 → 1 boarder killed",
    '  - the rest kill 2 crew, and sabotage ≤3: **3** → engines knocked out',
  ]);
  const crewless = { ...boarding, damage: { hull: 0, crew: 0 } };
  expect(report(crewless).at(-1)).toBe('  - the rest sabotage ≤3: **3** → engines knocked out');
});

test('weapons stopped for the same reasons share a line', () => {
  const tried = [
    { target: 'B1', range: 30, why: 'too-far' },
    { target: 'B2', range: 3, why: 'arc' },
  ];
  const stopped = ['gun', 'laser'].map((item) => ({ type: 'not-made', ship: 'A1', means: 'weapon', item, tried }));
  expect(report(...stopped)).toEqual(['**Attacks not made**', '🔵 **A1** gun, laser: B1 too far at 30, B2 out of arc']);
});

test('many attacks that were not made take a line a side', () => {
  const stopped = (ship, item, ...whys) => ({
    ...{ type: 'not-made', ship, means: 'weapon', item },
    tried: whys.map((why) => ({ target: ship < 'B' ? 'B1' : 'A1', range: 9, why })),
  });
  const three = [stopped('B1', 'beam', 'planet'), stopped('A1', 'gun', 'too-far', 'arc'), stopped('A2', 'gun', 'arc')];
  expect(report(...three)).toContain('🔵 **A1** gun: B1 too far at 9, B1 out of arc');
  expect(report(...three, stopped('A1', 'laser', 'too-far'), stopped('A2', 'maul', 'too-far')).slice(1)).toEqual([
    '🔵 target too far: **A1** gun and laser, **A2** maul · target out of arc: **A2** gun',
    '🔺 target behind a planet: **B1** beam',
  ]);
});

test('holds take one line, and a commit none', () => {
  expect(report()).toEqual(['All ships held.']);
  expect(battleReport([{ type: 'committed', seat: 0 }], seen)).toEqual([]);
});

test('a concession is told with its result', () => {
  const events = [
    { type: 'conceded', seat: 1 },
    { type: 'ended', result: { winner: 'Blue', by: 'concession' } },
  ];
  expect(battleReport(events, seen)).toEqual(['🔺 **Red** concedes.', '🏁 **Blue wins by concession.**']);
});

test('each phase of a 24-ship battle tells every attack within 4,000 characters', () => {
  for (const { state, events } of skirmish(muster('standard', 2))) {
    const lines = battleReport(events, view(state, 'public'));
    expect(lines.join('\n').length).toBeLessThan(4000);
    expect(lines.filter((line) => line.startsWith('- '))).toHaveLength(
      events.filter((e) => e.type === 'attack').length,
    );
  }
});
