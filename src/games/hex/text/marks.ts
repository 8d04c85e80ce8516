import { plain, sideMark } from '../../../ui/text/text.ts';
import { colourIn, findShip } from '../rules/field.ts';
import type { BattleView } from '../rules/state.ts';

/** A seat's mark. Neutral ships have no player's. */
export function markIn(view: BattleView, seat: number): string {
  return sideMark(colourIn(view, seat));
}

/** A ship's id in bold, after its side's mark. */
export function shipTag(view: BattleView, id: string, isMarked = true): string {
  const ship = findShip(view, id);
  return `${ship && isMarked ? `${markIn(view, ship.seat)} ` : ''}**${plain(id)}**`;
}

/** How a report writes a ship where it first names it. */
export type Tag = typeof shipTag;

/** With its name too, if it has one. */
export function namedTag(view: BattleView, id: string, isMarked = true): string {
  const name = findShip(view, id)?.name;
  return `${shipTag(view, id, isMarked)}${name ? ` *${plain(name)}*` : ''}`;
}

/** A ship in a sentence: by its name, and by its id if that alone would not say which it is. */
export function shipName({ ships }: BattleView, id: string): string {
  const name = findShip({ ships }, id)?.name;
  if (!name) return plain(id);
  return ships.some((other) => other.id !== id && other.name === name)
    ? `${plain(id)} *${plain(name)}*`
    : `*${plain(name)}*`;
}
