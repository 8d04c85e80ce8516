import { opposite, SIDES } from './arena.ts';
import { contenders, type League, type Player, victorOf } from './state.ts';

export const POINTS = { won: 3, drawn: 1, lost: 0 };
export type Verdict = keyof typeof POINTS;

export interface Standing {
  player: Player;
  /** From 1. */
  place: number;
  /** Oldest first. A bye has no opponent. */
  results: { opponent: number | null; verdict: Verdict }[];
  points: number;
  destroyed: number;
  saved: number;
  /** In a knockout, the last round that they reached. The champion's is the one after the final. */
  reached: number;
}

export function countOf({ results }: Standing, wanted: Verdict): number {
  return results.filter(({ verdict }) => verdict === wanted).length;
}

function totals({ players, matches, terms }: League): Map<number | null, Standing> {
  const blank = { place: 0, points: 0, destroyed: 0, saved: 0, reached: 0 };
  const rows = new Map<number | null, Standing>(
    players.map((player) => [player.seat, { ...blank, player, results: [] }]),
  );
  for (const match of matches) {
    const { round, seats, result } = match;
    for (const side of SIDES) {
      const row = rows.get(seats[side]);
      if (!row || !result) continue;
      const verdict = result.winner === null ? 'drawn' : result.winner === side ? 'won' : 'lost';
      row.results.push({ opponent: seats[opposite(side)], verdict });
      row.points += POINTS[verdict];
      row.destroyed += result.destroyed[side];
      row.saved += result.saved[side];
      if (terms.format === 'knockout' && victorOf(match) === seats[side]) row.reached = round + 1;
    }
  }
  return rows;
}

/**
 * Best first: by the round reached in a knockout, and otherwise with those who left last; then by points; points
 * destroyed and saved together; points won against those still level; opponents' points; and seed.
 */
export function standings(league: League): Standing[] {
  const rows = totals(league);
  const all = [...rows.values()];
  const isIn = new Set(contenders(league));
  const merit = ({ player, reached, points, destroyed, saved }: Standing): number[] => [
    Number(isIn.has(player)),
    reached,
    points,
    destroyed + saved,
  ];
  const levels = new Map(all.map((row) => [row.player.seat as number | null, merit(row).join()]));
  const keyed = all.map((row) => {
    const sum = (of: (result: Standing['results'][number]) => number): number =>
      row.results.reduce((total, result) => total + of(result), 0);
    const level = levels.get(row.player.seat);
    const between = sum(({ opponent, verdict }) => (levels.get(opponent) === level ? POINTS[verdict] : 0));
    const opposed = sum(({ opponent }) => rows.get(opponent)?.points ?? 0);
    return { row, keys: [...merit(row), between, opposed, -row.player.seed] };
  });
  keyed.sort((a, b) => b.keys.map((key, nth) => key - (a.keys[nth] as number)).find(Boolean) ?? 0);
  return keyed.map(({ row }, nth) => ({ ...row, place: nth + 1 }));
}

/** A knockout that the GM has ended early has none. */
export function championOf(league: League): Player | null {
  if (league.stage !== 'over' || (league.terms.format === 'knockout' && contenders(league).length > 1)) return null;
  const [first] = standings(league);
  return first && first.points > 0 ? first.player : null;
}
