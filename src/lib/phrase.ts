import { z } from 'zod';
import { NewerFormat } from './format.ts';

/** The program's own words as they are stored: a code, and values that may be phrases in turn. */
const phraseSchema = z.object({ phrase: z.string(), values: z.array(z.unknown()) });
export type Phrase = z.infer<typeof phraseSchema>;

/** A string is a person's own words, or a sentence that an older format stored. */
export const wordsSchema = z.union([z.string(), phraseSchema]);
export type Words = z.infer<typeof wordsSchema>;

/** Its values are JSON. */
export type Wording = (...values: never[]) => string;

/** A phrase may stand for any text among the values. */
export type Values<Worded> = Worded extends readonly unknown[]
  ? { [Place in keyof Worded]: Values<Worded[Place]> }
  : string extends Worded
    ? Worded | Phrase
    : Worded;

const wordings = new Map<string, Wording>();

/** Gives the maker of a book's phrases. Stored ones outlive it, so a code may be reworded but must keep its values. */
export function phrasebook<Book extends Record<string, Wording>>(name: string, book: Book) {
  for (const [code, wording] of Object.entries(book)) wordings.set(`${name}:${code}`, wording);
  return <Code extends keyof Book & string>(code: Code, ...values: Values<Parameters<Book[Code]>>): Phrase => ({
    phrase: `${name}:${code}`,
    values,
  });
}

/** Not escaped. */
export function say(words: Words): string {
  if (typeof words === 'string') return words;
  const wording = wordings.get(words.phrase);
  if (!wording) throw new NewerFormat(`A newer hexfleet stored the phrase ${words.phrase}. Upgrade hexfleet.`);
  return wording(...(words.values.map(worded) as never[]));
}

function isPhrase(value: Partial<Phrase>): value is Phrase {
  return typeof value.phrase === 'string' && Array.isArray(value.values);
}

/** JSON with each phrase in it said, as exports have it. */
export function worded(json: unknown): unknown {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(worded);
  if (isPhrase(json)) return say(json);
  return Object.fromEntries(Object.entries(json).map(([key, value]) => [key, worded(value)]));
}
