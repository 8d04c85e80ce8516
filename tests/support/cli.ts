// The built command, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/lib/package-path.ts';
import { scratchFolder } from './database.ts';

export function hexfleet(args, env, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [packagePath('dist/src/hosts/cli/main.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const said = { out: '', errors: '' };
  child.stdout.on('data', (data) => {
    said.out += data;
  });
  child.stderr.on('data', (data) => {
    said.errors += data;
  });
  const ended = once(child, 'close').then(([code]) => ({ code, ...said }));
  const printed = Promise.race([once(child.stdout, 'data').then(String), ended.then(({ errors }) => errors)]);
  return { child, ended, printed };
}
