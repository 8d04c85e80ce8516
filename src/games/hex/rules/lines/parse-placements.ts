import type { Refusal } from '../../../../lib/refusal.ts';
import type { Field, Placement } from '../state.ts';
import { type Line, readLines } from './lines.ts';
import type { Words } from './words.ts';

type PlacementLine = Line & { placement: Placement | Refusal };

function readPlacement(words: Words, field: Field, seat: number): Placement {
  const ship = words.ownShip(field, seat);
  words.example = `${ship.id} 1012 NE`;
  words.skip('at');
  const at = words.hex();
  return { ship: ship.id, at, facing: words.facing() ?? field.scenario.seats[seat]?.zone.facing ?? ship.facing };
}

/** Reads deployment lines, such as "A1 1012 NE". With no facing, a ship faces its zone's way. */
export function parsePlacements(field: Field, seat: number, text: string): PlacementLine[] {
  const lines = readLines(text, (words) => readPlacement(words, field, seat));
  return lines.map(({ value: placement, ...line }) => ({ ...line, placement }));
}
