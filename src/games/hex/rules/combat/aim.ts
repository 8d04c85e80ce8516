import { boardOf } from '../board/board.ts';
import { type Arc, distance, type Hex, type Pose, sectorsCovered, sectorsOf } from '../board/hex.ts';
import type { Obstacle, PositionModifiers } from '../events.ts';
import { teamOf } from '../field.ts';
import { numbersOf } from '../numbers.ts';
import type { Aim } from '../ships/design.ts';
import { sensorRange } from '../ships/equipment.ts';
import { type Contact, hasSheet, isPresent, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';

export function isInArc(pose: Pose, arc: readonly Arc[], target: Hex): boolean {
  return (sectorsCovered(pose.facing, arc) & sectorsOf(pose.at, target)) !== 0;
}

/** An attack from anywhere else is from astern. */
export const FORWARD_ARCS: readonly Arc[] = ['F', 'FS', 'FP'];

/** What stops an attack from where the two ships are now. */
export function obstacle(
  field: Field,
  ship: Ship,
  aim: Aim & { arc?: readonly Arc[] },
  target: Contact,
): Obstacle | null {
  if (!isPresent(target)) return 'gone';
  const range = distance(ship.at, target.at);
  if (range > sensorRange(ship)) return 'sensors';
  const hidden = boardOf(field).hiddenBy(ship.at, target.at);
  if (hidden) return hidden;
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

/** A hit number before any modifier, at the nearest, best and farthest range. */
export function baseNumbers(aim: Aim): number[] {
  return aim.range.map((range) => baseNumber(aim, range));
}

function baseNumber(aim: Aim, range: number): number {
  return accuracyAt(aim, range) + aim.computers;
}

/** A 1 always hits, and a 10 always misses. */
export function bounded(number: number): number {
  return Math.max(1, Math.min(9, number));
}

/** What comes off the hit number against a ship that has made good this many hexes in the phase. */
export function speedPenalty(field: Pick<Field, 'numbers'>, hexes: number): number {
  const numbers = numbersOf(field);
  return Math.min(numbers.speedPenalty, Math.floor(hexes / numbers.speedHexes));
}

/** What position adds to a hit number. `moved` is how far the target is from where it began the phase. */
export function positionModifiers(field: Field, from: Hex, target: Pose, moved = 0): PositionModifiers {
  const { coverPenalty, sternBonus } = numbersOf(field);
  return {
    cover: boardOf(field).givesCover(from, target.at) ? 0 - coverPenalty : 0,
    speed: 0 - speedPenalty(field, moved),
    stern: isInArc(target, FORWARD_ARCS, from) ? 0 : sternBonus,
  };
}

/** A hit number, item by item: accuracy with computers, then each modifier. Evasion counts only on an open sheet. */
export function hitItems(
  field: Field,
  ship: Ship,
  aim: Aim & { id?: string },
  target: Contact,
  moved = 0,
): { base: number } & Record<string, number> {
  const team = teamOf(field, ship.seat);
  const { markBonus, evadePenalty } = field.numbers;
  const base = baseNumber(aim, distance(ship.at, target.at));
  const solution = ship.solution && ship.solution.weapon === aim.id ? ship.solution.bonus : 0;
  const mark = field.marks.some((each) => each.target === target.id && each.team === team) ? markBonus : 0;
  const evasion = hasSheet(target) && target.evading > 0 ? 0 - evadePenalty : 0;
  const { cover, speed, stern } = positionModifiers(field, ship.at, target, moved);
  return { base, solution, mark, evasion, cover, speed, stern };
}

/** A d10 hits on this or less. */
export function hitNumber(field: Field, ship: Ship, aim: Aim & { id?: string }, target: Contact, moved = 0): number {
  return bounded(Object.values(hitItems(field, ship, aim, target, moved)).reduce((sum, item) => sum + item));
}

/** The best among the aims that nothing stops, or 0 if there are none. */
export function bestHitNumber(field: Field, ship: Ship, aims: Aim[], target: Contact, moved = 0): number {
  const clear = aims.filter((aim) => !obstacle(field, ship, aim, target));
  return Math.max(0, ...clear.map((aim) => hitNumber(field, ship, aim, target, moved)));
}

/** The hit number of a guard or a defensive weapon. */
export function interceptNumber(aim: Aim): number {
  return bounded(aim.accuracy[1] + aim.computers);
}
