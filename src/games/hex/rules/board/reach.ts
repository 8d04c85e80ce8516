import type { Board } from './board.ts';
import { ahead, FACINGS, type Hex } from './hex.ts';

/** Every hex that a ship could get to from an open one, given time. */
export function openSpaceFrom(board: Board, start: Hex): Hex[] {
  const seen = new Set([board.indexOf(start)]);
  const space = [start];
  for (const hex of space) {
    for (const side of FACINGS) {
      const next = ahead(hex, side);
      if (!board.isOpen(next) || seen.has(board.indexOf(next))) continue;
      seen.add(board.indexOf(next));
      space.push(next);
    }
  }
  return space;
}
