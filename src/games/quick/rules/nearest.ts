import type { Edition } from '../../../lib/edition.ts';
import { type Commander, DEFAULT_COMMANDER, type Force, STATS } from './fleet.ts';
import { forceCost, pointsSpent, shipCost } from './limits.ts';
import { span } from './power.ts';
import { SCALES, scaleOf } from './scale.ts';

// The nearest legal form of a commander or a fleet. `nearestLegal` gives a weapon's.

/** Every commander that a player may have. */
export function legalCommanders(edition: Edition): Commander[] {
  const { stats, statPoints } = SCALES[edition];
  const lowest = Object.fromEntries(STATS.map((stat) => [stat, stats[stat].least])) as Commander;
  return STATS.reduce(
    (all, stat) =>
      all
        .flatMap((commander) => span(stats[stat].least, stats[stat].most).map((to) => ({ ...commander, [stat]: to })))
        .filter((commander) => pointsSpent(commander, edition) <= statPoints),
    [lowest],
  );
}

export function gapBetween(a: Commander, b: Commander): number {
  return STATS.reduce((sum, stat) => sum + (a[stat] - b[stat]) ** 2, 0);
}

/** Of the nearest legal commanders, the one with the most points spent. The `fixed` stats stay, if they can. */
export function nearestCommander(wanted: Commander, edition: Edition, fixed: Partial<Commander> = {}): Commander {
  const legal = legalCommanders(edition);
  const keeping = legal.filter((each) => STATS.every((stat) => each[stat] === (fixed[stat] ?? each[stat])));
  return (keeping.length > 0 ? keeping : legal).reduce((best, each) => {
    const worse =
      gapBetween(each, wanted) - gapBetween(best, wanted) || pointsSpent(best, edition) - pointsSpent(each, edition);
    return worse < 0 ? each : best;
  });
}

/** An ordinary intelligence in the second edition. */
const STEADY = 11;

/** A first-edition commander in the second, where intelligence has a higher scale. */
export function broughtOver(first: Commander): Commander {
  return nearestCommander({ ...first, intelligence: first.intelligence + STEADY - DEFAULT_COMMANDER.intelligence }, 2);
}

/** Leaves out the last ships, until leaving out one more is enough. That one is the cheapest that will do. */
export function withinBudget(force: Force): Force {
  const over = forceCost(force) - scaleOf(force).budget;
  if (over <= 0) return force;
  const costs = force.ships.map((ship) => shipCost(ship, force));
  const cheapest = Math.min(...costs.filter((cost) => cost >= over));
  return withinBudget({ ...force, ships: force.ships.toSpliced(costs.lastIndexOf(cheapest), 1) });
}
