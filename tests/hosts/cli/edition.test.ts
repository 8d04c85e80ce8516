import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFleetFile } from '../../../src/games/hex/content/fleet-file.ts';
import { muster } from '../../../src/games/hex/content/roster.ts';
import { stockContent } from '../../../src/games/hex/content/stock.ts';
import { runHexfleet } from '../../support/cli.ts';
import { scratchFolder } from '../../support/database.ts';

const FLEET = 'examples/fleet.yaml';

function pointsIn(edition) {
  const content = stockContent(edition);
  return muster(readFleetFile(readFileSync(FLEET, 'utf8'), FLEET, content), content).points;
}

test("a fleet is checked in the second edition, unless the flag or a navy's file says otherwise", () => {
  const check = (...args) => runHexfleet(['fleet', 'check', FLEET, ...args]);
  const broughtOver = join(scratchFolder(), 'navy.yaml');
  writeFileSync(broughtOver, `edition: 2\n${readFileSync('examples/navy.yaml', 'utf8')}`);
  const priced = (edition) => expect.stringContaining(` ${pointsIn(edition)} points`);
  const stated = (...args) => JSON.parse(check('--json', ...args).stdout).edition;
  expect([stated(), stated('--edition', '1')]).toEqual([2, undefined]);
  expect(check('--navy', broughtOver)).toMatchObject({ stdout: priced(2), stderr: '' });
  expect(check('--navy', 'examples/navy.yaml')).toMatchObject({
    stdout: priced(1),
    stderr: 'This is the first edition, because Belt Militia is written for it.\n',
  });
});

test.each([
  ['simulate', '--navy', 'examples/navy.yaml'],
  ['simulate', 'campaign', '--system', 'examples/system.yaml'],
])('%s %s refuses a file of another edition, and says how to bring it over', (...args) => {
  expect(runHexfleet([...args, '--edition', '2'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/is of the first edition.*write "edition: 2" in its file/),
  });
});
