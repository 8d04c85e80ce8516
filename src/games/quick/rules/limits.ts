import type { Edition } from '../../../lib/edition.ts';
import { notOneOf } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { counted } from '../../../lib/wording.ts';
import { armory, type Commander, type Force, HULLS, type QuickWeapon, STATS } from './fleet.ts';
import { isWithin, powerLimit, powerOf } from './power.ts';
import { SCALES, scaleOf } from './scale.ts';

export const MOST_QUICK_SHIPS = 25;

/** What a GM may give any stat, in any edition. */
export const GM_STATS = { least: 0, most: 20 };

type Ship = Pick<Force['ships'][number], 'hull' | 'weapons'>;

/** An invented weapon is priced by its share of its owner's power limit. None costs less than 1. */
export function weaponCost(owner: Pick<Force, 'edition' | 'commander'>, weapon: QuickWeapon): number {
  const { weapons, invented } = scaleOf(owner);
  const { atLimit, fall } = invented;
  const { commander } = owner;
  return (
    weapons.get(weapon.id) ??
    Math.max(1, Math.round(atLimit * ((fall * powerOf(commander, weapon)) / powerLimit(commander) - (fall - 1))))
  );
}

/** A weapon that its owner does not have counts for nothing: `checkForce` refuses it. */
export function shipCost({ hull, weapons }: Ship, owner: Omit<Force, 'ships'>): number {
  return weapons
    .flatMap((id) => armory(owner).find((weapon) => weapon.id === id) ?? [])
    .reduce((cost, weapon) => cost + weaponCost(owner, weapon), scaleOf(owner).hulls[hull]);
}

export function forceCost(force: Force): number {
  return force.ships.reduce((cost, ship) => cost + shipCost(ship, force), 0);
}

export function pointsSpent(commander: Commander, edition: Edition): number {
  const { stats } = SCALES[edition];
  return STATS.reduce((sum, stat) => sum + (commander[stat] - stats[stat].free) * stats[stat].price, 0);
}

export function checkCommander(commander: Commander, edition: Edition, byGm = false): Refusal | null {
  const { stats, statPoints } = SCALES[edition];
  for (const stat of STATS) {
    const { least, most } = byGm ? GM_STATS : stats[stat];
    if (!isWithin(commander[stat], least, most))
      return new Refusal('bad-stat', `Give ${stat} from ${least} to ${most}, not ${commander[stat]}.`);
  }
  const spent = pointsSpent(commander, edition);
  if (byGm || spent <= statPoints) return null;
  return new Refusal(
    'too-many-points',
    `Those stats ${edition === 1 ? 'add up to' : 'cost'} ${spent}, and a commander has ${statPoints} points. Take off ${spent - statPoints}.`,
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
  const { budget } = scaleOf(force);
  if (cost <= budget) return null;
  return new Refusal(
    'over-budget',
    `The fleet costs ${cost} points, and the budget is ${budget}. Remove ships or weapons worth ${cost - budget}.`,
  );
}
