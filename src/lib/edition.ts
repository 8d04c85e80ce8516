import { Refusal } from './refusal.ts';

/** An edition is a set of numbers, stock content and cost weights for the same rules. A released one never changes. */
export const EDITIONS = [1, 2] as const;
export type Edition = (typeof EDITIONS)[number];

export const LATEST: Edition = 2;

/** A navy, a scenario or a star system. */
export interface Piece {
  name: string;
  /** Absent in the first. */
  edition?: 2;
}

export function editionOf({ edition }: Pick<Piece, 'edition'>): Edition {
  return edition ?? 1;
}

export function editionName(edition: Edition): string {
  return `${edition === 1 ? 'first' : 'second'} edition`;
}

/** The edition asked for, or else the oldest that is brought, or else the usual one. */
export function chosenEdition(asked: Edition | undefined, brought: readonly Piece[], usual = LATEST): Edition {
  return asked ?? EDITIONS.find((edition) => brought.some((piece) => editionOf(piece) === edition)) ?? usual;
}

/** Says what made a game fall short of the usual edition. */
export function editionNote(edition: Edition, brought: readonly Piece[], usual = LATEST): string | undefined {
  const cause = edition < usual && brought.find((piece) => editionOf(piece) === edition);
  return cause ? `This is the ${editionName(edition)}, because ${cause.name} is written for it.` : undefined;
}

/** Why a home-made file cannot be used in an edition. `then` is what must follow a change to the file. */
export function outOfEdition(piece: Piece, edition: Edition, then = 'upload it again'): Refusal | null {
  if (editionOf(piece) === edition) return null;
  return new Refusal(
    'other-edition',
    `${piece.name} is of the ${editionName(editionOf(piece))}, and this is the ${editionName(edition)}. To bring it over, write "edition: ${edition}" in its file and ${then}.`,
  );
}
