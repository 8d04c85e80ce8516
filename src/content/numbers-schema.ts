import type { z } from 'zod';
import type { Numbers } from '../rules/battle/state.ts';
import { fields, whole } from './fields.ts';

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
