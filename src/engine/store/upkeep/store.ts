import type { Restore } from './restores.ts';

/** Something about the database or a backup that the host must put right. Its message names the fix. */
export class StoreError extends Error {}

/** A database that cannot be used as it is. Its `fault` is kept apart from a fix that needs a backup. */
export class UnusableStore extends StoreError {
  constructor(
    readonly fault: string,
    fix: string,
  ) {
    super(`${fault} ${fix}`);
  }
}

export interface Migration {
  name: string;
  checksum: string;
  finished: boolean;
}

/** A database as a whole, handled without Prisma's client, which knows only the present schema. */
export interface Store {
  /** For the host to read, so with no password. */
  name: string;
  /** Of its backups. */
  extension: string;
  /** Changes nothing. A database that does not exist yet has none. */
  migrations(): Promise<Migration[]>;
  /** Throws if the database is damaged or cannot be written. Changes nothing. */
  check(): Promise<void>;
  /** Reads the database through, and throws if it is damaged. */
  readThrough(): Promise<void>;
  /** Copies one moment's state, while others go on writing. */
  copyTo(file: string): Promise<void>;
  /** Reads a backup through, and throws unless it is sound. */
  migrationsIn(file: string): Promise<Migration[]>;
  /**
   * Puts a backup in the database's place, unless that is in use, and runs `statements` on it in the same step. Numbers
   * that have been given out are not given again. Says whether there was anything to put in `keep`.
   */
  replaceWith(file: string, keep: string, statements: string[]): Promise<boolean>;
  restores(): Promise<Restore[]>;
}

export function inUse(name: string): StoreError {
  return new StoreError(`${name} is in use. Stop every bot and other program that has it open, then try again.`);
}
