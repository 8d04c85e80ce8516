import { captain, type Player, playOut } from '../src/games/hex/captain/autoplay.ts';
import { stockContent } from '../src/games/hex/content/stock.ts';
import type { Scenario } from '../src/games/hex/rules/scenario.ts';
import { newBattle } from '../src/games/hex/rules/setup.ts';
import type { Fleet } from '../src/games/hex/rules/ships/fleet.ts';
import type { Battle } from '../src/games/hex/rules/state.ts';
import { progressOf } from '../src/hosts/cli/simulate/progress.ts';
import { seededDice } from '../src/lib/dice/seeded.ts';
import type { Benchmark, Figures } from './benchmark.ts';
import { charger, random } from './opponents.ts';

const BATTLES_A_NAVY = 100;
const TIMED_BATTLES_A_PAIR = 10;
const LARGE_FLEET = 40;

const { navies, scenarios, numbers } = stockContent();
const veteran = captain('veteran');
const OPPONENTS = { random, charger, cadet: captain('cadet') };

const readyFleets = (size: number): Fleet[] =>
  navies.flatMap(({ fleets }) => fleets.filter(({ ships }) => ships.length === size));
const pairsOf = (fleets: Fleet[]): Fleet[][] =>
  fleets.flatMap((a, index) => fleets.slice(index + 1).map((b) => [a, b]));
const rounded = (value: number): number => Math.round(value * 10) / 10;

function fight(scenarioId: string, fleets: Fleet[], players: Player[], seed: string): Battle {
  const scenario = scenarios.find(({ id }) => id === scenarioId) as Scenario;
  return playOut(newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets }), players, seededDice(seed));
}

/** Both sides have the same fleet, and swap seats each battle. A draw is not a win. */
function winsAgainst(name: string, opponent: Player): Figures {
  const fleets = readyFleets(6);
  const battles = fleets.length * BATTLES_A_NAVY;
  const progress = progressOf(battles, `battles against ${name}`);
  const byNavy: Record<string, number> = {};
  let total = 0;
  for (const fleet of fleets) {
    let won = 0;
    for (let number = 0; number < BATTLES_A_NAVY; number++) {
      const seat = number % 2;
      const players = [opponent, opponent].with(seat, veteran);
      const { result, sides } = fight('standard', [fleet, fleet], players, `bench ${name} ${fleet.name} ${number}`);
      if (result?.winner === sides[seat]?.team) won++;
      progress();
    }
    byNavy[fleet.navy.id] = rounded((100 * won) / BATTLES_A_NAVY);
    total += won;
  }
  return { battles, wonPercent: rounded((100 * total) / battles), wonPercentByNavy: byNavy };
}

function spread(times: number[]): Figures {
  const sorted = times.toSorted((a, b) => a - b).map(rounded);
  return { count: sorted.length, medianMs: sorted[sorted.length >> 1], slowestMs: sorted.at(-1) };
}

function timed<Value>(times: number[], work: () => Value): Value {
  const start = performance.now();
  const value = work();
  times.push(performance.now() - start);
  return value;
}

function wholeBattles(): Figures {
  const times: number[] = [];
  for (const fleets of pairsOf(readyFleets(6))) {
    for (let number = 0; number < TIMED_BATTLES_A_PAIR; number++)
      timed(times, () => fight('standard', fleets, [veteran], `bench time ${number}`));
  }
  return spread(times);
}

/** Every choice of one seat's orders, through a battle for each pair of navies. */
function largeChoices(): Figures {
  const times: number[] = [];
  const player: Player = (...turn) => timed(times, () => veteran(...turn));
  const large = readyFleets(12).map(({ ships, ...fleet }) => ({
    ...fleet,
    ships: Array.from({ length: LARGE_FLEET }).flatMap((_, place) => {
      const ship = ships[place % ships.length];
      return ship ? { ...ship, officer: place < ships.length ? ship.officer : null } : [];
    }),
  }));
  for (const fleets of pairsOf(large)) fight('fleet-action', fleets, [player], 'bench large');
  return spread(times);
}

/** The timings come first, so that their slowest includes a cold start. */
export const run: Benchmark = () => ({
  sixAgainstSix: wholeBattles(),
  choiceWithFortyASide: largeChoices(),
  veteranAgainst: Object.fromEntries(
    Object.entries(OPPONENTS).map(([name, opponent]) => [name, winsAgainst(name, opponent)]),
  ),
});
