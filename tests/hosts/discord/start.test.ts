import { expect, onTestFinished, test } from 'vitest';
import { hexfleet } from '../../support/cli.ts';
import { freshDatabase } from '../../support/database.ts';
import { openSandbox, player } from '../../support/table.ts';

const start = (env) => hexfleet(['start'], env);

async function standIn() {
  const sandbox = await openSandbox();
  onTestFinished(() => sandbox.close());
  return { sandbox, env: { DISCORD_API: sandbox.api, DISCORD_TOKEN: sandbox.token, DATABASE_URL: freshDatabase() } };
}

test('with no token it migrates a database of its own and serves the sandbox', async () => {
  const { child, printed, ended } = start({ PORT: '0', DISCORD_TOKEN: '' });
  const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(await printed);
  expect(await (await fetch(address)).text()).toContain('hexfleet');
  child.kill('SIGTERM');
  expect((await ended).code).toBe(0);
});

test('with a token it prints the invite link, registers commands only once, and finishes its work on SIGTERM', async () => {
  const { sandbox, env } = await standIn();
  let registrations = 0;
  sandbox.on('request', ({ method }) => {
    if (method === 'PUT') registrations++;
  });
  for (let run = 0; run < 2; run++) {
    const { child, printed, ended } = start(env);
    expect(await printed).toMatch(/oauth2\/authorize\?.*permissions=377957239808/);
    sandbox.once('request', () => child.kill('SIGTERM'));
    expect((await player(sandbox, sandbox.seats[0]).command('fleet list')).text).toContain('Home Squadron');
    expect((await ended).code).toBe(0);
  }
  expect(registrations).toBe(1);
});

test('a wrong token or setting gives one line that names the fix', async () => {
  const { sandbox, env } = await standIn();
  const runs = [
    [{ ...env, DISCORD_TOKEN: 'wrong' }, /^Discord refused DISCORD_TOKEN\. Reset .*\n$/],
    [{ LIMIT_SCALE: '0' }, /^LIMIT_SCALE must be a number .*\n$/],
    [{ PORT: 'eighty' }, /^PORT must be a number .*\n$/],
    [{ PORT: new URL(sandbox.url).port }, /^Port \d+ cannot be used.*set PORT.*\n$/],
  ];
  await Promise.all(
    runs.map(async ([settings, line]) =>
      expect(await start(settings).ended).toEqual({ code: 1, out: '', errors: expect.stringMatching(line) }),
    ),
  );
});
