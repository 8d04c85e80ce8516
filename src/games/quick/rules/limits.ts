import { notOneOf } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { counted } from '../../../lib/wording.ts';
import { armory, type Commander, type Force, HULLS, type Hull, type QuickWeapon, STATS } from './fleet.ts';
import { isWithin, powerLimit, powerOf } from './power.ts';

export const BUDGET = 200;
export const MOST_QUICK_SHIPS = 25;

export const STAT_POINTS = 30;
export const STAT_RANGE = { player: { least: 3, most: 7 }, gm: { least: 0, most: 20 } };

/** Prices come from `npm run -s bench -- prices`. A hull's includes the worth of its mounts. */
export const HULL_COSTS: Record<Hull, number> = { dreadnought: 45, cruiser: 21, transport: 7 };

const DEAREST_WEAPON = 10;
const STOCK_COSTS = new Map([
  ['bombardment-cannon', 3],
  ['missile-barrage', 5],
  ['anti-ship-gun', DEAREST_WEAPON],
  ['drop-pods', 8],
]);

type Ship = Pick<Force['ships'][number], 'hull' | 'weapons'>;

/**
 * An invented weapon is priced on the line that the stock ones lie on: as the dearest of them at its owner's power
 * limit, falling to nothing at half of it. None costs less than 1.
 */
export function weaponCost(commander: Commander, weapon: QuickWeapon): number {
  return (
    STOCK_COSTS.get(weapon.id) ??
    Math.max(1, Math.round(DEAREST_WEAPON * ((2 * powerOf(commander, weapon)) / powerLimit(commander) - 1)))
  );
}

/** A weapon that its owner does not have counts for nothing: `checkForce` refuses it. */
export function shipCost({ hull, weapons }: Ship, owner: Pick<Force, 'commander' | 'invented'>): number {
  return weapons
    .flatMap((id) => armory(owner).find((weapon) => weapon.id === id) ?? [])
    .reduce((cost, weapon) => cost + weaponCost(owner.commander, weapon), HULL_COSTS[hull]);
}

export function forceCost(force: Force): number {
  return force.ships.reduce((cost, ship) => cost + shipCost(ship, force), 0);
}

export function checkCommander(commander: Commander, byGm = false): Refusal | null {
  const { least, most } = STAT_RANGE[byGm ? 'gm' : 'player'];
  const stray = STATS.find((stat) => !isWithin(commander[stat], least, most));
  if (stray) return new Refusal('bad-stat', `Give ${stray} from ${least} to ${most}, not ${commander[stray]}.`);
  const spent = STATS.reduce((sum, stat) => sum + commander[stat], 0);
  if (byGm || spent <= STAT_POINTS) return null;
  return new Refusal(
    'too-many-points',
    `Those stats add up to ${spent}, and a commander has ${STAT_POINTS} points. Take off ${spent - STAT_POINTS}.`,
  );
}

export function checkShip({ hull, weapons }: Ship, owner: Pick<Force, 'invented'>): Refusal | null {
  const { mounts } = HULLS[hull];
  if (weapons.length > mounts)
    return new Refusal(
      'too-many-weapons',
      `A ${hull} has ${counted(mounts, 'mount')}, and this one has ${weapons.length} weapons. Take off ${weapons.length - mounts}.`,
    );
  const known = armory(owner).map(({ id }) => id);
  const unknown = weapons.find((id) => !known.includes(id));
  return unknown === undefined ? null : new Refusal('unknown-weapon', notOneOf(unknown, 'a weapon', known));
}

/** Whether the ships may fight. A GM may allow other stats and stronger weapons, so those are checked apart. */
export function checkForce(force: Force): Refusal | null {
  const { ships } = force;
  if (ships.length === 0) return new Refusal('no-ships', 'The fleet has no ships. Add at least one.');
  if (ships.length > MOST_QUICK_SHIPS)
    return new Refusal(
      'too-many-ships',
      `The fleet has ${ships.length} ships, and the most is ${MOST_QUICK_SHIPS}. Remove ${ships.length - MOST_QUICK_SHIPS}.`,
    );
  for (const [index, ship] of ships.entries()) {
    const refusal = checkShip(ship, force);
    if (refusal) return new Refusal(refusal.code, `Ship ${index + 1}: ${refusal.message}`);
  }
  const cost = forceCost(force);
  if (cost <= BUDGET) return null;
  return new Refusal(
    'over-budget',
    `The fleet costs ${cost} points, and the budget is ${BUDGET}. Remove ships or weapons worth ${cost - BUDGET}.`,
  );
}
