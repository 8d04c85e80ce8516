import type { z } from 'zod';
import {
  fields,
  id,
  list,
  name,
  nameUpTo,
  oneOf,
  report,
  reportRepeats,
  text,
  whole,
} from '../../../lib/files/fields.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { MOST_SHIPS } from '../../../lib/ships.ts';
import type { Design } from '../rules/ships/design.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { type Refit, refitted } from '../rules/ships/refits.ts';
import { OFFICERS } from '../rules/ships/ship.ts';
import { findDesign, pricedDesigns, pricedIn } from './design-schema.ts';
import { stockRefits } from './refits-schema.ts';

/** The styles of silhouette that ships are drawn with. */
export const HULL_STYLES = ['line', 'wing', 'claw', 'crystal'] as const;

export interface Navy {
  /** Absent in the first. */
  edition?: 2;
  id: string;
  name: string;
  hull: (typeof HULL_STYLES)[number];
  about: string;
  designs: Design[];
  /** For the ships that it builds in a campaign. */
  shipNames: string[];
  /** Ready to play. */
  fleets: Fleet[];
}

const ship = fields({
  name: name.optional(),
  design: name,
  officer: oneOf(OFFICERS, 'an officer').optional(),
  refits: list(name, 'refits', 0, 50).default([]),
});

const fleet = fields({ name, ships: list(ship, 'ships', 1, MOST_SHIPS) });

/** A ready fleet's ship with its refits fitted, or the field that is wrong and why. */
function commission(
  written: z.output<typeof ship>,
  designs: Design[],
  offered: Refit[],
): Fleet['ships'][number] | { field: string; message: string } {
  const plain = findDesign(designs, written.design);
  if (!plain) return { field: 'design', message: notOneOf(written.design, 'a design of this navy', designs.map(byId)) };
  const refits: Refit[] = [];
  for (const each of written.refits) {
    const refit = called(each, offered, byId, byName);
    if (!refit) return { field: 'refits', message: notOneOf(each, 'a refit', offered.map(byId)) };
    refits.push(refit);
  }
  const design = refitted(plain, refits);
  if (design instanceof Refusal) return { field: 'refits', message: design.message };
  return { name: written.name ?? null, design, refits: refits.map(byId), officer: written.officer ?? null };
}

export const writtenNavy: z.ZodType<Navy> = fields({
  edition: whole(1, 2).optional(),
  id,
  name,
  hull: oneOf(HULL_STYLES, 'a style of hull').default('line'),
  about: text(1000).default(''),
  designs: pricedDesigns.refine(({ length }) => length >= 1 && length <= 200, 'Give 1 to 200 designs.'),
  shipNames: list(nameUpTo(30), 'names', 0, 200).default([]),
  fleets: list(fleet, 'fleets', 0, 25).default([]),
}).transform(({ edition: stated, ...navy }, context) => {
  const edition = stated === 2 ? 2 : 1;
  const designs = pricedIn(edition, navy.designs);
  reportRepeats(
    context,
    designs.map(({ id }) => ({ name: id, path: ['designs', id] })),
  );
  reportRepeats(
    context,
    navy.fleets.map(({ name }, index) => ({ name, path: ['fleets', index, 'name'] })),
  );
  const fleets = navy.fleets.map(({ name, ships }, fleetIndex) => ({
    name,
    navy: { id: navy.id, name: navy.name, hull: navy.hull },
    ships: ships.flatMap((written, index) => {
      const built = commission(written, designs, stockRefits(edition));
      if ('design' in built) return built;
      report(context, ['fleets', fleetIndex, 'ships', index, built.field], built.message);
      return [];
    }),
  }));
  return { ...navy, ...(edition === 2 && { edition }), designs, fleets };
});
