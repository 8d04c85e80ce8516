import { dirname } from 'node:path';
import { StoreError, UnusableStore } from '../../../engine/store/upkeep/store.ts';
import { ShutOut, TOKEN_REFUSED } from '../../discord/shut-out.ts';
import { nativeBinaryFix } from '../native-binary.ts';
import { HostError } from './host-error.ts';
import { type Settings, sandboxDatabase } from './settings.ts';

const SERVED = { MONITOR: 'Health and metrics', BOARD: 'Boards' };
/** What has a port, by how the names of its settings begin. */
export type Served = keyof typeof SERVED;

export function portFault(served: Served, { code }: NodeJS.ErrnoException): HostError {
  const fix = `Set ${served}_PORT to a free port, and ${served}_HOST to an address of this machine.`;
  return new HostError(`${SERVED[served]} cannot be served (${code}). ${fix}`);
}

/** The line that tells a host what to do about a failure, where one is known. */
export function fixFor(error: unknown, settings?: Settings): string | undefined {
  // DATABASE_URL and `hexfleet restore` do not reach the sandbox's database.
  if (error instanceof UnusableStore && settings && !settings.token)
    return `${error.fault} These are the sandbox's practice games. Check the file's owner, or move the folder ${dirname(sandboxDatabase(settings.dataFolder))} away to start afresh.`;
  if (error instanceof HostError || error instanceof StoreError || error instanceof ShutOut) return error.message;
  const { code, status, syscall, path, port } = error as NodeJS.ErrnoException & { port?: number; status?: number };
  if (code === 'TokenInvalid' || status === 401) return TOKEN_REFUSED;
  if (syscall === 'listen')
    return `Port ${port} cannot be used (${code}). Unless hexfleet is running already, set PORT to another.`;
  if (syscall === 'mkdir')
    return `${path} cannot be made a folder (${code}). Set DATA_DIR and DATABASE_URL to places that can be written.`;
  if (syscall === 'connect' || syscall === 'getaddrinfo')
    return `Discord cannot be reached (${code}). Check this machine's connection, and DISCORD_API if it is set.`;
  return nativeBinaryFix(error);
}
