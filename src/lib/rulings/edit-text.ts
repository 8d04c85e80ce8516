import { spelling } from '../names.ts';
import type { RulingOf } from './ruling.ts';
import { whole } from './stat.ts';

// What an edit asks for, from its words alone: fog may hide the ship's sheet from those who must agree.

/** The stats that are lists, in which a sign adds a name or takes one away. */
const LISTS = /(knocked[\s._-]*out|arc|targets|weapons)$/i;

export function numberText(what: string, typed: string): string {
  const from = (now: number) => whole(-Infinity, Infinity).read(typed.trim(), now);
  const value = from(0);
  if (typeof value !== 'number') return `set ${what} to ${typed}`;
  if (value === from(1)) return `set ${what} to ${value}`;
  return `${value < 0 ? 'lower' : 'raise'} ${what} by ${Math.abs(value)}`;
}

/** Not escaped. */
export function editText({ ship, stat, value }: RulingOf<'edit'>): string {
  const [what, typed] = [`the ${stat} of ${ship}`, value.trim()];
  if (typed === '-') return `clear ${what}`;
  if (spelling(stat, ['name'])) return `set ${what} to ${typed}`;
  if (spelling(stat, ['facing']) && /^[-+]\d$/.test(typed))
    return `turn ${ship} ${60 * Math.abs(Number(typed))}° ${typed.startsWith('-') ? 'anticlockwise' : 'clockwise'}`;
  if (LISTS.test(stat.trim()) && /^[-+]/.test(typed)) return `change ${what} (- takes away, + adds) by ${typed}`;
  return numberText(what, typed);
}

export function addsNothing({ stat, value }: RulingOf<'edit'>): boolean {
  return !spelling(stat, ['name']) && /^[-+]\s*0+$/.test(value.trim());
}

/** Whether its value is another ship, which fog may hide. */
export function namesShip({ stat }: RulingOf<'edit'>): boolean {
  return spelling(stat, ['docked-to']) !== undefined;
}
