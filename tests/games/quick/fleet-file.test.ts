import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readQuickFleetFile } from '../../../src/games/quick/content/fleet-file.ts';
import { readOddsFile } from '../../../src/games/quick/content/odds-file.ts';

test.each(['-', '−', '–'])('a penalty may be written with %s', (minus) => {
  const source = `weapons: [{id: flak, shots: 3, hit: ${minus}2}]\nships:\n  - 2x transport, flak`;
  expect(readQuickFleetFile(source, 'flak.yaml', [])).toMatchObject({
    invented: [{ id: 'flak', hit: -2 }],
    ships: [{ weapons: ['flak'] }, { weapons: ['flak'] }],
  });
});

const FURY = { id: 'fire-and-fury', shots: 1, hit: 0, strength: 0, stat: 'strength' } as const;

test.each([
  'cruiser "Alpha", Fire and Fury, drop pods; transport "Beta"; fire & fury',
  'Ships:\n"Alpha" cruiser with Fire and Fury and drop pod\ntransport "Beta", 1x Fire and Fury',
  'cruiser: Fire and Fury + drop-pods "Alpha"; transport - fire-and-fury "Beta"',
])('%j is two ships, with a weapon whose name holds "and"', (list) => {
  expect(readQuickFleetFile(list, 'list', [FURY])).toMatchObject({
    ships: [
      { name: 'Alpha', hull: 'cruiser', weapons: ['fire-and-fury', 'drop-pods'] },
      { name: 'Beta', hull: 'transport', weapons: ['fire-and-fury'] },
    ],
  });
});

test('a column of weapons under another heading is not dropped', () => {
  expect(readQuickFleetFile('hull,armament\ncruiser,2x drop pods', 'list.csv', [])).toMatchObject({
    message: expect.stringContaining('The column "armament" holds'),
  });
});

test('odds given one fleet ask for two', () => {
  expect(readOddsFile(readFileSync('examples/quick-fleet.yaml', 'utf8'))).toMatchObject({
    message: expect.stringContaining('odds need two'),
  });
});
