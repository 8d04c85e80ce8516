import { z } from 'zod';
import { checkOrder } from '../../rules/battle/check.ts';
import { parseOrders } from '../../rules/battle/lines/parse-orders.ts';
import { type Order, orderSchema } from '../../rules/battle/order.ts';
import type { BattleView } from '../../rules/battle/state.ts';
import { Refusal } from '../../rules/refusal.ts';
import type { Transaction } from '../database.ts';
import { type GameRef, requireSeat, requireStatus, requireStep } from '../game.ts';
import { type Look, look } from '../look.ts';
import { playSeat } from '../play.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { decode, encode } from '../stored.ts';
import { BATTLE } from './kind.ts';

const draftSchema = z.array(orderSchema);

export async function readDraft(tx: Transaction, gameId: number, seat: number): Promise<Order[]> {
  const row = await tx.draft.findUnique({ where: { gameId_seat: { gameId, seat } } });
  return row ? decode(draftSchema, row.data) : [];
}

export async function writeDraft(tx: Transaction, gameId: number, seat: number, orders: Order[]): Promise<void> {
  const data = encode(orders);
  await tx.draft.upsert({ where: { gameId_seat: { gameId, seat } }, create: { gameId, seat, data }, update: { data } });
}

/** All that a player has before them while giving orders. */
export interface Desk extends Look<BattleView> {
  seat: number;
  draft: Order[];
}

export async function desk(caller: Caller, ref: GameRef): Promise<Desk> {
  const { game, view } = await look(caller, BATTLE, ref.id);
  const seat = requireSeat(game, caller.userId);
  requireStatus(game, 'playing');
  requireStep(game, ref);
  return { game, view, seat, draft: await readDraft(caller.service.db, game.id, seat) };
}

/** A ship has one order a phase, and one of each kind at the end of a turn. */
function replaces(order: Order, older: Order, view: BattleView): boolean {
  return order.ship === older.ship && (view.step !== 'end' || order.kind === older.kind);
}

export interface Drafted {
  accepted: Order[];
  rejected: { line: number; text: string; refusal: Refusal }[];
}

/** Reads order lines into a draft. A bad line is set aside with its reason, and the others still count. */
function withLines(view: BattleView, seat: number, draft: Order[], lines: string): Drafted & { draft: Order[] } {
  const result: Drafted & { draft: Order[] } = { draft, accepted: [], rejected: [] };
  for (const { line, text, order } of parseOrders(view, seat, lines)) {
    if (order instanceof Refusal) {
      result.rejected.push({ line, text, refusal: order });
      continue;
    }
    const at = result.draft.findIndex((older) => replaces(order, older, view));
    const refusal = checkOrder(view, seat, order, at < 0 ? result.draft : result.draft.toSpliced(at, 1));
    if (refusal) {
      result.rejected.push({ line, text, refusal });
      continue;
    }
    result.accepted.push(order);
    result.draft = at < 0 ? [...result.draft, order] : result.draft.with(at, order);
  }
  return result;
}

/**
 * The one way into a draft. With `replace`, the lines become the whole draft,
 * except that a ship whose line is bad keeps the order that it had.
 */
export function draftOrders(caller: Caller, ref: GameRef, lines: string, { replace = false } = {}): Promise<Drafted> {
  return playSeat(caller, BATTLE, ref, async (play, seat) => {
    const view = play.view(seat);
    if (view.step === 'deploy')
      throw new Refused('deploying', 'The fleets are still deploying. Use /battle deploy.', ref.id);
    if (view.sides[seat]?.committed) {
      throw new Refused(
        'committed',
        'You have committed this step. To change your orders, take them back first.',
        ref.id,
      );
    }
    const before = await readDraft(play.tx, ref.id, seat);
    const { draft, accepted, rejected } = withLines(view, seat, replace ? [] : before, lines);
    const botched = new Set(rejected.map(({ text }) => /[\w-]+/.exec(text)?.[0].toUpperCase()));
    const kept = before.filter(
      ({ ship }) => botched.has(ship.toUpperCase()) && !draft.some((order) => order.ship === ship),
    );
    await writeDraft(play.tx, ref.id, seat, [...draft, ...kept]);
    return { accepted, rejected };
  });
}
