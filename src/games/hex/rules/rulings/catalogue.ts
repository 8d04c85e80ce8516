import { notOneOf, spelling } from '../../../../lib/names.ts';
import { Refusal } from '../../../../lib/refusal.ts';
import type { Named } from '../../../../lib/rulings/ruling.ts';
import { counted } from '../../../../lib/wording.ts';
import type { Design } from '../ships/design.ts';

/** The designs that a GM can spawn. */
export interface Catalogue {
  navies: readonly { id: string; name: string; hull: string; designs: readonly Design[] }[];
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
  return offers(catalogue).map(({ value, design }) => ({
    value,
    detail: `${design.name}, ${design.size}, ${counted(design.cost, 'point')}`,
  }));
}

/** Where navies share a name for a design, a side's `own` is meant. */
export function findDesign(catalogue: Catalogue, typed: string, own: string | undefined): Offer | Refusal {
  const all = offers(catalogue);
  const matches = all.filter(({ value, design }) => spelling(typed, [value, design.id, design.name]));
  const ids = [...new Set(all.map(({ design }) => design.id))];
  return (
    matches.find(({ navy }) => navy.id === own) ??
    matches[0] ??
    new Refusal('no-design', notOneOf(typed, 'a design on this server', ids))
  );
}
