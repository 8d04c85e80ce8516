import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { runHexfleet } from '../../support/cli.ts';
import { saveQuickRecord } from '../../support/quick-record.ts';

const replay = (cwd, ...args) => runHexfleet(['replay', ...args], cwd);

test('a record becomes an animation of the same name', async () => {
  const { folder, file } = saveQuickRecord('Resolute');
  expect(replay(folder, file)).toMatchObject({ status: 0, stdout: 'Wrote game-1.gif\n' });
  expect((await sharp(join(folder, 'game-1.gif')).metadata()).pages).toBeGreaterThan(1);
}, 30_000);

test.each([
  ['game.mp4', 'End the name with .gif'],
  ['nowhere/game.html', 'could not be saved'],
])(
  '--out %s is refused with the cause',
  (out, cause) => {
    const { folder, file } = saveQuickRecord('Resolute');
    expect(replay(folder, file, '--out', out)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  },
  30_000,
);

test('the example battle becomes a page, from deployment to its tally', () => {
  const { folder } = saveQuickRecord('Resolute');
  expect(replay(folder, resolve('examples/battle-record.json'), '--out', 'Battle.HTML').status).toBe(0);
  expect(readFileSync(join(folder, 'Battle.HTML'), 'utf8')).toMatch(/<h2>Deployment<.*<h2>Turn 1, phase 1<.*Tally/s);
}, 30_000);
