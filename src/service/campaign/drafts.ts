import { z } from 'zod';
import { warOrderSchema } from '../../rules/campaign/order.ts';
import { rehearse } from '../../rules/campaign/orders/carry-out.ts';
import type { WarView } from '../../rules/campaign/state.ts';
import type { Transaction } from '../database.ts';
import { decode, encode } from '../stored.ts';

const MOST_DROPPED = 40;

const draftSchema = z.object({
  turn: z.int(),
  orders: z.array(warOrderSchema),
  /** Orders that were overtaken before a commit. They are kept until their owner next commits in person. */
  dropped: z.array(z.object({ order: warOrderSchema, why: z.string() })).default([]),
});
export type WarDraft = Omit<z.infer<typeof draftSchema>, 'turn'>;

/** Moves the orders that the rules would now refuse to those dropped. */
export function sifted(view: WarView, seat: number, { orders, dropped }: WarDraft): WarDraft {
  const { accepted, refused } = rehearse(view, seat, orders);
  const overtaken = refused.map(({ order, refusal }) => ({ order, why: refusal.message }));
  return { orders: accepted, dropped: [...dropped, ...overtaken].slice(-MOST_DROPPED) };
}

/** As it was written. Its orders are for one turn, and mean nothing in the next. */
export async function readDraft(tx: Transaction, gameId: number, seat: number, turn: number): Promise<WarDraft> {
  const row = await tx.draft.findUnique({ where: { gameId_seat: { gameId, seat } } });
  const draft = row && decode(draftSchema, row.data);
  return { orders: draft?.turn === turn ? draft.orders : [], dropped: draft?.dropped ?? [] };
}

export async function writeDraft(
  tx: Transaction,
  gameId: number,
  seat: number,
  turn: number,
  draft: WarDraft,
): Promise<void> {
  const data = encode({ turn, ...draft });
  await tx.draft.upsert({ where: { gameId_seat: { gameId, seat } }, create: { gameId, seat, data }, update: { data } });
}
