import { createHash } from 'node:crypto';
import { z } from 'zod';
import { starSystemSchema } from '../../games/campaign/rules/system.ts';
import type { ContentFile } from '../../games/hex/content/content-file.ts';
import { HULL_STYLES } from '../../games/hex/content/navy-schema.ts';
import type { Content } from '../../games/hex/content/stock.ts';
import { scenarioSchema } from '../../games/hex/rules/scenario.ts';
import { type Design, designSchema } from '../../games/hex/rules/ships/design.ts';
import { fleetSchema } from '../../games/hex/rules/ships/fleet.ts';
import { Format } from '../../lib/format.ts';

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

/** Each design is listed once, and the file refers to them by place. */
const placedSchema = z.object({ designs: z.array(designSchema), file: z.unknown() });

/** In one file an id names one design, and no ship has a refit. */
function withDesignsListed(file: ContentFile): z.infer<typeof placedSchema> {
  const designs: Design[] = [];
  const placeOf = (design: Design): number => {
    const place = designs.findIndex(({ id }) => id === design.id);
    return place >= 0 ? place : designs.push(design) - 1;
  };
  const placed = JSON.stringify(file, (key, part) =>
    key === 'design' ? placeOf(part) : key === 'designs' ? part.map(placeOf) : part,
  );
  return { designs, file: JSON.parse(placed) };
}

const UPLOAD_FORMAT = new Format('upload', placedSchema, [
  // Format 1 is a bare file, designs and all, unless it was marked as a second version.
  (old: ContentFile | { version: 2 }) => ('version' in old ? old : withDesignsListed(old)),
]);

export interface StoredUpload {
  data: string;
  /** Of `data`. */
  digest: string;
}

export function encodeUpload(file: ContentFile): StoredUpload {
  const data = UPLOAD_FORMAT.encode(withDesignsListed(file));
  return { data, digest: createHash('sha256').update(data).digest('hex') };
}

export function decodeUpload(data: string): ContentFile {
  const { designs, file } = UPLOAD_FORMAT.decode(data);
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
