import blossom from 'edmonds-blossom-fixed';
import { type League, type LeagueFormat, matchesOf, type Pairing, type Player, victorOf } from './state.ts';
import { type Standing, standings } from './table.ts';

const FEWEST_SWISS_ROUNDS = 3;

/** No format has more rounds than it takes for everyone to meet. */
export function roundsFor(format: LeagueFormat, players: number, asked: number | null): number {
  const halvings = Math.ceil(Math.log2(players));
  const everyone = players - 1 + (players % 2);
  if (format === 'swiss') return Math.min(everyone, asked ?? Math.max(FEWEST_SWISS_ROUNDS, halvings));
  return format === 'knockout' ? halvings : everyone;
}

/** Two seeds meet when they add up to the round, counted round the circle. The one left over rests, or meets the last. */
function roundRobin({ players, rounds: circle, round }: League): Pairing[] {
  return players.slice(0, circle).flatMap(({ seat }, seed): Pairing[] => {
    const rival = (round - seed + circle) % circle;
    // In a circle of odd size, this makes each player Blue against half of the others.
    if (rival !== seed) return ((rival - seed + circle) % circle) % 2 ? [[seat, (players[rival] as Player).seat]] : [];
    const last = players[circle];
    return last ? [round % 2 ? [seat, last.seat] : [last.seat, seat]] : [];
  });
}

/** How many more times each seat has been Blue than Red. */
function leanings({ matches }: League): (seat: number) => number {
  const leans = new Map<number, number>();
  for (const { seats } of matches) {
    const [blue, red] = seats;
    if (red === null) continue;
    leans.set(blue, (leans.get(blue) ?? 0) + 1).set(red, (leans.get(red) ?? 0) - 1);
  }
  return (seat) => leans.get(seat) ?? 0;
}

/** Blue goes to whoever has had it less. */
function balanced(league: League, pairs: Pairing[]): Pairing[] {
  const lean = leanings(league);
  return pairs.map(([one, other]) => (other !== null && lean(other) < lean(one) ? [other, one] : [one, other]));
}

/** Each outweighs all that the next can add up to in a round. */
const COSTS = { repeat: 1e12, secondBye: 1e10, lopsided: 1e8, gap: 2e3, sameSide: 50 };

/** The pairing of the whole round that costs least. The bye is an opponent from the foot of the table. */
function swiss(league: League): Pairing[] {
  const rows = standings(league).filter(({ player }) => !player.left);
  const lean = leanings(league);
  const fewest = Math.min(...rows.map(({ points }) => points));
  const cost = (one: Standing, other?: Standing): number => {
    const met = one.results.filter(({ opponent }) => opponent === (other?.player.seat ?? null)).length;
    const gap = COSTS.gap * (one.points - (other?.points ?? fewest)) ** 2;
    if (!other) return met * COSTS.secondBye + gap + rows.length - one.place;
    const leans = lean(one.player.seat) * lean(other.player.seat);
    return (
      (met > 0 ? COSTS.repeat + met * COSTS.lopsided : 0) +
      gap +
      (leans > 0 ? (leans >= 4 ? COSTS.lopsided : COSTS.sameSide) : 0)
    );
  };
  const size = rows.length + (rows.length % 2);
  const edges = rows.flatMap((row, from) =>
    Array.from({ length: size - from - 1 }, (_, nth): [number, number, number] => {
      const to = from + 1 + nth;
      return [from, to, 2 * COSTS.repeat - cost(row, rows[to])];
    }),
  );
  const mates = blossom(edges, true);
  const pairs = rows.flatMap(({ player }, nth): Pairing[] => {
    const mate = mates[nth] as number;
    return mate > nth ? [[player.seat, rows[mate]?.player.seat ?? null]] : [];
  });
  return balanced(league, pairs);
}

/** The seeds down a bracket. The best meet last, and have the byes. */
function bracketOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : bracketOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** The seats that enter a knockout's round, down the bracket, with null where there is nobody, or nobody yet. */
export function entering(league: League, round: number): (number | null)[] {
  if (round === 1) return bracketOrder(league.rounds).map((seed) => league.players[seed]?.seat ?? null);
  return matchesOf(league, round - 1).map(victorOf);
}

function knockout(league: League): Pairing[] {
  const line = entering(league, league.round);
  const pairs = line.flatMap((seat, nth): Pairing[] => (nth % 2 ? [] : [[seat as number, line[nth + 1] ?? null]]));
  return balanced(league, pairs);
}

/** Those of the league's present round, which has no matches yet. */
export function pairings(league: League): Pairing[] {
  return { 'round-robin': roundRobin, swiss, knockout }[league.terms.format](league);
}
