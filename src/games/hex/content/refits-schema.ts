import type { z } from 'zod';
import type { Edition } from '../../../lib/edition.ts';
import { fields, id, list, name, oneOf, whole } from '../../../lib/files/fields.ts';
import { readFile } from '../../../lib/files/stock.ts';
import { REFIT_STATS, type Refit } from '../rules/ships/refits.ts';

const few = whole(1, 100);

const writtenRefits: z.ZodType<Refit[]> = list(
  fields({ id, name, cost: few, limit: few, stat: oneOf(REFIT_STATS, 'a stat'), amount: few }),
  'refits',
  0,
  25,
);

const stock: Partial<Record<Edition, Refit[]>> = {};

/** Apart from the rest of the stock, since a navy's ready fleets need them while it is read. */
export function stockRefits(edition: Edition): Refit[] {
  stock[edition] ??= readFile(edition === 1 ? 'refits.yaml' : 'second/refits.yaml', writtenRefits);
  return stock[edition];
}
