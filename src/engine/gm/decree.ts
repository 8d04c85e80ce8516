import { z } from 'zod';
import { wordsSchema } from '../../lib/phrase.ts';
import { actSchema } from '../../lib/rulings/act.ts';
import { rulingSchema } from '../../lib/rulings/ruling.ts';

const wishSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('pause') }),
  z.object({ type: z.literal('resume') }),
  z.object({ type: z.literal('extend'), minutes: z.int() }),
  z.object({ type: z.literal('resolve') }),
  /** With no user, the captain. */
  z.object({ type: z.literal('replace'), seat: z.int(), userId: z.string().nullable() }),
  /** `ends` says that it would end the game. */
  z.object({ type: z.literal('ruling'), ruling: rulingSchema, ends: z.boolean().optional() }),
  z.object({ type: z.literal('narrate'), text: z.string() }),
  z.object({ type: z.literal('roll'), count: z.int(), faces: z.int(), modifier: z.int().optional() }),
  /** `ahead` looks at what a held turn would do. */
  z.object({ type: z.literal('view'), ahead: z.boolean().optional() }),
  /** `undone` has the rulings that it would undo, as they were announced. */
  z.object({
    type: z.literal('rollback'),
    step: z.int(),
    name: wordsSchema,
    fresh: z.boolean(),
    undone: z.array(actSchema).optional(),
  }),
]);
export type Wish = z.infer<typeof wishSchema>;
export type WishOf<Type extends Wish['type']> = Extract<Wish, { type: Type }>;

/** An act that has been asked for and not yet done. It may have to wait for a confirmation, or for consent. */
export const decreeSchema = actSchema.omit({ deed: true }).extend({ wish: wishSchema });
export type Decree = z.infer<typeof decreeSchema>;
