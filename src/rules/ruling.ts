import { z } from 'zod';
import type { Refusal } from './refusal.ts';

/** A change that a GM asks for, in their own words. */
export const rulingSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('edit'), ship: z.string(), stat: z.string(), value: z.string() }),
  z.object({ type: z.literal('remove'), ship: z.string() }),
  z.object({
    type: z.literal('spawn'),
    /** Null is neutral. */
    seat: z.int().nullable(),
    design: z.string(),
    name: z.string().nullable(),
    /** A hex and a facing, or a place. */
    at: z.string().nullable(),
  }),
  /** `winner` is a seat of the winning team, or null for a draw. */
  z.object({ type: z.literal('end'), winner: z.int().nullable() }),
]);
export type Ruling = z.infer<typeof rulingSchema>;

export interface Named {
  value: string;
  detail?: string;
}

/** Turns a GM's rulings into one rule set's inputs. `Catalogue` is the content that ships can be spawned from. */
export interface Umpire<View, Input, Catalogue> {
  ships(view: View): Named[];
  /** What can be edited, with its present value where the view has that. */
  stats(view: View, ship: string): Named[];
  designs(view: View, catalogue: Catalogue): Named[];
  /** Takes a view with no fog. `told` may be said in public, and `detail` says it all. Both are plain text. */
  rule(view: View, ruling: Ruling, catalogue: Catalogue): { input: Input; told: string; detail: string } | Refusal;
}
