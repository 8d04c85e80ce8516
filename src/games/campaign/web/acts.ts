import { z } from 'zod';
import { orderSchema } from '../rules/orders/order.ts';

const act = <Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) =>
  z.object({ type: z.literal(type), ...fields });
const [move, split, merge, build, repair, resupply] = orderSchema.options;
/** How many orders the page listed. A battle or a ruling can drop one without an edit to the draft. */
const listed = z.int();

/** All that a player can do from a campaign's board. */
export const campaignActSchema = z.discriminatedUnion('type', [
  act('order', { order: z.discriminatedUnion('kind', [move, split, merge, build, repair, resupply]) }),
  act('remove', { index: z.int(), listed }),
  act('suggest', {}),
  act('commit', { listed }),
  act('take-back', {}),
]);
export type CampaignAct = z.infer<typeof campaignActSchema>;
