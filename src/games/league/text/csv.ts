import { writeTable } from '../../../lib/files/fleet-file.ts';
import type { League } from '../rules/state.ts';
import { countOf, type Standing, standings } from '../rules/table.ts';

export function figuresOf(row: Standing): object {
  const { points, destroyed, saved, player } = row;
  const [won, drawn, lost] = [countOf(row, 'won'), countOf(row, 'drawn'), countOf(row, 'lost')];
  return { points, won, drawn, lost, destroyed, saved, seed: player.seed + 1, left: player.left ? 'yes' : 'no' };
}

/** A spreadsheet would make a number, a date or a truth value of such a name. */
const asText = (name: string): string =>
  /^[\s\p{P}\p{Sc}]*\d|^(true|false)$|^\p{L}{3,9}[\s/-]*\d+$/iu.test(name) && !/^Player \d+$/.test(name)
    ? `'${name}`
    : name;

/** The table, and every match. */
export function csvOf(league: League, nameOf: (seat: number) => string): { table: string; matches: string } {
  const named = (seat: number | null): string => (seat === null ? '' : asText(nameOf(seat)));
  const table = standings(league).map((row) => ({
    place: row.place,
    player: named(row.player.seat),
    ...figuresOf(row),
  }));
  const matches = league.matches.map(({ number, round, seats: [blue, red], result }) => ({
    round,
    match: number,
    blue: named(blue),
    red: named(red),
    winner: result ? (['blue', 'red'][result.winner ?? 2] ?? 'draw') : '',
    by: red === null ? 'bye' : (result?.by ?? ''),
    'blue destroyed': result?.destroyed[0] ?? '',
    'blue saved': result?.saved[0] ?? '',
    'red destroyed': result?.destroyed[1] ?? '',
    'red saved': result?.saved[1] ?? '',
  }));
  return { table: writeTable(table), matches: writeTable(matches) };
}
