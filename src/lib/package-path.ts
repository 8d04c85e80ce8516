import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('hexfleet/package.json'));

/** The path of a file shipped with hexfleet, the same from the source and from the build. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
