import { Refusal } from '../../../../lib/refusal.ts';
import { splitWords, Words } from './words.ts';

const LINE_LIMITS = { characters: 100_000, lines: 500, lineLength: 4000 };

export interface Line {
  /** Counted from 1. Orders that are separated by `;` share a number. */
  line: number;
  /** Where it is, for a message: "Line 3", or "Order 2" among several on a line. */
  place: string;
  /** The seat's ship that it starts with, if that much could be read. */
  ship?: string;
  /** As typed, without its comment. */
  text: string;
}

const CODE_FENCE = /^```\w*$/;

function splitLines(text: string): Line[] {
  const rows = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((row, index) => ({
      line: index + 1,
      parts: row
        .replace(/#.*/, '')
        .split(';')
        .map((part) => part.trim())
        .filter((part) => part !== '' && !CODE_FENCE.test(part)),
    }))
    .filter(({ parts }) => parts.length > 0);
  return rows.flatMap(({ line, parts }) => {
    const order = rows.length === 1 ? 'Order' : `Line ${line}, order`;
    return parts.map((text, index) => ({
      line,
      text,
      place: parts.length === 1 ? `Line ${line}` : `${order} ${index + 1}`,
    }));
  });
}

function tooLong(message: string): Refusal {
  return new Refusal('too-long', message);
}

function readWords<Value>(words: Words, read: (words: Words) => Value): Value | Refusal {
  try {
    const value = read(words);
    words.end();
    return value;
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}

/** Reads each line apart from the others, so that a bad one loses none of the rest. */
export function readLines<Value>(text: string, read: (words: Words) => Value): (Line & { value: Value | Refusal })[] {
  const { characters, lines, lineLength } = LINE_LIMITS;
  if (text.length > characters) {
    const value = tooLong(`That is over ${characters} characters. Send it in parts.`);
    return [{ line: 1, place: 'Line 1', text: '', value }];
  }
  return splitLines(text)
    .map((line) => ({ ...line, words: splitWords(line.text) }))
    .filter(({ words }) => words.length > 0)
    .slice(0, lines + 1)
    .map(({ words, ...line }, index) => {
      if (index === lines) {
        return { ...line, value: tooLong(`Only ${lines} lines are read at once. Send the rest again, from this one.`) };
      }
      if (line.text.length > lineLength) {
        return { ...line, value: tooLong(`A line may have ${lineLength} characters. Give each ship its own line.`) };
      }
      const reader = new Words(words);
      const value = readWords(reader, read);
      return { ...line, ship: reader.ship, value };
    });
}
