import { expect, test } from 'vitest';
import { CLOCK_FORMAT, NO_DEADLINE } from '../../../src/engine/clock/clock.ts';
import { stockContent } from '../../../src/games/hex/content/stock.ts';
import { fleetCost } from '../../../src/games/hex/rules/ships/fleet-limits.ts';
import { matches } from '../../../src/games/league/play/matches.ts';
import { hexOutcome } from '../../../src/games/league/rules/arena.ts';
import { leagueRules } from '../../../src/games/league/rules/rules.ts';
import { matchesOf, victorOf } from '../../../src/games/league/rules/state.ts';
import { championOf } from '../../../src/games/league/rules/table.ts';
import { csvOf } from '../../../src/games/league/text/csv.ts';
import { smallLeague } from './small-league.ts';

const rule = (match, winner) => ({ type: 'ruling', ruling: { type: 'result', match: match.number, winner } });
const rowOf = (league, seat) => league.table().find(({ player }) => player.seat === seat);

test('a win is 3 points and a draw 1, and a tie goes to points destroyed and saved', () => {
  const league = smallLeague('swiss', 6);
  const [a, b, c] = league.open();
  league.play(a, 0, { destroyed: [100, 50], saved: [150, 100] });
  league.play(b, 1, { destroyed: [10, 90], saved: [110, 190] });
  league.play(c, null);
  expect(league.table().map(({ points }) => points)).toEqual([3, 3, 1, 1, 0, 0]);
  expect(
    league
      .table()
      .map(({ player }) => player.seat)
      .toSpliced(2, 2),
  ).toEqual([b.seats[1], a.seats[0], a.seats[1], b.seats[0]]);
});

test('players who are level on those too are parted by the match between them', () => {
  const league = smallLeague('round-robin', 4);
  const [first, second, third, fourth] = league.state.players.map(({ seat }) => seat);
  const wins = [
    [fourth, third],
    [fourth, first],
    [second, fourth],
    [third, first],
    [third, second],
    [first, second],
  ].map(String);
  while (league.state.stage !== 'over') league.playRound(({ seats }) => (wins.includes(String(seats)) ? 0 : 1));
  expect(league.table().map(({ player, points }) => [player.seat, points])).toEqual([
    [fourth, 6],
    [third, 6],
    [first, 3],
    [second, 3],
  ]);
});

test('a drawn knockout match goes to points destroyed and saved, then to a die', () => {
  const league = smallLeague('knockout', 64);
  const [first, ...rest] = league.open();
  league.play(first, null, { destroyed: [10, 20], saved: [50, 50] });
  for (const match of rest) league.play(match, null);
  const [led, ...level] = matchesOf(league.state, 1);
  expect(victorOf(led)).toBe(first.seats[1]);
  expect(new Set(level.map(({ result }) => result.through))).toEqual(new Set([0, 1]));
});

test('whoever leaves a round robin loses the rest by walkovers, and comes last whatever they had won', () => {
  const league = smallLeague('round-robin', 4);
  const [leaver] = league.open()[0].seats;
  league.playRound();
  league.submit({ type: 'leave', seat: leaver });
  expect(league.refusal({ type: 'leave', seat: leaver })).toMatch(/out of the league/);
  while (league.state.stage !== 'over') league.playRound(() => null);
  const walkovers = league.state.matches.filter(({ result }) => result.by === 'walkover');
  expect(walkovers.map(({ result }) => [result.destroyed[result.winner], result.saved[result.winner]])).toEqual([
    [200, 200],
    [200, 200],
  ]);
  expect(rowOf(league, leaver)).toMatchObject({ place: 4, points: 3 });
});

test.each(['round-robin', 'swiss', 'knockout'])('the last player left in a %s wins it', (format) => {
  const league = smallLeague(format, 7);
  for (let seat = 1; seat < 7; seat++) league.submit({ type: 'leave', seat });
  expect(championOf(league.state).seat).toBe(0);
});

test('only a Swiss takes late entries, and only until its last round is drawn', () => {
  const enter = (seat) => ({ type: 'enter', seat, lineup: { fleets: [] } });
  for (const format of ['round-robin', 'knockout'])
    expect(smallLeague(format, 4).refusal(enter(4))).toMatch(/Only a Swiss/);
  const league = smallLeague('swiss', 4);
  league.submit(enter(4));
  expect(league.refusal(enter(4))).toMatch(/already/);
  league.playRound();
  expect(matchesOf(league.state, 2).flatMap(({ seats }) => seats)).toContain(4);
  league.playRound();
  expect(league.refusal(enter(5))).toMatch(/too late/);
});

test("a correction changes the table, and keeps the battle's figures and the pairings", () => {
  const league = smallLeague('swiss', 4);
  const [match] = league.open();
  league.play(match, 0, { destroyed: [70, 30] });
  expect(league.refusal({ type: 'played', match: match.number, outcome: {} })).toMatch(/not being played/);
  league.playRound();
  const drawn = league.open();
  expect(league.refusal(rule(match, 0))).toMatch(/already/);
  league.submit(rule(match, 1));
  expect(match.seats.map((seat) => rowOf(league, seat))).toMatchObject([
    { points: 0, destroyed: 70 },
    { points: 3, destroyed: 30 },
  ]);
  expect(league.open()).toEqual(drawn);
  league.submit(rule(match, null));
  expect(league.state.matches[0].result).toMatchObject({ by: 'ruling', destroyed: [70, 30] });
});

test('a correction in a knockout replaces the next match, unless that has been fought', () => {
  const league = smallLeague('knockout', 8);
  const quarters = league.open();
  league.playRound();
  const [stale, other] = league.open();
  expect(league.refusal(rule(quarters[0], null))).toMatch(/needs a winner/);
  league.submit(rule(quarters[0], 1));
  const [fresh] = league.open();
  expect([fresh.number, fresh.seats.toSorted()]).toEqual([7, [quarters[0].seats[1], quarters[1].seats[0]].sort()]);
  expect(matches.wanted(league.state).map(({ key }) => key)).not.toContain(stale.number);
  league.play(other, 0);
  expect(league.refusal(rule(quarters[2], 1))).toMatch(/has since finished match 6/);
});

test('names stay text in a spreadsheet', () => {
  const names = ['=1+1', '@SUM(A1)', '007', '1-2', 'TRUE', 'Ann, "B"'];
  const { table } = csvOf(smallLeague('swiss', 6).state, (seat) => names[seat]);
  for (const cell of ["'=1+1", "'@SUM(A1)", "'007", "'1-2", "'TRUE", '"Ann, ""B"""'])
    expect(table).toContain(`,${cell},`);
});

const { navies, scenarios, refits } = stockContent(2);
const named = (id) => scenarios.find((scenario) => scenario.id === id);
const [large, small] = [500, 250].map((most) =>
  navies[0].fleets.find((fleet) => fleetCost(fleet) <= most && fleetCost(fleet) > most / 2),
);
const hexLeague = (ids, size = 4) =>
  smallLeague('round-robin', size, {
    arena: { game: 'hex', scenarios: ids.map(named), mode: 'planned', refits },
    lineup: { fleets: [large, small] },
  });
const battleOf = (league, { number }) =>
  matches.opening(league.state, number, { name: 'Cup', clock: CLOCK_FORMAT.encode(NO_DEADLINE) }).state;

test('a seat with fewer points gets the smaller fleet, and neutrals get their captain', () => {
  const league = hexLeague(['ambush', 'pirate-hunt']);
  const { ships, step } = battleOf(league, league.open()[0]);
  const costs = [0, 1].map((side) => fleetCost({ ships: ships.filter(({ seat }) => seat === side) }));
  expect([step, costs.sort()]).toEqual(['deploy', [fleetCost(small), fleetCost(large)]]);
  league.playRound();
  expect(matches.wanted(league.state)[0].seats.map(({ byCaptain }) => byCaptain)).toEqual([false, false, true]);
  expect(battleOf(league, league.open()[0]).sides).toHaveLength(3);
});

test('a ship that withdraws is saved, even if its side then concedes', () => {
  const league = hexLeague(['standard']);
  const battle = battleOf(league, league.open()[0]);
  const [first] = battle.ships;
  first.status = 'withdrawn';
  battle.sides[0].conceded = true;
  battle.result = { winner: battle.sides[1].team, by: 'concession' };
  const [whole, saved] = [fleetCost(large), first.design.cost];
  expect(hexOutcome(battle, [1, 1])).toMatchObject({ winner: 1, destroyed: [0, whole - saved], saved: [saved, whole] });
});

test('veterans spend experience between rounds, within the limits, and a lost ship is replaced green', () => {
  const league = hexLeague(['standard']);
  const [match, other] = league.open();
  const [seat] = match.seats;
  const buy = (refit) => ({ type: 'refit', seat, fleet: 0, ship: 0, refit });
  const mine = () => league.open().find(({ seats }) => seats.includes(seat));
  const flagship = () => battleOf(league, mine()).ships.find((ship) => ship.seat === mine().seats.indexOf(seat));
  const { hull, refits: brought } = flagship();
  expect(league.refusal(buy('gunners'))).toMatch(/in a match/);
  league.play(match, 0, { earned: [[9], []] });
  league.play(other, 0);
  expect(league.state).toMatchObject({ round: 1, stage: 'refit' });
  expect(leagueRules.view(league.state, other.seats[0]).players.find((each) => each.seat === seat)).toMatchObject({
    fleets: [],
    careers: [],
  });

  league.submit(buy('gunners'));
  expect(league.refusal(buy('gunners'))).toMatch(/all the Veteran gunners/);
  league.submit(buy('bulkheads'));
  league.submit({ type: 'ready', seat });
  expect(flagship()).toMatchObject({ hull: hull + 2, refits: expect.arrayContaining(['gunners']) });

  league.play(mine(), 0, { earned: [[null], [null]] });
  league.playRound();
  expect([league.state.round, flagship()]).toMatchObject([3, { hull, refits: brought }]);
});
