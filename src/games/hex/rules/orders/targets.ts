import { Refusal } from '../../../../lib/refusal.ts';
import { areFriends, findShip } from '../field.ts';
import { type Contact, isPresent } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { type Allegiance, refuse } from './refusals.ts';

/** The ship that an order names, if it is on the board and on the right side. */
export function findTarget(field: Field, ship: Contact, id: string, wanted: Allegiance): Contact | Refusal {
  const suits = (other: Contact): boolean =>
    isPresent(other) && areFriends(field, ship, other) === (wanted === 'friendly');
  const target = findShip(field, id);
  if (target && suits(target)) return target;
  const choices = field.ships.filter((other) => other.id !== ship.id && suits(other)).map((other) => other.id);
  if (!target) return refuse('unknown-ship', id, wanted, choices);
  if (!isPresent(target)) return refuse('target-gone', id, target.status, wanted, choices);
  return refuse('wrong-side', id, wanted, choices);
}

export function firstRefusal<Each>(all: Iterable<Each>, check: (each: Each) => unknown): Refusal | null {
  for (const each of all) {
    const outcome = check(each);
    if (outcome instanceof Refusal) return outcome;
  }
  return null;
}

/** One illegal target spoils a whole list. */
export function checkEnemies(field: Field, ship: Contact, targets: readonly string[]): Refusal | null {
  if (targets.length === 0) return refuse('no-target', ship.id);
  return firstRefusal(targets, (id) => findTarget(field, ship, id, 'enemy'));
}
