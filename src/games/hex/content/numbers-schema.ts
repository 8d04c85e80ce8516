import type { z } from 'zod';
import { fields, whole } from '../../../lib/files/fields.ts';
import type { Numbers } from '../rules/state.ts';

const onD10 = whole(0, 10);
const small = whole(0, 100);

export const writtenNumbers: z.ZodType<Numbers> = fields({
  resistOn: onD10,
  knockOutOn: onD10,
  repairHull: small,
  dockRepairHull: small,
  evadePenalty: onD10,
  markBonus: onD10,
  effectPhases: small,
  overloadHull: small,
  flankRange: small,
  flankMove: small,
  flankTurn: small,
  freeShips: small,
});
