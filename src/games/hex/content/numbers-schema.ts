import { z } from 'zod';
import { fields, whole } from '../../../lib/files/fields.ts';
import type { Numbers } from '../rules/numbers.ts';

const onD10 = whole(0, 10);
const small = whole(0, 100);

const FIRST = {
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
};

const LATER = {
  asteroidMove: whole(1, 100),
  coverPenalty: onD10,
  nebulaSensors: small,
  speedHexes: whole(1, 100),
  speedPenalty: onD10,
  sternBonus: onD10,
  criticalOn: onD10,
  breakPercent: whole(0, 99),
};

export const writtenNumbers: z.ZodType<Numbers> = fields({ ...FIRST, ...z.object(LATER).partial().shape });

/** Any of them, in place of the edition's. */
export const writtenOverrides: z.ZodType<Partial<Numbers>> = fields(z.object({ ...FIRST, ...LATER }).partial().shape);
