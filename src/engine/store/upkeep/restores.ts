// A restore takes the database back, but not Discord, whose messages go on naming games, steps and fleets by number.
// Restores are noted in a ledger outside Prisma's schema, because the backup may be of any version.
import type { GameRef } from '../../game.ts';

export const LEDGER = '_restores';
export const READ_LEDGER = `SELECT since, until, last_game AS "lastGame" FROM ${LEDGER}`;
const MAKE_LEDGER = `CREATE TABLE IF NOT EXISTS ${LEDGER}
  (since DOUBLE PRECISION NOT NULL, until DOUBLE PRECISION NOT NULL, last_game INTEGER NOT NULL)`;

/** A running bot's pulse is no older than this. */
const PULSE_AGE_MS = 15_000;

/** The time that a restore undid, in milliseconds. */
export interface Restore {
  since: number;
  until: number;
  /** The highest number among the games that it brought back. */
  lastGame: number;
}

/** The last number that a table has given to a row. */
export interface Counter {
  name: string;
  last: number;
}

/** Statements that note a restore in the restored database. A backup dates from its last pulse, or from just after. */
export function noteRestore(fileTime: number, now: number): string[] {
  const since = `CASE WHEN ${fileTime} BETWEEN pulse AND pulse + ${PULSE_AGE_MS} THEN ${fileTime} ELSE pulse END`;
  return [
    MAKE_LEDGER,
    `INSERT INTO ${LEDGER} SELECT ${since}, ${now}, (SELECT COALESCE(MAX(id), 0) FROM "Game")
      FROM (SELECT COALESCE(MAX("at"), 0) AS pulse FROM "Pulse") AS latest`,
  ];
}

/** Statements that write another database's ledger. */
export function copyLedger(restores: Restore[]): string[] {
  return restores.flatMap(({ since, until, lastGame }) => [
    MAKE_LEDGER,
    `INSERT INTO ${LEDGER} VALUES (${since}, ${until}, ${lastGame})`,
  ]);
}

/** Whether a control was made for something that a restore undid. One that only names a surviving game was not. */
export function isUndone(
  restores: Restore[],
  { game, args }: { game: GameRef; args: string[] },
  writtenAt: number,
  pressedAt: number,
): boolean {
  const onlyNamesGame = game.id > 0 && game.step === undefined && args.length === 0;
  return restores.some(
    ({ since, until, lastGame }) =>
      // A restore that seems yet to come was timed by a wrong clock, and would undo every new control.
      since < writtenAt && writtenAt < until && until <= pressedAt && !(onlyNamesGame && game.id <= lastGame),
  );
}
