import { quoted } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import { boardOf } from '../board/board.ts';
import { hexName, offBoard } from '../board/hex.ts';
import { pathTo } from '../board/path.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Words } from './words.ts';

const MOST_STEPS = 2000;
const STEP = /(forward|left|right|[flr]) ?(\d*) ?/giy;

function readDestination(words: Words, field: Field, ship: Ship): string {
  const board = boardOf(field);
  words.example = `${ship.id} move to 2314 face NE`;
  const to = words.hex();
  const facing = words.facing();
  const fault = offBoard(to, board);
  if (fault) throw new Refusal('off-board', fault);
  if (!board.isOpen(to)) throw new Refusal('planet', `${hexName(to)} is in a planet. Choose a hex beside it.`);
  const path = pathTo(board, ship, to, facing);
  if (path !== null) return path;
  throw new Refusal(
    'out-of-reach',
    `${ship.id} cannot reach ${hexName(to)}${facing ? ` facing ${facing}` : ''} with the ${ship.move} move and ` +
      `${ship.turn} turn points that it has left. Choose a nearer hex, or one that takes fewer turns.`,
  );
}

/** Spaces between steps are optional, so F3R is F3 R. */
function readSteps(words: Words): string {
  const typed: string[] = [];
  do typed.push(words.take('its steps'));
  while (words.next !== undefined && !words.nextIs('dock'));

  const text = typed.join(' ');
  let path = '';
  let read = 0;
  for (const [whole, step = '', digits] of text.matchAll(STEP)) {
    const count = digits ? Number(digits) : 1;
    if (count === 0) throw words.misread(`${quoted(whole.trim())} goes nowhere: a count is 1 or more.`);
    if (path.length + count > MOST_STEPS) throw words.misread(`No ship can make over ${MOST_STEPS} steps.`);
    path += step.charAt(0).toUpperCase().repeat(count);
    read += whole.length;
  }
  if (read < text.length) {
    const hint = /^\d{4}\b/.test(text) ? 'To name a hex, say "move to".' : 'F goes forward, and L and R turn.';
    throw words.misread(`${quoted(text.slice(read))} is not a step. ${hint}`);
  }
  return path;
}

/** What follows "move", up to any "dock": a letter a step. */
export function readPath(words: Words, field: Field, ship: Ship): string {
  if (words.nextIs('dock')) return '';
  return words.skip('to') ? readDestination(words, field, ship) : readSteps(words);
}
