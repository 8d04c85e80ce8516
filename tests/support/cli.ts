// The built command, in a process of its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/lib/package-path.ts';
import { scratchFolder } from './database.ts';

/** A process this short spends a fifth of its time optimising code too eagerly. Later versions have no such flag. */
const FLAGS = process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : [];
const COMMAND = [...FLAGS, packagePath('dist/src/hosts/cli/main.js')];

/** Runs it to its end. */
export const runHexfleet = (args, cwd?) =>
  spawnSync(process.execPath, [...COMMAND, ...args], { cwd, encoding: 'utf8' });

export function hexfleet(args, env, cwd = scratchFolder()) {
  const child = spawn(process.execPath, [...COMMAND, ...args], {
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
