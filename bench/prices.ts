import { quickStock } from '../src/games/quick/content/stock.ts';
import {
  type Commander,
  DEFAULT_COMMANDER,
  type Force,
  HULL_NAMES,
  HULLS,
  type Hull,
  type QuickWeapon,
  STATS,
  STOCK_WEAPONS,
} from '../src/games/quick/rules/fleet.ts';
import { forceCost, MOST_QUICK_SHIPS } from '../src/games/quick/rules/limits.ts';
import { tally } from '../src/games/quick/rules/odds.ts';
import { SCALES } from '../src/games/quick/rules/scale.ts';
import { progressOf } from '../src/hosts/cli/simulate/progress.ts';
import { seededDice } from '../src/lib/dice/seeded.ts';
import type { Benchmark, Figures } from './benchmark.ts';

const BUDGET = SCALES[1].budget;
const GUN = 'anti-ship-gun';
const PURE = HULL_NAMES.flatMap((hull) => STOCK_WEAPONS.map(({ id }) => ({ hull, weapon: id })));

/** Legal for a default commander: the most shots, the surest hit and the hardest hit. */
const INVENTED: QuickWeapon[] = [
  { id: 'flak', shots: 4, hit: -2, strength: 0, stat: 'strength' },
  { id: 'seeker', shots: 1, hit: 4, strength: 0, stat: 'strength' },
  { id: 'breaker', shots: 2, hit: -2, strength: 4, stat: 'strength' },
];

const tenths = (value: number): number => Math.round(value * 10) / 10;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const led = (ships: Force['ships'], commander = DEFAULT_COMMANDER): Force => ({ commander, invented: INVENTED, ships });

/** So many of one weapon, on as few hulls as will carry them. */
function armed(hull: Hull, weapon: string, count: number): Force['ships'] {
  const { mounts } = HULLS[hull];
  return Array.from({ length: Math.ceil(count / mounts) }, (_, index) => ({
    name: null,
    hull,
    weapons: Array(Math.min(mounts, count - index * mounts)).fill(weapon),
  }));
}

/** As many of one weapon as the budget buys, beside `others`. The change goes on smaller hulls. */
function bought(hull: Hull, weapon: string, others: Force['ships'] = []): Force {
  const withCount = (count: number): Force => led([...others, ...armed(hull, weapon, count)]);
  const fits = (force: Force): boolean => forceCost(force) <= BUDGET && force.ships.length <= MOST_QUICK_SHIPS;
  let count = 0;
  while (fits(withCount(count + 1))) count++;
  const smaller = HULL_NAMES[HULL_NAMES.indexOf(hull) + 1];
  return smaller ? bought(smaller, weapon, withCount(count).ships) : withCount(count);
}

/** Percent of battles that the first wins. A draw counts as half. */
type Score = (ours: Force, theirs: Force) => number;

/** How many of a weapon on a hull break even with the yardstick, between the two counts either side of even. */
function breakEven(hull: Hull, weapon: string, yardstick: Force, score: Score): number {
  for (let count = 1, below = 0; ; count++) {
    const won = score(led(armed(hull, weapon, count)), yardstick);
    if (won >= 50) return count - (won - 50) / (won - below);
    below = won;
  }
}

/**
 * The prices at which each break-even fleet costs nearest to the budget, by least squares. Points can move between
 * every mount and every weapon without changing a full ship's cost, so the gun is held at 10.
 */
function fitPrices(evens: { hull: Hull; weapon: string; count: number }[]): Figures {
  const fleets = evens.map(({ hull, weapon, count }) => ({ [hull]: count / HULLS[hull].mounts, [weapon]: count }));
  const items = [...HULL_NAMES, ...STOCK_WEAPONS.map(({ id }) => id)];
  const prices = new Map(items.map((item) => [item, 10]));
  const price = (item: string): number => prices.get(item) ?? 0;
  for (let pass = 0; pass < 500; pass++)
    for (const item of items.filter((each) => each !== GUN)) {
      const short = fleets.map((fleet) => BUDGET - sum(items.map((each) => (fleet[each] ?? 0) * price(each))));
      const counts = fleets.map((fleet) => fleet[item] ?? 0);
      const step = sum(counts.map((count, at) => count * (short[at] ?? 0))) / sum(counts.map((count) => count ** 2));
      prices.set(item, price(item) + step);
    }
  return Object.fromEntries(items.map((item) => [item, tenths(price(item))]));
}

/** Each entrant's mean score against all the others, and its worst. */
function roundRobin(entrants: [string, Force][], score: Score): Figures {
  const progress = progressOf(entrants.length, 'entrants');
  return Object.fromEntries(
    entrants.map(([name, force]) => {
      const scores = entrants.filter(([other]) => other !== name).map(([, other]) => score(force, other));
      progress();
      return [
        name,
        { cost: forceCost(force), mean: tenths(sum(scores) / scores.length), worst: tenths(Math.min(...scores)) },
      ];
    }),
  );
}

const SPREADS: Record<string, Commander> = {
  even: DEFAULT_COMMANDER,
  gunner: { tactics: 3, intelligence: 3, ranged: 7, close: 3, strength: 7, survivability: 7 },
  boarder: { tactics: 3, intelligence: 3, ranged: 7, close: 7, strength: 3, survivability: 7 },
  schemer: { tactics: 7, intelligence: 7, ranged: 4, close: 4, strength: 4, survivability: 4 },
};

/** What the first edition's quick hulls, weapons and stats are worth, and how fleets of equal budget fare at today's prices. */
export const run: Benchmark = ({ seed, short }) => {
  const battles = short ? 150 : 1000;
  const dice = seededDice(seed);
  const score: Score = (ours, theirs) => {
    const { wins, draws } = tally([ours, theirs], battles, dice);
    return (100 * (wins[0] + draws / 2)) / battles;
  };
  const ready = quickStock().quickFleets;
  const yardstick = led(ready[0]?.ships ?? []);
  const evens = PURE.map((pure) => ({ ...pure, count: breakEven(pure.hull, pure.weapon, yardstick, score) }));
  const screen = (count: number, hull: Hull): Force['ships'] => Array(count).fill({ name: null, hull, weapons: [] });
  const fleets: [string, Force][] = [
    ...PURE.map(({ hull, weapon }): [string, Force] => [`${hull}, ${weapon}`, bought(hull, weapon)]),
    ...INVENTED.map(({ id }): [string, Force] => [`cruiser, ${id}`, bought('cruiser', id)]),
    ['gun transports, 2 unarmed dreadnoughts', bought('transport', GUN, screen(2, 'dreadnought'))],
    ['gun dreadnoughts, 6 unarmed transports', bought('dreadnought', GUN, screen(6, 'transport'))],
    ...ready.map(({ name, ships }): [string, Force] => [name, led(ships)]),
  ];
  const withSpread = (commander: Commander): Figures =>
    Object.fromEntries(ready.map(({ name, ships }) => [name, tenths(score(led(ships, commander), yardstick))]));
  return {
    battlesEach: battles,
    breakEven: Object.fromEntries(evens.map(({ hull, weapon, count }) => [`${hull}, ${weapon}`, tenths(count)])),
    fittedPrices: fitPrices(evens),
    percentWon: roundRobin(fleets, score),
    percentWonWithOneStatAt7: Object.fromEntries(
      STATS.map((stat) => [stat, tenths(score(led(yardstick.ships, { ...DEFAULT_COMMANDER, [stat]: 7 }), yardstick))]),
    ),
    percentWonBySpread: Object.fromEntries(Object.entries(SPREADS).map(([name, spread]) => [name, withSpread(spread)])),
  };
};
