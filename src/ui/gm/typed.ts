import type { WishOf } from '../../engine/gm/decree.ts';
import { Refused } from '../../engine/refused.ts';
import { quoted } from '../../lib/names.ts';

const MOST_DICE = 50;
const MOST_FACES = 1000;
const MOST_MODIFIER = 10_000;

/** Dice of one kind, then any numbers to add or take away: `d100`, `2d6`, `1d20 + 5 - 1`. */
export function diceOf(typed: string): WishOf<'roll'> {
  const written = typed.normalize('NFKC').replace(/[\p{Pd}−]/gu, '-');
  const [, many, sides, terms = ''] = /^\s*(\d*)\s*d\s*(\d+|%)((?:\s*[-+]\s*\d+)*)\s*$/i.exec(written) ?? [];
  const [count, faces] = [Number(many || 1), sides === '%' ? 100 : Number(sides)];
  const modifier = [...terms.replace(/\s/g, '').matchAll(/[-+]\d+/g)].reduce((sum, [term]) => sum + Number(term), 0);
  if (count >= 1 && count <= MOST_DICE && faces >= 2 && faces <= MOST_FACES && Math.abs(modifier) <= MOST_MODIFIER)
    return { type: 'roll', count, faces, ...(modifier !== 0 && { modifier }) };
  throw new Refused(
    'dice',
    `${quoted(typed)} cannot be rolled. Write it as 2d6, d100 or 1d20+5: up to ${MOST_DICE} dice of one kind, with 2 to ${MOST_FACES} faces, plus or minus up to ${MOST_MODIFIER}.`,
  );
}

/** Enter sends a command, so `\n` can be typed for a new line. */
export const storyOf = (typed: string): string => typed.replaceAll('\\n', '\n');
