import { z } from 'zod';
import { boardSizeSchema, FACINGS, hexSchema } from './board/hex.ts';
import { designSchema } from './ships/design.ts';

/** The hexes within `radius` of `at`. */
const areaSchema = z.object({ at: hexSchema, radius: z.int() });
export type Area = z.infer<typeof areaSchema>;

export const scenarioSchema = z.object({
  id: z.string(),
  name: z.string(),
  about: z.string(),
  board: boardSizeSchema,
  turns: z.int(),
  /** The most that one seat's fleet may cost. */
  points: z.int(),
  objective: areaSchema.nullable(),
  /** Seats that name the same team are allies. A formation faces its zone's way. */
  seats: z.array(
    z.object({
      team: z.string(),
      zone: areaSchema.extend({ facing: z.enum(FACINGS) }),
      /** Ships that the scenario gives this seat, beside its fleet and outside its points. */
      ships: z.array(z.object({ id: z.string(), name: z.string().nullable(), design: designSchema })).optional(),
      /** A GM's ships: last in order and a team of their own, which cannot win or keep a battle going. */
      neutral: z.boolean().optional(),
    }),
  ),
  /** Ships that a team must keep active to the end and, with `deliver`, have inside the objective. */
  escort: z.object({ team: z.string(), ships: z.array(z.string()), deliver: z.boolean() }).optional(),
});
export type Scenario = z.infer<typeof scenarioSchema>;
export type Zone = Scenario['seats'][number]['zone'];
