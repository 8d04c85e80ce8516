import { z } from 'zod';

const id = z.string();
const order = <Kind extends string, Fields extends z.ZodRawShape>(kind: Kind, fields: Fields) =>
  z.object({ ship: id, kind: z.literal(kind), ...fields });

/** One action for one ship. Ids are spelt as the battle spells them. */
export const orderSchema = z.discriminatedUnion('kind', [
  order('hold', {}),
  /** `path` has a letter a step, as in FFRF. */
  order('move', { path: z.string().regex(/^[FLR]*$/), dock: id.nullable() }),
  order('fire', { volleys: z.array(z.object({ weapon: id, targets: z.array(id) })) }),
  order('solution', { weapon: id }),
  /** Launch and recovery. A friendly target is guarded. */
  order('wings', { launch: z.object({ wing: id, targets: z.array(id) }).nullable(), recover: z.array(id) }),
  order('board', { targets: z.array(id), marines: z.int() }),
  order('recrew', { target: id, hands: z.int() }),
  /** `item` may be `hull`. */
  order('repair', { item: id }),
  order('evade', {}),
  order('overload', { weapon: id }),
  order('mark', { target: id }),
  order('flank', {}),
  order('withdraw', {}),
  order('transfer', { target: id, hands: z.int() }),
]);
export type Order = z.infer<typeof orderSchema>;
export type OrderKind = Order['kind'];
export type OrderOf<Kind extends OrderKind> = Extract<Order, { kind: Kind }>;
