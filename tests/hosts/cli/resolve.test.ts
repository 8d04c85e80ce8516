import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { runHexfleet } from '../../support/cli.ts';

const EXAMPLE = 'examples/battle.yaml';
const resolve = (...args) => runHexfleet(['resolve', ...args]);

test('--json prints a line for each file, and a bad one makes the status 2 without stopping the rest', () => {
  const { stdout, status } = resolve('missing.yaml', 'examples', EXAMPLE, '--json');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { error: expect.stringContaining('no such file') },
    { error: expect.stringContaining('folder') },
    { turn: 1, step: 3, result: null },
  ]);
  expect(status).toBe(2);
});

test("without it, each step's report is printed, and --map draws the last", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { stdout, status } = resolve(EXAMPLE, '--map', join(folder, 'map.png'));
  expect(stdout.match(/^## .*/gm)).toEqual([1, 2, 3].map((phase) => `## Turn 1, phase ${phase}`));
  expect(stdout).toContain('plots a solution for torpedo');
  expect(status).toBe(0);
  expect((await sharp(join(folder, 'map.png')).metadata()).format).toBe('png');
});
