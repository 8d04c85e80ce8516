import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readQuickFleetFile } from '../../../../src/games/quick/content/fleet-file.ts';
import { readContent } from '../../../../src/hosts/cli/files/content.ts';
import { accepted } from '../rules/skirmish.ts';

const edited = (example, from, to) => readContent(readFileSync(`examples/${example}.yaml`, 'utf8').replace(from, to));

test('a # does not cut a background or a ship name short in silence', () => {
  expect(edited('scenario', 'its station', 'station #4').message).toMatch(/^Line 4: The # /);
  expect(edited('navy', /^(shipNames:.*\n)?designs:/m, 'shipNames:\n  - Hull #1\ndesigns:').message).toMatch(
    /The # in this name/,
  );
  expect(accepted(edited('scenario', /about: .*/, 'about: "Station #4" #1')).value.about).toBe('Station #4');
});

test('a flag is read in any letter case', () => {
  expect(accepted(edited('scenario', 'false', 'FALSE'))).toEqual(accepted(edited('scenario', '', '')));
});

test.each([
  ['cruiser,2\nhull,count\ntransport,1', /^Line 1: "cruiser" is above the header/],
  ['hull,Drop pods\ntransport,x', /^Line 1: The column "Drop pods" is not read/],
])('the quick table %j would lose something, and is refused', (source, cause) => {
  expect(readQuickFleetFile(source, 'fleet.csv', []).message).toMatch(cause);
});
