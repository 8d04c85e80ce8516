import { distance } from 'fastest-levenshtein';
import { grouped } from './grouped.ts';

const LONGEST_QUOTE = 40;
const MOST_LISTED = 18;

/** A name without its letter case, or the way that an accent was typed. Stored keys are made of this. */
export function caseless(name: string): string {
  return name.normalize('NFKC').toLowerCase().trim();
}

/** A name as it looks: nor do the style of its quotes and dashes, its spacing or invisible characters matter. */
export function folded(name: string): string {
  return caseless(name.replace(/[‘’‚‛ʼ´`′]/g, "'").replace(/[“”„‟«»″]/g, '"'))
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[\s\p{Cc}\u2800]+/gu, ' ')
    .trim();
}

/** Whether it has nothing that can be seen. */
export const isBlank = (text: string): boolean => folded(text) === '';

/** Nor does whatever joins its words. */
const joined = (name: string): string => folded(name).replace(/[ ._-]/g, '') || folded(name);

/** Closest first, so that each of two names that look alike can still be had. */
const LIKENESSES = [(name: string): string => name, caseless, folded];

type NameOf<Thing> = (thing: Thing) => string | null;

/**
 * The one rule by which anything is found from what someone typed. It gives the things that match most closely, by
 * the first of `namesOf` that matches at all.
 */
export function finder<Thing>(things: readonly Thing[], ...namesOf: NameOf<Thing>[]): (typed: string) => Thing[] {
  const indexes = namesOf.map((nameOf) => {
    const entries = things.flatMap((thing) => {
      const name = nameOf(thing);
      return name === null ? [] : { thing, name };
    });
    return grouped(entries, ({ name }) => joined(name));
  });
  return (typed) => {
    const key = joined(typed);
    const alike = indexes.find((index) => index.has(key))?.get(key) ?? [];
    const closer = LIKENESSES.map((like) => alike.filter(({ name }) => like(name) === like(typed)));
    return (closer.find(({ length }) => length > 0) ?? alike).map(({ thing }) => thing);
  };
}

/** The first thing that `finder` gives. */
export function called<Thing>(typed: string, things: readonly Thing[], ...namesOf: NameOf<Thing>[]): Thing | undefined {
  return finder(things, ...namesOf)(typed)[0];
}

export const byId = ({ id }: { id: string }): string => id;
export const byName = ({ name }: { name: string | null }): string | null => name;
export const withoutThe = (name: string): string => name.replace(/^\s*the\s+/i, '');

/** The known name that `word` is most likely a slip for, or null if none is close. */
export function nearest(word: string, known: readonly string[]): string | null {
  const typed = folded(word);
  let best: string | null = null;
  let fewest = Math.min(3, Math.ceil(typed.length / 2)) + 1;
  for (const name of known) {
    const candidate = folded(name);
    const isCutShort = typed.length >= 3 && candidate.startsWith(typed) && candidate !== typed;
    const edits = isCutShort ? 1 : distance(typed, candidate);
    if (edits < fewest) [best, fewest] = [name, edits];
  }
  return best;
}

/** A sentence to add to a refusal, with its leading space. Empty if nothing is close. */
export function didYouMean(word: string, known: readonly string[]): string {
  const name = nearest(word, known);
  return name === null ? '' : ` Did you mean ${name}?`;
}

/** What someone typed, cut to a length that a message can hold. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** The names that would work, as a sentence. */
export function chooseFrom(known: readonly string[]): string {
  const listed = known.slice(0, MOST_LISTED).join(', ') + (known.length > MOST_LISTED ? ', …' : '');
  return known.length === 0 ? 'There is none to choose from.' : `Choose from: ${listed}.`;
}

/** Says that `word` is not `what`, then gives the nearest name and the names that would work. */
export function notOneOf(word: string, what: string, known: readonly string[]): string {
  return `${quoted(word)} is not ${what}.${didYouMean(word, known)} ${chooseFrom(known)}`;
}

/** The known name that `word` is, spelt as it is known. An exact match comes first. */
export function spelling<Name extends string>(word: string, known: readonly Name[]): Name | undefined {
  return known.find((name) => name === word) ?? called(word, known, (name) => name);
}
