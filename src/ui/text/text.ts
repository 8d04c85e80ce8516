import { oneLine } from '../../lib/wording.ts';

const SIDE_MARKS = ['🔵', '🔺', '🔶', '🟪', '🍀', '🌸', '🤍', '🌰'];
export const NEUTRAL_MARK = '⚙️';

/** Someone's text, made to read in Discord as they typed it, on one line. Not for use inside code spans. */
export function plain(text: string): string {
  return (
    oneLine(text)
      .replace(/[\\*_~|`<>#[\]():.]|^[-+]|(?<!\w)\/(?=[a-z])/g, '\\$&')
      // Discord finds mentions before it reads backslashes, so only a zero-width space breaks one.
      .replaceAll('@', '@\u200b')
  );
}

/** A line of a refusal, made `plain`, except that the commands which it names outside quotes can be clicked. */
export function advice(line: string): string {
  return plain(line).replace(/"[^"]*"|(?<=^| )\\\//g, (found) => (found.startsWith('"') ? found : '/'));
}

/** Each seat has its own shape as well as its own colour, as on the map. */
export function sideMark(seat: number): string {
  return SIDE_MARKS[seat] ?? NEUTRAL_MARK;
}
