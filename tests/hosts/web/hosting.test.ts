import { expect, onTestFinished, test, vi } from 'vitest';
import { readSettings } from '../../../src/hosts/cli/hosting/settings.ts';
import { ask, linkOf } from '../../support/board.ts';
import { hexfleet } from '../../support/cli.ts';
import { freshDatabase } from '../../support/database.ts';
import { openTable } from '../../support/hexfleet.ts';
import { installation } from '../../support/operator.ts';

function webOf(settings) {
  onTestFinished(() => void vi.unstubAllEnvs());
  const unset = { DISCORD_TOKEN: 'token', PUBLIC_URL: '', BOARD_PORT: '', BOARD_HOST: '' };
  for (const [name, value] of Object.entries({ ...unset, ...settings })) vi.stubEnv(name, value);
  return readSettings().web;
}

test('boards are off on Discord until an address is set, always on in the sandbox, and on loopback by default', () => {
  expect(webOf({ BOARD_PORT: '5000' })).toBeUndefined();
  const usual = { host: '127.0.0.1', port: 4680 };
  expect(webOf({ DISCORD_TOKEN: '' })).toEqual({ ...usual, mayMove: true });
  expect(webOf({ PUBLIC_URL: 'https://example.org' })).toEqual({
    ...usual,
    mayMove: false,
    publicUrl: 'https://example.org',
  });
});

test('a public address is tidied, or refused with what would work', () => {
  const read = (PUBLIC_URL) => webOf({ PUBLIC_URL }).publicUrl;
  expect(read(' HTTPS://Example.org:443/fleet/ ')).toBe('https://example.org/fleet');
  expect(read('http://localhost:4680')).toBe('http://127.0.0.1:4680');
  for (const bad of ['example.org', 'ftp://example.org', 'http://attic', `https://example.org/${'x'.repeat(300)}`])
    expect(() => read(bad)).toThrow(/^PUBLIC_URL must be the whole address.*such as https:/);
  for (const bad of ['https://me:secret@example.org', 'https://example.org/?a', 'https://example.org/#'])
    expect(() => read(bad)).toThrow(/^PUBLIC_URL must have no/);
});

test("a sandbox's boards move to a free port if theirs is taken, and their links follow", async () => {
  const port = Number(new URL((await openTable({ boards: true })).bot().webUrl).port);
  const { blue } = await (await openTable({ boards: { port, mayMove: true } })).battle();
  const link = linkOf(await blue.command('orders'));
  expect(Number(new URL(link).port)).not.toBe(port);
  expect((await ask(link, 'state')).status).toBe(200);
});

test("start prints the sandbox's address first and then the boards'; a port in use and plain HTTP are named", async () => {
  const started = hexfleet(['start'], { PORT: '0', PUBLIC_URL: 'https://example.org', BOARD_PORT: '0' });
  const [sandbox, , boards] = (await started.printed).match(/https?:\S+/g);
  const status = async (url) => (await fetch(url)).status;
  expect([await status(sandbox), await status(boards), await status(`${boards}/board/page.css`)]).toEqual([
    200, 404, 200,
  ]);

  const { run } = await installation(freshDatabase(), {
    PUBLIC_URL: 'http://example.org',
    BOARD_PORT: new URL(boards).port,
  });
  const [second, doctor] = await Promise.all([run(['start']).ended, run(['doctor']).ended]);
  expect(second).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/Boards cannot be served \(EADDRINUSE\).*BOARD_PORT/),
  });
  expect(doctor.out).toMatch(/^ok +Boards: port \d+ is in use.*BOARD_PORT.*Without https/m);
  started.child.kill('SIGTERM');
  expect((await started.ended).code).toBe(0);
});
