import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 40;
const MOST_LISTED = 18;

/** A name as it is compared: letter case and the way that an accent was typed do not matter. */
export function folded(name: string): string {
  return name.normalize('NFKC').toLowerCase();
}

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
  const typed = folded(word);
  return known.find((name) => name === word) ?? known.find((name) => folded(name) === typed);
}
