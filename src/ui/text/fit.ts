// Clients draw only 199 Markdown elements of one text, and silently drop the rest. The rule is not documented, so we keep clear of it.
const MOST_ELEMENTS = 180;

/** What is escaped, then the marks that come in pairs, then what is an element by itself. */
const MARKS =
  /(\\.)|(\*\*|__|~~|\|\||[*_])|```[\s\S]*?```|`[^`]+`|<[@#t/][^<>\n]+>|https?:\S+|^ *(?:#{1,3}|-#?|>|\d+\.) |[\p{Extended_Pictographic}\p{Regional_Indicator}]|\u20e3/gmu;
/** A line. A code block is never split, so it counts as part of one. */
const LINE = /^(?:\\.|```[\s\S]*?```|.)*/gm;
/** The least that a line can be broken into. */
const SPAN = /\\.|```[\s\S]*?```|(\*\*|__|~~|\|\||[*`]).+?\1|<[^<>]+>|\w+|[\s\S](?:\p{M}|\p{EMod}|\u200d.)*/gu;

function elementsIn(text: string): number {
  let count = 0;
  for (const [, escaped, paired] of text.matchAll(MARKS)) count += escaped ? 0 : paired ? 0.5 : 1;
  return count;
}

/** Joins parts into as few texts as clients will draw whole. */
function packed(parts: string[], joint: string): string[] {
  const texts: string[][] = [];
  let room = -1;
  for (const part of parts) {
    const elements = elementsIn(part);
    if (elements > room) {
      texts.push([]);
      room = MOST_ELEMENTS;
    }
    texts.at(-1)?.push(part);
    room -= elements;
  }
  return texts.map((text) => text.join(joint));
}

export interface Room {
  characters: number;
  texts: number;
}

/** As much of some Markdown as there is room for, in whole lines, split into texts. */
export function fitted(markdown: string, room: Room): { texts: string[]; whole: boolean } {
  const all = (markdown.match(LINE) ?? []).flatMap((line) =>
    elementsIn(line) > MOST_ELEMENTS ? packed(line.match(SPAN) ?? [], '') : [line],
  );
  let length = -1;
  const over = all.findIndex((line) => {
    length += line.length + 1;
    return length > room.characters || elementsIn(line) > MOST_ELEMENTS;
  });
  const texts = packed(over < 0 ? all : all.slice(0, over), '\n').filter((text) => text.trim() !== '');
  const shown = texts.slice(0, Math.max(0, room.texts));
  return { texts: shown, whole: over < 0 && shown.length === texts.length };
}
