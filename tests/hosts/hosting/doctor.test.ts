import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/lib/package-path.ts';
import { hexfleet } from '../../support/cli.ts';
import { freshDatabase, testDatabase } from '../../support/database.ts';
import { fingerprint, installation } from '../../support/operator.ts';

test('a sound installation passes, and nothing is changed', async () => {
  const url = await testDatabase();
  const { sandbox, folder, run } = await installation(url);
  const files = () => [folder, ...(url.startsWith('file:') ? [dirname(url.slice(5))] : [])].map(fingerprint);
  const before = files();
  const requests = [];
  sandbox.on('request', ({ method, path }) => requests.push(`${method} ${path}`));
  const { code, out } = await run(['doctor']).ended;
  expect(out).toMatch(/Settings.*Token: accepted.*Data folder.*Database.*Migrations: up to date.*Drawing: drew/s);
  expect(code, out).toBe(0);
  expect(requests).toEqual(['GET /users/@me']);
  expect(files()).toEqual(before);
});

test('each fault names its fix', async () => {
  const url = freshDatabase();
  writeFileSync(url.slice(5), 'ruined'.repeat(1000));
  const { folder, run } = await installation(url, { DISCORD_TOKEN: 'mistaken' });
  writeFileSync(join(folder, 'data'), '');
  const [faults, settings] = await Promise.all([run(['doctor']).ended, run(['doctor'], { MONITOR_PORT: 'x' }).ended]);
  expect([faults.code, settings.code]).toEqual([1, 1]);
  expect(faults.out.match(/^FAIL.*/gm)).toEqual([
    expect.stringMatching(/Token: Discord refused DISCORD_TOKEN\. Reset/),
    expect.stringMatching(/Data folder: .* is not a folder.*DATA_DIR/),
    expect.stringMatching(/Database: .* cannot be read.*hexfleet restore/),
  ]);
  expect(settings.out).toMatch(/^FAIL +Settings: MONITOR_PORT must be a number/);
});

test("it says when the sandbox's port is taken", async () => {
  const { sandbox, run } = await installation(freshDatabase(), { DISCORD_TOKEN: '' });
  const { port } = new URL(sandbox.url);
  const { out } = await run(['doctor'], { PORT: port }).ended;
  expect(out).toContain(`Sandbox: port ${port} is in use. Unless that is the bot, set PORT to another.`);
});

test('a damaged sandbox gets a fix that works for the sandbox', async () => {
  const { folder, run } = await installation(freshDatabase(), { DISCORD_TOKEN: '' });
  mkdirSync(join(folder, 'data/sandbox'), { recursive: true });
  writeFileSync(join(folder, 'data/sandbox/hexfleet.db'), 'ruined'.repeat(1000));
  const [start, doctor] = await Promise.all([run(['start']).ended, run(['doctor']).ended]);
  for (const advice of [start.errors, doctor.out.match(/^FAIL.*/gm).join()]) {
    expect(advice).toMatch(/move the folder \S+sandbox away/);
    expect(advice).not.toMatch(/DATABASE_URL|restore/);
  }
});

test('on a platform whose native binaries are not installed, each command names the fix', async () => {
  const other = process.arch === 'x64' ? 'arm64' : 'x64';
  const env = {
    NODE_OPTIONS: `--import=data:text/javascript,Object.defineProperty(process,'arch',{value:'${other}'})`,
  };
  const commands = [['start'], ['doctor'], ['resolve', packagePath('examples/battle.yaml'), '--map', 'map.png']];
  for (const { code, errors } of await Promise.all(commands.map((args) => hexfleet(args, env).ended))) {
    expect(errors).toMatch(new RegExp(`^hexfleet needs a native binary for \\w+ ${other}.*--include=optional.*\n$`));
    expect(code).toBe(1);
  }
});
