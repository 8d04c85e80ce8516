import { phrasebook, say, type Values, type Wording, type Words } from './phrase.ts';

/** Why something may not be done. The message is a whole sentence or two: the cause, then what would work. */
export class Refusal {
  readonly message: string;

  constructor(
    readonly code: string,
    readonly words: Words,
  ) {
    this.message = say(words);
  }
}

/** Gives the maker of refusals that may be stored. Those that share a code are told apart after a slash. */
export function refusals<Book extends Record<string, Wording>>(name: string, book: Book) {
  const phrase = phrasebook(name, book);
  return <Code extends keyof Book & string>(code: Code, ...values: Values<Parameters<Book[Code]>>): Refusal =>
    new Refusal(code.replace(/\/.*/, ''), phrase(code, ...values));
}

export const badFile = (message: string): Refusal => new Refusal('bad-file', message);
