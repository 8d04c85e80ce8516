import { z } from 'zod';
import { expecting, fields, whole } from '../../../lib/files/fields.ts';
import type { Terms } from '../rules/state.ts';

const price = z.number(expecting('a price above 0')).positive();

export const writtenTerms: z.ZodType<Terms> = fields({
  treasury: whole(0, 100_000),
  hullPercent: whole(1, 100),
  itemPrice: price,
  armorPrice: price,
  crewPrice: price,
  craftPrice: price,
  ammoPrice: price,
  officerPrices: fields({ commander: whole(0, 1000), admiral: whole(0, 1000) }),
  overwhelming: whole(2, 100),
  smallBattle: whole(0, 50),
  escapeOn: whole(0, 10),
  turnsToWin: whole(1, 100),
  experienceFactor: whole(1, 10).optional(),
  refitLimits: z.record(z.string(), whole(1, 20)).optional(),
});
