import { z } from 'zod';
import { type WarOrder, warOrderSchema } from '../../rules/campaign/order.ts';
import type { Transaction } from '../database.ts';
import { decode, encode } from '../stored.ts';

const draftSchema = z.object({ turn: z.int(), orders: z.array(warOrderSchema) });

/** A draft is for one turn, and means nothing in the next. */
export async function readDraft(tx: Transaction, gameId: number, seat: number, turn: number): Promise<WarOrder[]> {
  const row = await tx.draft.findUnique({ where: { gameId_seat: { gameId, seat } } });
  const draft = row && decode(draftSchema, row.data);
  return draft?.turn === turn ? draft.orders : [];
}

export async function writeDraft(
  tx: Transaction,
  gameId: number,
  seat: number,
  turn: number,
  orders: WarOrder[],
): Promise<void> {
  const data = encode({ turn, orders });
  await tx.draft.upsert({ where: { gameId_seat: { gameId, seat } }, create: { gameId, seat, data }, update: { data } });
}
