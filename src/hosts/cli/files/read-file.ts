import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { FILE_LIMITS } from '../../../lib/files/yaml-file.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { BadInput } from '../bad-input.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file. Check its name and folder.',
  EISDIR: 'That is a folder. Name a file in it.',
  EACCES: 'You do not have permission to read that file.',
};

/** Reads only enough of a file that is over the limit for its reader to see that it is. */
export async function readUserBytes(path: string, limit: number): Promise<Buffer | Refusal> {
  try {
    return await buffer(createReadStream(path, { end: limit + 4 }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return new Refusal('unreadable', CAUSES[code] ?? message);
  }
}

export async function readUserFile(path: string): Promise<string | Refusal> {
  const bytes = await readUserBytes(path, FILE_LIMITS.bytes);
  return bytes instanceof Refusal ? bytes : new TextDecoder().decode(bytes);
}

/** Ends the command if what was made of a file is a refusal. */
export function orFail<Value>(path: string, value: Value | Refusal): Value {
  if (value instanceof Refusal) throw new BadInput(`${path}: ${value.message}`);
  return value;
}

export async function readOrFail<Value>(path: string, read: (source: string) => Value | Refusal): Promise<Value> {
  return orFail(path, read(orFail(path, await readUserFile(path))));
}
