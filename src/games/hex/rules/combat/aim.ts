import { boardOf } from '../board/board.ts';
import { type Arc, arcsOf, distance, type Hex, type Pose } from '../board/hex.ts';
import type { Obstacle } from '../events.ts';
import { teamOf } from '../field.ts';
import type { Aim } from '../ships/design.ts';
import { type Contact, hasSheet, isPresent, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';

export function isInArc(pose: Pose, arc: readonly Arc[], target: Hex): boolean {
  return arcsOf(pose, target).some((side) => arc.includes(side));
}

/** What stops an attack from where the two ships are now. */
export function obstacle(
  field: Field,
  ship: Ship,
  aim: Aim & { arc?: readonly Arc[] },
  target: Contact,
): Obstacle | null {
  if (!isPresent(target)) return 'gone';
  const range = distance(ship.at, target.at);
  if (!boardOf(field).hasLock(ship, target.at)) return 'sensors';
  if (range < aim.range[0]) return 'too-near';
  if (range > aim.range[2]) return 'too-far';
  return aim.arc && !isInArc(ship, aim.arc, target.at) ? 'arc' : null;
}

/** A straight line from the optimum to either end, rounded down. Past an end it is that end's. */
export function accuracyAt({ range: bands, accuracy }: Aim, range: number): number {
  const end = range < bands[1] ? 0 : 2;
  const span = Math.abs(bands[end] - bands[1]);
  if (span === 0) return accuracy[1];
  const off = Math.min(span, Math.abs(range - bands[1]));
  return accuracy[1] + Math.floor(((accuracy[end] - accuracy[1]) * off) / span);
}

/** A 1 always hits, and a 10 always misses. */
function bounded(number: number): number {
  return Math.max(1, Math.min(9, number));
}

/** A d10 hits on this or less. A target's evasion counts only where its sheet can be read. */
export function hitNumber(field: Field, ship: Ship, aim: Aim & { id?: string }, target: Contact): number {
  const team = teamOf(field, ship.seat);
  const solution = ship.solution && ship.solution.weapon === aim.id ? ship.solution.bonus : 0;
  const marked = field.marks.some((mark) => mark.target === target.id && mark.team === team);
  const evading = hasSheet(target) && target.evading > 0;
  const officers = (marked ? field.numbers.markBonus : 0) - (evading ? field.numbers.evadePenalty : 0);
  return bounded(accuracyAt(aim, distance(ship.at, target.at)) + aim.computers + solution + officers);
}

/** The hit number of a guard or a defensive weapon. */
export function interceptNumber(aim: Aim): number {
  return bounded(aim.accuracy[1] + aim.computers);
}
