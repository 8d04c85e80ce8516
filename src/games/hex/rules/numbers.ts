import { z } from 'zod';
import { remembered } from '../../../lib/remembered.ts';

/** The rules' numbers that are not Given. A battle keeps its own copy. */
export const numbersSchema = z.object({
  resistOn: z.int(),
  knockOutOn: z.int(),
  repairHull: z.int(),
  dockRepairHull: z.int(),
  evadePenalty: z.int(),
  markBonus: z.int(),
  effectPhases: z.int(),
  overloadHull: z.int(),
  flankRange: z.int(),
  flankMove: z.int(),
  flankTurn: z.int(),
  /** How many ships a fleet may have beyond its dock points. */
  freeShips: z.int(),
  // A battle of the first edition may lack the rest.
  asteroidMove: z.int().optional(),
  coverPenalty: z.int().optional(),
  nebulaSensors: z.int().optional(),
  speedHexes: z.int().optional(),
  speedPenalty: z.int().optional(),
  sternBonus: z.int().optional(),
  criticalOn: z.int().optional(),
  breakPercent: z.int().optional(),
});
export type Numbers = z.infer<typeof numbersSchema>;

/** Terrain works as in any edition, and every other later rule is off. */
const FIRST_EDITION = {
  asteroidMove: 2,
  coverPenalty: 2,
  nebulaSensors: 4,
  speedHexes: 4,
  speedPenalty: 0,
  sternBonus: 0,
  criticalOn: 0,
  breakPercent: 0,
};

const filledIn = remembered((numbers: Numbers) => {
  const given = Object.entries(numbers).filter(([, value]) => value !== undefined);
  return { ...FIRST_EDITION, ...Object.fromEntries(given) } as Required<Numbers>;
});

/** A battle's numbers, with none missing. */
export function numbersOf({ numbers }: { numbers: Numbers }): Required<Numbers> {
  return filledIn(numbers);
}
