import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readOddsFile } from '../../src/content/odds-file.ts';
import { readQuickFleetFile } from '../../src/content/quick-fleet-file.ts';

test.each(['-', '−', '–'])('a penalty may be written with %s', (minus) => {
  const source = `weapons: [{id: flak, shots: 3, hit: ${minus}2}]\nships:\n  - 2x transport, flak`;
  expect(readQuickFleetFile(source, 'flak.yaml', [])).toMatchObject({
    invented: [{ id: 'flak', hit: -2 }],
    ships: [{ weapons: ['flak'] }, { weapons: ['flak'] }],
  });
});

test('odds given one fleet ask for two', () => {
  expect(readOddsFile(readFileSync('examples/quick-fleet.yaml', 'utf8'))).toMatchObject({
    message: expect.stringContaining('odds need two'),
  });
});
