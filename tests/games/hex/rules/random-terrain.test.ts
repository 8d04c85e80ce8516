import { describe, expect, test } from 'vitest';
import { writtenScenario } from '../../../../src/games/hex/content/scenario-schema.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { boardOf } from '../../../../src/games/hex/rules/board/board.ts';
import { distance, hexesAround } from '../../../../src/games/hex/rules/board/hex.ts';
import { withTerrain } from '../../../../src/games/hex/rules/board/random-terrain.ts';
import type { Scenario } from '../../../../src/games/hex/rules/scenario.ts';

const written = (board: string, centre: string, zones: string[]) => ({
  id: 'fresh',
  name: 'Fresh',
  points: 500,
  board,
  terrain: 'random',
  objectives: [{ at: centre, radius: 2 }],
  seats: zones.map((at) => ({ team: at, zone: { at, radius: 2, facing: 'N' } })),
});

const LAYOUTS = [
  written('35x27', '1814', ['0620', '3008']),
  written('31x29', '1615', ['1628', '0309', '2909']),
  written('31x29', '1615', ['0624', '0606', '2606', '2624']),
];

describe.each(LAYOUTS)('a random map for $seats.length seats', (layout) => {
  const scenario = writtenScenario.parse(layout);
  const maps = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => withTerrain(scenario, seed));

  test('follows from its seed, and is laid once', () => {
    expect(withTerrain(scenario, 'a')).toEqual(maps[0]);
    expect(withTerrain(maps[0] as Scenario, 'b')).toEqual(maps[0]);
    expect(new Set(maps.map(({ terrain }) => JSON.stringify(terrain))).size).toBe(maps.length);
  });

  test('has every kind of terrain, at the same ranges from each seat', () => {
    for (const { seats, terrain = [] } of maps) {
      const seen = seats.map(({ zone }) =>
        terrain.map(({ kind, at, radius }) => [kind, radius, distance(zone.at, at)].join()).sort(),
      );
      for (const other of seen) expect(other).toEqual(seen[0]);
      expect(new Set(terrain.map(({ kind }) => kind)).size).toBe(3);
    }
  });

  test('keeps planets out of zones and objectives', () => {
    for (const map of maps) {
      const board = boardOf({ scenario: map, numbers: stockContent().numbers });
      const areas = [...map.seats.map(({ zone }) => zone), ...(map.objectives ?? [])];
      expect(areas.flatMap(({ at, radius }) => hexesAround(at, radius).map((hex) => board.kindAt(hex)))).not.toContain(
        'planet',
      );
    }
  });
});

test('a random map is refused where the seats are not alike', () => {
  const { error } = writtenScenario.safeParse(written('35x27', '1813', ['0620', '3008']));
  expect(error?.issues).toMatchObject([{ path: ['terrain'], message: expect.stringContaining('same from each seat') }]);
});
