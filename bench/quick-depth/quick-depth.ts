import { quickStock, readyForce } from '../../src/games/quick/content/stock.ts';
import { type Force, STATS } from '../../src/games/quick/rules/fleet.ts';
import { checkCommander, checkForce, forceCost } from '../../src/games/quick/rules/limits.ts';
import { seededDice, seededRoll } from '../../src/lib/dice/seeded.ts';
import type { Benchmark } from '../benchmark.ts';
import { courseOf, mean, rounded, scoreOf } from './measures.ts';
import { bestForce, type Score } from './search.ts';
import { visitsTo } from './visits.ts';
import { warFigures } from './wars.ts';

const FULL = { battles: 1000, first: 1500, generations: 8 };
const SHORT = { battles: 200, first: 300, generations: 1 };

/** The second edition of the quick battle: how its battles go, and whether anything that can be built rules them. */
export const run: Benchmark = ({ seed, short }) => {
  const size = short ? SHORT : FULL;
  const { battles } = size;
  const dice = seededDice(`${seed}/dice`);
  const { quickFleets } = quickStock(2);
  const ready = quickFleets.map((fleet) => readyForce(fleet, 2));
  const score: Score = (force, each) => scoreOf(force, ready, each, dice);
  const pairs = ready.flatMap((blue, nth) => ready.slice(nth).map((red): [Force, Force] => [blue, red]));
  const visits = pairs
    .flatMap((pair) => Array.from({ length: battles / 20 }, () => visitsTo(pair, dice)).flat())
    .sort((a, b) => a - b);
  const best = bestForce(ready, size, score, seededRoll(seed));
  const refusal = checkForce(best) ?? checkCommander(best.commander, 2);
  if (refusal) throw new Error(`The search found a force that may not fight. ${refusal.message}`);
  const withMore = (force: Force, stat: (typeof STATS)[number]): number =>
    scoreOf(
      { ...force, commander: { ...force.commander, [stat]: force.commander[stat] + 1 } },
      [force],
      2 * battles,
      dice,
    );
  return {
    ...courseOf(pairs, battles, dice),
    // Played afresh, so that the luck which chose it does not count.
    bestBuild: rounded(score(best, 4 * battles)),
    best: {
      commander: best.commander,
      invented: best.invented.filter(({ id }) => best.ships.some(({ weapons }) => weapons.includes(id))),
      ships: best.ships.map(({ hull, weapons }) => [hull, ...weapons].join(', ')),
      cost: forceCost(best),
    },
    visits: {
      median: visits[visits.length >> 1],
      mean: rounded(mean(visits)),
      ninthDecile: visits[Math.floor(0.9 * visits.length)],
    },
    readyFleets: Object.fromEntries(
      quickFleets.map(({ name }, nth) => [name, rounded(score(ready[nth] as Force, battles))]),
    ),
    wonWithOneMore: Object.fromEntries(
      STATS.map((stat) => [stat, rounded(mean(ready.map((force) => withMore(force, stat))))]),
    ),
    wars: warFigures(seed, battles / 200),
  };
};
