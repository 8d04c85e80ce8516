import type { z } from 'zod';
import { fields, id, list, name, oneOf, whole } from '../../../lib/files/fields.ts';
import { REFIT_STATS, type Refit } from '../rules/ships/refits.ts';

const few = whole(1, 100);

export const writtenRefits: z.ZodType<Refit[]> = list(
  fields({ id, name, cost: few, limit: few, stat: oneOf(REFIT_STATS, 'a stat'), amount: few }),
  'refits',
  0,
  25,
);
