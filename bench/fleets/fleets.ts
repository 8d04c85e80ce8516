import { pointsFor, type Scenario } from '../../src/games/hex/rules/scenario.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import type { Benchmark, Figures } from '../benchmark.ts';
import { type Arena, arenaOf, shareWon } from './arena.ts';
import { search } from './search.ts';
import { content, fleetWithin, readyFleets } from './shipyard.ts';

/** For each size of ready fleet: the scenario that it is made for, and the battles that each pair plays. */
const SIZES = [
  { ships: 3, scenario: 'duel', battles: 240 },
  { ships: 6, scenario: 'standard', battles: 400 },
  { ships: 12, scenario: 'fleet-action', battles: 96 },
];
const BATTLES_A_SCENARIO = 128;

/** The first navy's share against the second, with seats swapped each battle. */
async function pairs(arena: Arena, size: (typeof SIZES)[number], battles: number): Promise<Figures> {
  const scenario = content.scenarios.find(({ id }) => id === size.scenario) as Scenario;
  const fleets = readyFleets(size.ships);
  const all = fleets.flatMap((ours, at) => fleets.slice(at + 1).map((theirs) => ({ ours, theirs })));
  const outcomes = await arena(
    `${size.ships} ships`,
    all.map((pair) => Array.from({ length: battles }, (_, number) => ({ ...pair, scenario, seat: number % 2 }))),
  );
  const won = all.map(({ ours, theirs }, at) => [`${ours.navy.id} v ${theirs.navy.id}`, shareWon(outcomes[at] ?? [])]);
  return { battlesEach: battles, won: Object.fromEntries(won) };
}

/** The first seat's share in each two-sided scenario, with every navy against every navy in turn. */
async function seats(arena: Arena, battles: number): Promise<Figures> {
  const scenarios = content.scenarios.filter(
    ({ seats }) => seats.filter(({ neutral, captain }) => !neutral && !captain).length === 2,
  );
  const lists = scenarios.map((scenario) => {
    const fleets = (seat: number): Fleet[] =>
      content.navies.flatMap((navy) => fleetWithin(navy, pointsFor(scenario, seat)));
    const all = fleets(0).flatMap((ours) => fleets(1).map((theirs) => ({ scenario, ours, theirs, seat: 0 })));
    return Array.from({ length: Math.ceil(battles / all.length) }, () => all).flat();
  });
  const outcomes = await arena('seats', lists);
  const won = scenarios.map(({ id }, at) => [id, shareWon(outcomes[at] ?? [])]);
  return { battlesEach: lists[0]?.length, firstSeatWon: Object.fromEntries(won) };
}

/** Attacks the second edition's prices, and measures its navies and scenarios. Shares run from 0 to 1. */
export const run: Benchmark = async (options) => {
  const arena = arenaOf(options);
  const scaled = (battles: number): number => (options.short ? battles / 4 : battles);
  const bySize: Figures = {};
  for (const size of SIZES) bySize[size.ships] = await pairs(arena, size, scaled(size.battles));
  const balance = { pairs: bySize, seats: await seats(arena, scaled(BATTLES_A_SCENARIO)) };
  // The search takes as long again.
  console.error(JSON.stringify(balance));
  return { ...balance, ...(await search(arena, options)) };
};
