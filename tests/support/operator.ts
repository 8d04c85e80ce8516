// What a host has: a data folder, a database, and a sandbox to stand in for Discord.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { hexfleet } from './cli.ts';
import { scratchFolder } from './database.ts';
import { openSandbox } from './table.ts';

export async function installation(databaseUrl, more = {}) {
  const sandbox = await openSandbox();
  onTestFinished(() => sandbox.close());
  const folder = scratchFolder();
  const env = { DISCORD_API: sandbox.api, DISCORD_TOKEN: sandbox.token, DATABASE_URL: databaseUrl, ...more };
  return { sandbox, folder, run: (args, changes = {}) => hexfleet(args, { ...env, ...changes }, folder) };
}

/** A hash of every file under a folder, less SQLite's shared memory, which any reader writes to. */
export function fingerprint(folder) {
  const hash = (path) => statSync(path).isFile() && createHash('sha256').update(readFileSync(path)).digest('hex');
  const names = readdirSync(folder, { recursive: true }).filter((name) => !name.endsWith('-shm'));
  return Object.fromEntries(names.map((name) => [name, hash(join(folder, name))]));
}
