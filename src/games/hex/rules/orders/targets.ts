import { Refusal } from '../../../../lib/refusal.ts';
import { oneOf } from '../../../../lib/wording.ts';
import { areFriends, findShip } from '../field.ts';
import { type Contact, isPresent } from '../ships/ship.ts';
import type { Field } from '../state.ts';

type Allegiance = 'friendly' | 'enemy';

/** The ship that an order names, if it is on the board and on the right side. */
export function findTarget(field: Field, ship: Contact, id: string, wanted: Allegiance): Contact | Refusal {
  const suits = (other: Contact): boolean =>
    isPresent(other) && areFriends(field, ship, other) === (wanted === 'friendly');
  const target = findShip(field, id);
  if (target && suits(target)) return target;
  const choices = field.ships.filter((other) => other.id !== ship.id && suits(other)).map((other) => other.id);
  const advice = choices.length > 0 ? `Name ${oneOf(choices)}.` : `No other ${wanted} ship is on the board.`;
  if (!target) return new Refusal('unknown-ship', `There is no ship "${id}". ${advice}`);
  if (!isPresent(target)) return new Refusal('target-gone', `${id} is ${target.status}. ${advice}`);
  return new Refusal('wrong-side', `${id} is ${wanted === 'enemy' ? 'a friend' : 'an enemy'}. ${advice}`);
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
  if (targets.length === 0) return new Refusal('no-target', `${ship.id}'s attack has no target. Name an enemy ship.`);
  return firstRefusal(targets, (id) => findTarget(field, ship, id, 'enemy'));
}
