import type { z } from 'zod';
import { fields, id, list, name, oneOf, whole } from '../../../lib/files/fields.ts';
import { perEdition, readFile } from '../../../lib/files/stock.ts';
import { REFIT_STATS, type Refit } from '../rules/ships/refits.ts';

const few = whole(1, 100);

const writtenRefits: z.ZodType<Refit[]> = list(
  fields({ id, name, cost: few, limit: few, stat: oneOf(REFIT_STATS, 'a stat'), amount: few }),
  'refits',
  0,
  25,
);

/** Apart from the rest of the stock, since a navy's ready fleets need them while it is read. */
export const stockRefits = perEdition((folder) => readFile(`${folder}refits.yaml`, writtenRefits));
