import { armsByPrice, underStaff } from '../../src/games/campaign/rules/battles/quick-arms.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import type { Design } from '../../src/games/hex/rules/ships/design.ts';
import { type Force, quickHull } from '../../src/games/quick/rules/fleet.ts';
import { seededDice, seededRoll } from '../../src/lib/dice/seeded.ts';
import type { Figures } from '../benchmark.ts';
import { courseOf, mean, pick, rounded, scoreOf } from './measures.ts';

const POINTS = 400;
const FLEETS_A_NAVY = 20;

/** How the quick battles of a second-edition war go, between random fleets of the stock navies. */
export function warFigures(seed: string, battles: number): Figures {
  const [roll, dice] = [seededRoll(seed), seededDice(`${seed}/dice`)];
  const { navies } = stockContent(2);
  /** Costs from 97% of the points to all of them. */
  const fleetOf = (designs: readonly Design[], points: number): Force => {
    const ships: Design[] = [];
    let cost = 0;
    while (cost < 0.97 * points) {
      const design = pick(roll, designs);
      cost += design.cost;
      ships.push(design);
    }
    if (cost > points) return fleetOf(designs, points);
    return underStaff(ships.map((design) => ({ name: null, hull: quickHull(design), weapons: armsByPrice(design) })));
  };
  const fleetsOf = (points: number): Force[][] =>
    navies.map(({ designs }) => Array.from({ length: FLEETS_A_NAVY }, () => fleetOf(designs, points)));
  const byNavy = fleetsOf(POINTS);
  const field = byNavy.flat();
  const score = (fleet: Force): number => scoreOf(fleet, field, battles, dice);
  const scores = byNavy.map((fleets) => fleets.map(score));
  const pairs = field.map((fleet): [Force, Force] => [fleet, pick(roll, field)]);
  return {
    ...courseOf(pairs, 10 * battles, dice),
    navies: Object.fromEntries(navies.map(({ id }, nth) => [id, rounded(mean(scores[nth] ?? []))])),
    worstFleet: rounded(Math.min(...scores.flat())),
    bestFleet: rounded(Math.max(...scores.flat())),
    aQuarterDearer: rounded(
      mean(
        fleetsOf(1.25 * POINTS)
          .flat()
          .map(score),
      ),
    ),
  };
}
