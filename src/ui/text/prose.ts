import { oneLine } from '../../lib/wording.ts';
import { plain } from './text.ts';

/** A server's own emoji. A record has `…` in the place of its id. */
export const EMOJI = /<a?(:\w{2,32}:)(?:\d{17,20}|…)>/;
const EMPHASIS = /(?<mark>\*{1,3}|__|~~|\|\|)(?<inner>[^\s*](?:.*?[^\s\\])??)\k<mark>(?!\*)/;
const UNDERSCORED = /(?<![\p{L}\p{N}_])_(?<italic>[^\s_](?:[^_]*[^\s_])?)_(?![\p{L}\p{N}_])/u;
const ESCAPED = /\\(?<escaped>[*_~|])/;
const KEPT = new RegExp([ESCAPED, EMOJI, EMPHASIS, UNDERSCORED].map(({ source }) => source).join('|'), 'u');

/** Only marks that come in pairs are kept, so that none runs on into the lines that follow. */
function marked(text: string): string {
  const found = KEPT.exec(text);
  const literal = (part: string): string => part.split(' ').map(plain).join(' ');
  if (!found) return literal(text);
  const { mark = '*', italic, inner = italic, escaped } = found.groups ?? {};
  const kept = escaped || inner === undefined ? found[0] : `${mark}${marked(inner)}${mark}`;
  return `${literal(text.slice(0, found.index))}${kept}${marked(text.slice(found.index + found[0].length))}`;
}

/** A GM's story as lines of Markdown. It keeps paragraphs, emphasis and emoji. Mentions, links and headings stay text. */
export function proseLines(text: string): string[] {
  return text
    .trim()
    .split('\n')
    .map((line) => marked(oneLine(line)))
    .filter((line, index, all) => line !== '' || all[index - 1]);
}
