import { z } from 'zod';
import { designSchema } from './design.ts';
import { OFFICERS } from './ship.ts';

/** A fleet ready for battle: it holds its own copy of each design, with refits applied. */
export const fleetSchema = z.object({
  name: z.string(),
  /** `hull` names the style of silhouette that its ships are drawn with. */
  navy: z.object({ id: z.string(), name: z.string(), hull: z.string() }),
  ships: z.array(
    z.object({
      name: z.string().nullable(),
      design: designSchema,
      refits: z.array(z.string()),
      officer: z.enum(OFFICERS).nullable(),
    }),
  ),
});
export type Fleet = z.infer<typeof fleetSchema>;
