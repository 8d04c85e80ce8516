import type { Terms } from './state.ts';
import { souls, unscarred, type Vessel } from './vessel.ts';

function shortfall(full: Record<string, number>, left: Record<string, number>): number {
  return Object.entries(full).reduce((total, [id, count]) => total + Math.max(0, count - (left[id] ?? 0)), 0);
}

/** For its hull, ablative armor and knocked-out equipment. */
export function repairCost({ hullPercent, itemPrice, armorPrice }: Terms, ship: Vessel): number {
  const { cost, hull, armor } = ship.design;
  const mending = (cost * hullPercent * (hull - ship.hull)) / (100 * hull);
  return Math.ceil(mending + ship.knockedOut.length * itemPrice + (armor.value - ship.armor) * armorPrice);
}

/** For its crew, pilots, craft and ammunition. */
export function resupplyCost({ crewPrice, craftPrice, ammoPrice }: Terms, ship: Vessel): number {
  const full = unscarred(ship);
  const recruits = Math.max(souls(full) - souls(ship), full.marines - ship.marines);
  return Math.ceil(
    recruits * crewPrice + shortfall(full.craft, ship.craft) * craftPrice + shortfall(full.ammo, ship.ammo) * ammoPrice,
  );
}
