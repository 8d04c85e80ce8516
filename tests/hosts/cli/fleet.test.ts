import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runHexfleet } from '../../support/cli.ts';

const hexfleet = (...args) => runHexfleet(args);

function saved(text) {
  const folder = mkdtempSync(join(tmpdir(), 'hexfleet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'mine.txt'), text);
  return join(folder, 'mine.txt');
}

test('a legal fleet is listed and priced', () => {
  const { stdout, status } = hexfleet('fleet', 'check', 'examples/fleet.csv');
  expect(stdout).toMatch(/^Second Squadron.*6 ships, \d+ points, 2 dock points[\s\S]*Fair Copy[\s\S]*is legal/);
  expect(status).toBe(0);
});

test('a fleet of a home-made navy that breaks a limit has its figures, an error and the status 2', () => {
  const { stdout, status } = hexfleet(
    'fleet',
    'check',
    saved('Hauler\n3x Tug'),
    '--navy',
    'examples/navy.yaml',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    name: 'mine',
    navy: 'belters',
    dockPoints: 2,
    warnings: [expect.stringContaining('cannot withdraw')],
    error: expect.stringContaining('3 ships without a jump drive'),
  });
  expect(status).toBe(2);
});

test.each([
  [['fleet', 'check', 'examples/fleet.csv', '--navy', 'examples/scenario.yaml'], /is a scenario/],
  [['content', 'check', 'examples/fleet.yaml'], /is a fleet/],
])('a file of the wrong kind is named as such: %j', (args, message) => {
  expect(hexfleet(...args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test('content check prices each design of a navy', () => {
  expect(hexfleet('content', 'check', 'examples/navy.yaml')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\(tug\), frigate: \d+ points/),
  });
});

test('a fleet for quick battles is known by its hulls, and held to the budget', () => {
  const { stdout, status } = hexfleet('fleet', 'check', 'examples/quick-fleet.yaml');
  expect([stdout, status]).toEqual([expect.stringMatching(/^Night Watch. Quick battle, 5 ships[\s\S]*is legal\./), 0]);
  const dear = hexfleet('fleet', 'check', saved('25x dreadnought'), '--json');
  expect([JSON.parse(dear.stdout).error, dear.status]).toEqual([expect.stringMatching(/the budget is/), 2]);
});
