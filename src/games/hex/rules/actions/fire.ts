import { Refusal } from '../../../../lib/refusal.ts';
import { type Attack, acquire, type Means, openAttack } from '../combat/attack.ts';
import type { OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { checkEnemies, firstRefusal } from '../orders/targets.ts';
import { checkReady, discharge, findItem, itemOf, shotsOf } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';

export function checkFire(field: Field, ship: Ship, { volleys }: OrderOf<'fire'>): Refusal | null {
  if (volleys.length === 0) return refuse('no-weapon', ship.id);
  const named = new Set<string>();
  return firstRefusal(volleys, ({ weapon: id, targets }) => {
    const weapon = findItem(ship, 'weapon', ship.design.weapons, id);
    if (weapon instanceof Refusal) return weapon;
    if (named.has(id)) return refuse('weapon-twice', ship.id, id);
    named.add(id);
    return checkReady(ship, weapon) ?? checkEnemies(field, ship, targets);
  });
}

export function openFire(now: Resolution, order: OrderOf<'fire'>): Attack[] {
  const ship = now.ship(order.ship);
  return order.volleys.flatMap(({ weapon: id, targets }) => {
    const weapon = itemOf(ship.design.weapons, id);
    const by: Means = { means: 'weapon', aim: weapon };
    const target = acquire(now, ship, by, targets);
    if (!target) return [];
    const attack = openAttack(now, ship, by, target, shotsOf(ship, weapon));
    discharge(ship, weapon, attack.left);
    if (ship.solution?.weapon === id) ship.solution = null;
    return [attack];
  });
}
