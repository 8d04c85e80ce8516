import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sqlitePath } from '../../../src/engine/store/database-url.ts';
import { connect } from '../../../src/engine/store/sqlite.ts';
import { packagePath } from '../../../src/lib/package-path.ts';
import { freshDatabase, scratchFolder } from '../../support/database.ts';
import { fingerprint, installation } from '../../support/operator.ts';
import { player } from '../../support/table.ts';

test('a SQLite file has one bot, which starts again after a kill, and leaves all in that file when npm is stopped', async () => {
  const url = freshDatabase();
  const { sandbox, folder, run } = await installation(url);
  const register = (name) =>
    player(sandbox, sandbox.seats[0]).command('fleet register', { ready: 'Home Squadron', name });
  const first = run(['start']);
  expect(await first.printed).toMatch(/connected/);
  symlinkSync(sqlitePath(url), join(folder, 'link.db'));
  expect(await run(['start'], { DATABASE_URL: 'file:link.db' }).ended).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^\S+ is in use by another hexfleet.*\n$/),
  });
  await register('Before');
  first.child.kill('SIGKILL');

  const env = { PATH: process.env.PATH, HOME: folder, DATA_DIR: folder, DATABASE_URL: url };
  const npm = spawn('npm', ['start', '--silent', '--ignore-scripts', '--no-update-notifier'], {
    cwd: packagePath(),
    env: { ...env, DISCORD_API: sandbox.api, DISCORD_TOKEN: sandbox.token },
  });
  onTestFinished(() => void npm.kill());
  expect(String(await once(npm.stdout, 'data'))).toMatch(/connected/);
  await register('After');
  npm.kill('SIGTERM');
  // Its output closes only once the bot has ended too.
  expect(await once(npm, 'close')).toEqual([0, null]);

  const alone = join(scratchFolder(), 'alone.db');
  copyFileSync(sqlitePath(url), alone);
  expect(connect(alone).prepare('SELECT key FROM Fleet ORDER BY id').raw().all()).toEqual([['before'], ['after']]);
});

test('start and backup name a damaged database as the fault, and leave it as it is', async () => {
  const url = freshDatabase();
  const path = sqlitePath(url);
  const copy = connect(freshDatabase());
  const [page] = copy.prepare("SELECT rootpage FROM sqlite_master WHERE name = 'Entry'").raw().get();
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096));
  const before = fingerprint(dirname(path));
  const { run } = await installation(url);
  const [start, backup] = await Promise.all([run(['start']).ended, run(['backup']).ended]);
  for (const { code, errors } of [start, backup]) {
    expect([code, errors]).toEqual([1, expect.stringContaining(`${path} is damaged. Bring back your latest backup`)]);
    expect(errors).not.toMatch(/room/);
  }
  expect(fingerprint(dirname(path))).toMatchObject(before);
});
