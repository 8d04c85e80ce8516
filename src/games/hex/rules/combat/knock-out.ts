import type { Roll } from '../../../../lib/dice/dice.ts';
import type { KnockOut } from '../events.ts';
import { equipment } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';

/** On a d10 of `number` or less, a die with a face for each item that is left chooses one to knock out. */
export function rollKnockOut(target: Ship, number: number, roll: Roll): KnockOut {
  const items = equipment(target.design);
  const intact = items.filter((id) => !target.knockedOut.includes(id));
  const die = roll(10);
  if (die > number || intact.length === 0) return { dice: [die], item: null };
  const face = roll(intact.length);
  const item = intact[face - 1] ?? null;
  target.knockedOut = items.filter((id) => id === item || !intact.includes(id));
  if (target.solution?.weapon === item) target.solution = null;
  return { dice: [die, face], item };
}

/** How many of a design's marks, at two thirds and one third of its hull, a hit passes. A wreck passes none. */
export function marksPassed(full: number, before: number, after: number): number {
  return after === 0 ? 0 : [2 * full, full].filter((mark) => before * 3 > mark && after * 3 <= mark).length;
}
