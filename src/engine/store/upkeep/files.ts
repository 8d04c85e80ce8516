import { randomUUID } from 'node:crypto';
import { chmod, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

async function flush(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Gives a file its name only once it is whole and on disk. Only its owner may read it, since it holds secrets. */
export async function writeWhole(file: string, write: (draft: string) => Promise<void>): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(draft, '', { mode: 0o600 });
    await write(draft);
    // A copy takes its original's mode.
    await chmod(draft, 0o600);
    await flush(draft, 'r+');
    await rename(draft, file);
    // Windows cannot flush a folder.
    if (process.platform !== 'win32') await flush(dirname(file), 'r');
  } finally {
    for (const leftover of [draft, `${draft}-journal`]) await rm(leftover, { force: true });
  }
}
