import { Refusal } from '../../refusal.ts';
import { Words } from './words.ts';

export const LINE_LIMITS = { characters: 100_000, lines: 500, lineLength: 4000 };

interface Line {
  /** Counted from 1. Orders that are separated by `;` share a number. */
  line: number;
  /** As typed, without its comment. */
  text: string;
}

const CODE_FENCE = /^```\w*$/;
const LIST_MARKER = /^(?:[•>]|\d+[.)](?=\s))/;
/** Spaces, and punctuation that means nothing in an order: phones and habit supply plenty. */
const GAP = /[\s,:!*`"'‘’“”„«»]+/;

function splitLines(text: string): Line[] {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .flatMap((row, index) =>
      row
        .replace(/#.*/, '')
        .split(';')
        .map((part) => ({ line: index + 1, text: part.trim() })),
    )
    .filter((line) => line.text !== '' && !CODE_FENCE.test(line.text));
}

function splitWords(text: string): string[] {
  return text
    .replace(LIST_MARKER, '')
    .replace(/\p{Pd}/gu, '-')
    .split(GAP)
    .map((word) => word.replace(/\.{1,3}$/, ''))
    .filter((word) => !/^-*$/.test(word));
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
    return [{ line: 1, text: '', value: tooLong(`That is over ${characters} characters. Send it in parts.`) }];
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
      return { ...line, value: readWords(new Words(words), read) };
    });
}
