import { z } from 'zod';
import type { Transaction } from '../../../engine/store/database.ts';
import { Format } from '../../../lib/format.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import { type WarOrder, warOrderSchema } from '../rules/orders/order.ts';
import { nextForceId, realmOf } from '../rules/realms.ts';
import type { WarView } from '../rules/state.ts';

const MOST_DROPPED = 40;

const draftSchema = z.object({
  turn: z.int(),
  orders: z.array(warOrderSchema),
  /** Orders that were overtaken before a commit. They are kept until their owner next commits in person. */
  dropped: z.array(z.object({ order: warOrderSchema, why: z.string() })).default([]),
});
const DRAFT_FORMAT = new Format("campaign's draft", draftSchema);

export type WarDraft = Omit<z.infer<typeof draftSchema>, 'turn'>;

/**
 * A battle or a ruling can form a task force under the id that a drafted split was to have. The split then takes a new
 * id, and so do the orders that meant it.
 */
function renumbered(view: WarView, seat: number, orders: WarOrder[]): WarOrder[] {
  const realm = { ...realmOf(view, seat) };
  const claimed = orders.flatMap((order) => (order.kind === 'split' ? order.into : []));
  const renamed = new Map<string, string>();
  return orders.map((order) => {
    if (order.kind === 'split' && view.forces.some(({ id }) => id === order.into)) {
      while (claimed.includes(nextForceId(realm))) realm.forcesNumbered++;
      renamed.set(order.into, nextForceId(realm));
      realm.forcesNumbered++;
    }
    const meant = (id: string): string => renamed.get(id) ?? id;
    if ('into' in order) return { ...order, force: meant(order.force), into: meant(order.into) };
    return 'force' in order ? { ...order, force: meant(order.force) } : order;
  });
}

/** The draft as the war now stands. Moves the orders that the rules would now refuse to those dropped. */
export function sifted(view: WarView, seat: number, { orders, dropped }: WarDraft): WarDraft {
  const { accepted, refused } = rehearse(view, seat, renumbered(view, seat, orders));
  const overtaken = refused.map(({ order, refusal }) => ({ order, why: refusal.message }));
  return { orders: accepted, dropped: [...dropped, ...overtaken].slice(-MOST_DROPPED) };
}

/** As it was written. Its orders are for one turn, and mean nothing in the next. */
export async function readDraft(tx: Transaction, gameId: number, seat: number, turn: number): Promise<WarDraft> {
  const row = await tx.draft.findUnique({ where: { gameId_seat: { gameId, seat } } });
  const draft = row && DRAFT_FORMAT.decode(row.data);
  return { orders: draft?.turn === turn ? draft.orders : [], dropped: draft?.dropped ?? [] };
}

export async function writeDraft(
  tx: Transaction,
  gameId: number,
  seat: number,
  turn: number,
  draft: WarDraft,
): Promise<void> {
  const data = DRAFT_FORMAT.encode({ turn, ...draft });
  await tx.draft.upsert({ where: { gameId_seat: { gameId, seat } }, create: { gameId, seat, data }, update: { data } });
}
