import { expect, test } from 'vitest';
import { pairings } from '../../../src/games/league/rules/pairings.ts';
import { contenders, matchesOf } from '../../../src/games/league/rules/state.ts';
import { seededRoll } from '../../../src/lib/dice/seeded.ts';
import { smallLeague } from './small-league.ts';

const SIZES = Array.from({ length: 62 }, (_, nth) => nth + 3);
const meeting = (seats) => seats.toSorted().join();
const hasNoRepeat = (list) => new Set(list).size === list.length;

/** Whether the seats can all be paired, but for one, with at most `repeats` of those that have met. It tries every way. */
function canPair(seats, met, repeats) {
  if (seats.length % 2)
    return seats.some((resting) =>
      canPair(
        seats.filter((seat) => seat !== resting),
        met,
        repeats,
      ),
    );
  const [first, ...rest] = seats;
  if (first === undefined) return true;
  return rest.some((rival) => {
    const left = repeats - Number(met.has(meeting([first, rival])));
    return (
      left >= 0 &&
      canPair(
        rest.filter((seat) => seat !== rival),
        met,
        left,
      )
    );
  });
}

/** Plays a Swiss with draws, drop-outs and late entries, judges each round, and gives the repeats that were forced. */
function judgeSwiss(size, rounds, lot) {
  const roll = seededRoll(lot);
  const league = smallLeague('swiss', size, { rounds, lot });
  const met = new Set();
  let forced = 0;
  while (league.state.stage !== 'over') {
    const { round, players } = league.state;
    const drawn = matchesOf(league.state, round).map(({ seats }) => seats);
    const present = contenders(league.state).map(({ seat }) => seat);
    expect(
      drawn
        .flat()
        .filter((seat) => seat !== null)
        .sort(),
    ).toEqual(present.toSorted());
    const pairs = drawn.filter(([, red]) => red !== null).map(meeting);
    expect(pairs).toHaveLength(present.length >> 1);
    const repeats = pairs.filter((pair) => met.has(pair)).length;
    if (repeats > 0) expect(canPair(present, met, repeats - 1), `${size} players, round ${round}, ${lot}`).toBe(false);
    forced += repeats;
    for (const pair of pairs) met.add(pair);

    if (roll(4) === 1 && round < league.state.rounds && players.length < 64)
      league.submit({ type: 'enter', seat: players.length, lineup: { fleets: [] } });
    if (roll(4) === 1) league.submit({ type: 'leave', seat: present[roll(present.length) - 1] });
    if (league.state.round === round) league.playRound(() => [0, 0, 1, 1, null][roll(5) - 1]);
  }
  return forced;
}

test('for 3 to 64 players, a Swiss pairs everyone once a round, and repeats no pairing that it could avoid', () => {
  for (const size of SIZES) judgeSwiss(size, null, `usual ${size}`);
  let forced = 0;
  for (let trial = 0; trial < 120; trial++) forced += judgeSwiss(3 + (trial % 8), 12, `long ${trial}`);
  // Long leagues of few players are where repeats cannot be helped, and the judge is asked.
  expect(forced).toBeGreaterThan(20);
});

test('for 3 to 64 players, a round robin has every pair meet once, nobody twice in a round, and even seats', () => {
  for (const size of SIZES) {
    const { state } = smallLeague('round-robin', size);
    const rounds = Array.from({ length: state.rounds }, (_, nth) => pairings({ ...state, round: nth + 1 }));
    expect(rounds.every((round) => hasNoRepeat(round.flat()))).toBe(true);
    const all = rounds.flat();
    expect([all.length, hasNoRepeat(all.map(meeting))]).toEqual([(size * (size - 1)) / 2, true]);
    const leans = Array(size).fill(0);
    for (const [blue, red] of all) [leans[blue], leans[red]] = [leans[blue] + 1, leans[red] - 1];
    expect(Math.max(...leans.map(Math.abs))).toBe(1 - (size % 2));
  }
});

test('for 3 to 64 players, a knockout beats all but one once each, and its byes are all in the first round', () => {
  for (const size of SIZES) {
    const roll = seededRoll(`${size}`);
    const league = smallLeague('knockout', size);
    while (league.state.stage !== 'over') {
      expect(
        hasNoRepeat(
          matchesOf(league.state, league.state.round).flatMap(({ seats }) => seats.filter((seat) => seat !== null)),
        ),
      ).toBe(true);
      league.playRound(() => [0, 1, null][roll(3) - 1]);
    }
    const { matches } = league.state;
    expect(matches.filter(({ seats }) => seats[1] !== null)).toHaveLength(size - 1);
    expect(matches.filter(({ seats, round }) => seats[1] === null && round > 1)).toEqual([]);
    expect(contenders(league.state)).toEqual([league.table()[0].player]);
  }
});

test('a Swiss pairs equal scores, keeps seats within two of even, and gives nobody a second bye', () => {
  const even = smallLeague('swiss', 16);
  const roll = seededRoll('results');
  while (even.state.stage !== 'over') {
    const points = new Map(even.table().map((row) => [row.player.seat, row.points]));
    for (const { seats } of even.open()) expect(points.get(seats[0])).toBe(points.get(seats[1]));
    even.playRound(() => roll(2) - 1);
  }
  expect(
    even
      .table()
      .slice(0, 2)
      .map(({ points }) => points),
  ).toEqual([12, 9]);

  const odd = smallLeague('swiss', 21, { rounds: 9 });
  while (odd.state.stage !== 'over') odd.playRound();
  const { matches, players } = odd.state;
  expect(new Set(matches.filter(({ seats }) => seats[1] === null).map(({ seats }) => seats[0])).size).toBe(9);
  const times = (seat, side) => matches.filter(({ seats }) => seats[1] !== null && seats[side] === seat).length;
  for (const { seat } of players) expect(Math.abs(times(seat, 0) - times(seat, 1))).toBeLessThanOrEqual(2);
});
