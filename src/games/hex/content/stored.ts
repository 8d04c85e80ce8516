import { z } from 'zod';
import type { ContentKind } from '../../../lib/files/content-kind.ts';
import { Format } from '../../../lib/format.ts';
import { type Design, designSchema } from '../rules/ships/design.ts';

/** Each design is listed once, and the file refers to them by place. */
const placedSchema = z.object({ designs: z.array(designSchema), file: z.unknown() });

/** In one file an id names one design. A ship with refits is listed as its plain design, to be refitted when read. */
function withDesignsListed(file: object): z.infer<typeof placedSchema> {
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
  (old: object) => ('version' in old ? old : withDesignsListed(old)),
]);

/** How uploads of a kind are stored. `schemaWith` is given the schema that reads a design. */
export function storedAs<Value extends { id: string; name: string }>(
  kind: string,
  schemaWith: (design: z.ZodType<Design>) => z.ZodType<Value>,
): Pick<ContentKind<Value>, 'id' | 'encode' | 'decode'> {
  return {
    id: kind,
    encode: (value) => UPLOAD_FORMAT.encode(withDesignsListed({ kind, value })),
    decode(data) {
      const { designs, file } = UPLOAD_FORMAT.decode(data);
      const place = z.int().min(0).lt(designs.length);
      return z.object({ value: schemaWith(place.transform((at) => designs[at] as Design)) }).parse(file).value;
    },
  };
}
