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
import { notOneOf } from '../../../lib/names.ts';
import { MOST_SHIPS } from '../../../lib/ships.ts';
import type { Design } from '../rules/ships/design.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { OFFICERS } from '../rules/ships/ship.ts';
import { findDesign, pricedDesigns } from './design-schema.ts';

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

const fleet = fields({
  name,
  ships: list(
    fields({ name: name.optional(), design: name, officer: oneOf(OFFICERS, 'an officer').optional() }),
    'ships',
    1,
    MOST_SHIPS,
  ),
});

export const writtenNavy: z.ZodType<Navy> = fields({
  edition: whole(1, 2).optional(),
  id,
  name,
  hull: oneOf(HULL_STYLES, 'a style of hull').default('line'),
  about: text(1000).default(''),
  designs: pricedDesigns.refine(({ length }) => length >= 1 && length <= 200, 'Give 1 to 200 designs.'),
  shipNames: list(nameUpTo(30), 'names', 0, 200).default([]),
  fleets: list(fleet, 'fleets', 0, 25).default([]),
}).transform(({ edition, ...navy }, context) => {
  const ids = navy.designs.map((design) => design.id);
  reportRepeats(
    context,
    ids.map((name) => ({ name, path: ['designs', name] })),
  );
  reportRepeats(
    context,
    navy.fleets.map(({ name }, index) => ({ name, path: ['fleets', index, 'name'] })),
  );
  const fleets = navy.fleets.map(({ name, ships }, fleetIndex) => ({
    name,
    navy: { id: navy.id, name: navy.name, hull: navy.hull },
    ships: ships.flatMap((ship, index) => {
      const design = findDesign(navy.designs, ship.design);
      if (design) return { name: ship.name ?? null, design, refits: [], officer: ship.officer ?? null };
      report(
        context,
        ['fleets', fleetIndex, 'ships', index, 'design'],
        notOneOf(ship.design, 'a design of this navy', ids),
      );
      return [];
    }),
  }));
  return { ...navy, ...(edition === 2 && { edition }), fleets };
});
