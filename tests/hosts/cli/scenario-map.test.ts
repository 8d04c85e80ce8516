import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runHexfleet } from '../../support/cli.ts';

test('content check --map draws a scenario, and nothing else', () => {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const map = join(folder, 'map.png');
  const check = (file: string) => runHexfleet(['content', 'check', file, '--map', map]);
  expect(check('examples/navy.yaml')).toMatchObject({ status: 2, stderr: expect.stringContaining('only a scenario') });
  expect(check('examples/scenario.yaml').status).toBe(0);
  expect(readFileSync(map).subarray(1, 4).toString()).toBe('PNG');
});
