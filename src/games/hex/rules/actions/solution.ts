import { Refusal } from '../../../../lib/refusal.ts';
import type { OrderOf } from '../orders/order.ts';
import { checkOffensive, findItem, isWorking } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';

const MOST_BONUS = 4;

export function checkSolution(ship: Ship, order: OrderOf<'solution'>): Refusal | null {
  const weapon = findItem(ship, 'weapon', ship.design.weapons, order.weapon);
  return weapon instanceof Refusal ? weapon : checkOffensive(ship, weapon);
}

/** The targeting computers of every weapon that is working, defensive ones too. */
export function solutionBonus(ship: Ship): number {
  const working = ship.design.weapons.filter(({ id }) => isWorking(ship, id));
  return Math.min(
    MOST_BONUS,
    working.reduce((total, { computers }) => total + computers, 0),
  );
}

/** Returns whether it took effect. If not, an older solution stays. */
export function resolveSolution(ship: Ship, { weapon }: OrderOf<'solution'>): boolean {
  if (!isWorking(ship, weapon)) return false;
  ship.solution = { weapon, bonus: solutionBonus(ship) };
  return true;
}
