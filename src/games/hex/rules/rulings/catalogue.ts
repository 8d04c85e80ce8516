import { type Edition, editionOf, outOfEdition, type Piece } from '../../../../lib/edition.ts';
import { notOneOf, spelling } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import type { Named } from '../../../../lib/rulings/ruling.ts';
import { counted } from '../../../../lib/wording.ts';
import type { Design } from '../ships/design.ts';

/** The designs that a GM can spawn. */
export interface Catalogue {
  /** The game's. A navy of another is refused. */
  edition: Edition;
  navies: readonly (Piece & { id: string; hull: string; designs: readonly Design[] })[];
}

interface Offer {
  value: string;
  navy: Catalogue['navies'][number];
  design: Design;
}

function offers({ navies }: Catalogue): Offer[] {
  return navies.flatMap((navy) => navy.designs.map((design) => ({ value: `${navy.id}/${design.id}`, navy, design })));
}

export function designsIn(catalogue: Catalogue): Named[] {
  return offers(catalogue)
    .filter(({ navy }) => editionOf(navy) === catalogue.edition)
    .map(({ value, design }) => ({
      value,
      detail: `${design.name}, ${design.size}, ${counted(design.cost, 'point')}`,
    }));
}

/** Where navies share a name for a design, a side's `own` is meant. */
export function findDesign(catalogue: Catalogue, typed: string, own: string | undefined): Offer | Refusal {
  const all = offers(catalogue);
  const matches = all.filter(({ value, design }) => spelling(typed, [value, design.id, design.name]));
  const ids = [...new Set(all.map(({ design }) => design.id))];
  const offer =
    matches.find(({ navy }) => navy.id === own) ??
    matches.find(({ navy }) => editionOf(navy) === catalogue.edition) ??
    matches[0];
  if (!offer) return new Refusal('no-design', notOneOf(typed, 'a design on this server', ids));
  return outOfEdition(offer.navy, catalogue.edition) ?? offer;
}
