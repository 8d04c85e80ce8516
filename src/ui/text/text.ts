import { isNeutral } from '../../games/hex/rules/field.ts';
import type { BattleView, Result } from '../../games/hex/rules/state.ts';

const SIDE_MARKS = ['🔵', '🔺', '🔶', '🟪'];
export const NEUTRAL_MARK = '⚙️';

/** On one line, without control characters or the marks that reverse the text after them. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
}

/** Someone's text, made to read in Discord as they typed it, on one line. Not for use inside code spans. */
export function plain(text: string): string {
  return (
    oneLine(text)
      .replace(/[\\*_~|`<>#[\]():.]|^[-+]/g, '\\$&')
      // Discord finds mentions before it reads backslashes, so only a zero-width space breaks one.
      .replaceAll('@', '@\u200b')
  );
}

/** Each seat has its own shape as well as its own colour, as on the map. */
export function sideMark(seat: number): string {
  return SIDE_MARKS[seat] ?? NEUTRAL_MARK;
}

/** The same in a battle, whose neutral ships have no player's mark. */
export function markIn(view: BattleView, seat: number): string {
  return isNeutral(view, seat) ? NEUTRAL_MARK : sideMark(seat);
}

/** A ship's id in bold, after its side's mark. */
export function shipTag(view: BattleView, id: string): string {
  const ship = view.ships.find((seen) => seen.id === id);
  return `${ship ? `${markIn(view, ship.seat)} ` : ''}**${plain(id)}**`;
}

const WON_BY: Record<Result['by'], string> = {
  force: 'as the last fleet in action',
  concession: 'by concession',
  objective: 'by holding the objective',
  losses: 'with the lighter losses',
  ruling: "by the GM's ruling",
};

/** Not escaped. A team is known by the names of its sides. */
export function verdict(view: BattleView, { winner, by }: Result): { headline: string; sentence: string } {
  if (winner === null)
    return { headline: 'Draw', sentence: `The battle is a draw${by === 'ruling' ? ` ${WON_BY[by]}` : ''}` };
  const names = view.sides.filter((side) => side.team === winner).map((side) => side.name);
  const headline = `${names.join(' and ')} ${names.length === 1 ? 'wins' : 'win'}`;
  return { headline, sentence: `${headline} ${WON_BY[by]}` };
}
