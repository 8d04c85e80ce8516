import type { Strength } from '../../../lib/seats.ts';
import type { Order } from '../rules/orders/order.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { type Arm, armsOf } from './arms.ts';
import { boardings, fire, solutions, sorties } from './attacks.ts';
import { dangerTo, manoeuvre } from './manoeuvre.ts';
import type { Choice, Situation } from './situation.ts';
import { dockings, recrews, specials } from './support.ts';

/** The share of the enemy's fire that a veteran expects to draw. */
const CAUTION = 0.12;

/** A sheet never changes, so its arms are worked out once. */
const knownArms = new WeakMap<Ship, Arm[]>();

function arms(ship: Ship): Arm[] {
  const found = knownArms.get(ship) ?? armsOf(ship);
  knownArms.set(ship, found);
  return found;
}

/**
 * What a ship might do in a phase, best first, given its seat's `orders` so far. Some may be illegal.
 * A cadet sees only the nearest enemy, and thinks of neither danger nor officers nor repairs.
 */
export function choicesFor(now: Situation, ship: Ship, strength: Strength, orders: Order[]): Choice[] {
  const veteran = strength === 'veteran';
  const enemies = now.enemiesNear(ship).slice(0, veteran ? undefined : 1);
  const own = arms(ship);
  const danger = dangerTo(now, ship, enemies, arms);
  const awaitsRider = orders.some((order) => order.kind === 'move' && order.dock === ship.id);
  const choices: Choice[] = [
    { order: { ship: ship.id, kind: 'hold' }, worth: 0 },
    ...fire(now, ship, own, enemies),
    ...solutions(now, ship, own, enemies),
    ...sorties(now, ship, own, enemies, arms),
    ...boardings(now, ship, own, enemies),
    ...(awaitsRider ? [] : manoeuvre(now, ship, own, enemies, danger, veteran ? CAUTION : 0)),
    ...(veteran
      ? [
          ...recrews(now, ship, orders),
          ...dockings(now, ship, orders),
          ...specials(now, ship, own, enemies, danger(ship.at)),
        ]
      : []),
  ];
  // Docked, a ship can do nothing else, so any move is better than holding.
  const castingOff = (choice: Choice): number =>
    ship.dockedTo !== null && own.length > 0 && choice.order.kind === 'move' ? Number.MAX_VALUE : choice.worth;
  return choices.sort((a, b) => castingOff(b) - castingOff(a));
}
