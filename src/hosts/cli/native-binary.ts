/** As canvas and libsql name the package for each platform. canvas looks for a build of its own where it has none. */
const MISSING = /Cannot find module '(canvas-[\w-]+|@libsql\/[\w-]+|\.\.\/bin\/canvas\.node)'/;

/** What to do about a native binary that is missing or does not load, if that is the error. */
export function nativeBinaryFix(error: unknown): string | undefined {
  const { code, message = '' } = error as Partial<NodeJS.ErrnoException>;
  const missing = MISSING.exec(message)?.[1];
  if (!missing && code !== 'ERR_DLOPEN_FAILED') return undefined;
  return [
    `hexfleet needs a native binary for ${process.platform} ${process.arch}, and`,
    missing ? `${missing} is not installed.` : `it does not load (${message.split('\n')[0]}).`,
    'Install hexfleet again on this machine, with `--include=optional`; in a clone, delete node_modules.',
    'If that does not help, this platform has no such binary: Linux on x64 with glibc is the one that is proven.',
  ].join(' ');
}
