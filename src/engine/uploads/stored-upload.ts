import { createHash } from 'node:crypto';
import { z } from 'zod';
import { starSystemSchema } from '../../games/campaign/rules/system.ts';
import type { ContentFile } from '../../games/hex/content/content-file.ts';
import { HULL_STYLES } from '../../games/hex/content/navy-schema.ts';
import type { Content } from '../../games/hex/content/stock.ts';
import { scenarioSchema } from '../../games/hex/rules/scenario.ts';
import { type Design, designSchema } from '../../games/hex/rules/ships/design.ts';
import { fleetSchema } from '../../games/hex/rules/ships/fleet.ts';
import { decode, encode } from '../store/stored.ts';

/** An upload whose designs are read by `design`. */
function uploadSchema(design: z.ZodType<Design>): z.ZodType<ContentFile> {
  const fleet = fleetSchema.extend({ ships: z.array(fleetSchema.shape.ships.element.extend({ design })) });
  const navy = fleetSchema.shape.navy.extend({
    hull: z.enum(HULL_STYLES),
    about: z.string(),
    designs: z.array(design),
    shipNames: z.array(z.string()),
    fleets: z.array(fleet),
  });
  const seat = scenarioSchema.shape.seats.element;
  const given = z.array(seat.shape.ships.unwrap().element.extend({ design }));
  const scenario = scenarioSchema.extend({ seats: z.array(seat.extend({ ships: given.optional() })) });
  return z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('navy'), value: navy }),
    z.object({ kind: z.literal('scenario'), value: scenario }),
    z.object({ kind: z.literal('system'), value: starSystemSchema }),
  ]);
}

/** Version 2 lists each design once, and its file refers to them by place. Version 1 is a bare file, designs and all. */
const storedSchema = z.union([
  z.object({ version: z.literal(2), designs: z.array(designSchema), file: z.unknown() }),
  z.looseObject({ kind: z.string() }).transform((file) => ({ designs: null, file })),
]);

export interface StoredUpload {
  data: string;
  /** Of `data`. */
  digest: string;
}

/** In one file an id names one design, and no ship has a refit. */
export function encodeUpload(file: ContentFile): StoredUpload {
  const designs: Design[] = [];
  const placeOf = (design: Design): number => {
    const place = designs.findIndex(({ id }) => id === design.id);
    return place >= 0 ? place : designs.push(design) - 1;
  };
  const placed = JSON.stringify(file, (key, part) =>
    key === 'design' ? placeOf(part) : key === 'designs' ? part.map(placeOf) : part,
  );
  const data = encode({ version: 2, designs, file: JSON.parse(placed) });
  return { data, digest: createHash('sha256').update(data).digest('hex') };
}

export function decodeUpload(data: string): ContentFile {
  const { designs, file } = decode(storedSchema, data);
  if (!designs) return uploadSchema(designSchema).parse(file);
  const place = z.int().min(0).lt(designs.length);
  return uploadSchema(place.transform((at) => designs[at] as Design)).parse(file);
}

export function withUploads(stock: Content, uploads: ContentFile[]): Content {
  return {
    ...stock,
    navies: [...stock.navies, ...uploads.flatMap(({ kind, value }) => (kind === 'navy' ? value : []))],
    scenarios: [...stock.scenarios, ...uploads.flatMap(({ kind, value }) => (kind === 'scenario' ? value : []))],
    systems: [...stock.systems, ...uploads.flatMap(({ kind, value }) => (kind === 'system' ? value : []))],
  };
}
