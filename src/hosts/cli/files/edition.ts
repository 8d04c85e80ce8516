import { chosenEdition, type Edition, editionNote, outOfEdition, type Piece } from '../../../lib/edition.ts';
import { BadInput } from '../bad-input.ts';

export interface EditionOptions {
  edition?: Edition;
  json?: boolean;
}

/** The edition of a command that is given these home-made files. It says so if they make it an older one. */
export function editionFor({ edition: asked, json }: EditionOptions, own: readonly Piece[]): Edition {
  const edition = chosenEdition(asked, own);
  for (const piece of own) {
    const refusal = outOfEdition(piece, edition, 'run this again');
    if (refusal) throw new BadInput(refusal.message);
  }
  const note = editionNote(edition, own);
  if (note && !json && asked === undefined) console.error(note);
  return edition;
}
