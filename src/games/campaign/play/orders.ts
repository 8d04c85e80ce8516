import { isDeepStrictEqual } from 'node:util';
import { requireOwner } from '../../../engine/absence/loans.ts';
import { type GameRef, infoOf } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { changeDraft } from '../../../engine/turn/drafts.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import type { Order } from '../rules/orders/order.ts';
import { realmOf } from '../rules/realms.ts';
import { DRAFT_FORMAT, sifted, toKeep } from './drafts.ts';
import { CAMPAIGN, type CampaignPlay } from './kind.ts';
import { type OrderSheet, orderSheetOf, whyClosed } from './order-sheet.ts';

/** A draft holds one order on each subject. */
function subjectOf(order: Order): string | null {
  if (order.kind === 'move') return `move ${order.force}`;
  if (order.kind === 'rename') return `rename ${order.ship}`;
  if (order.kind === 'ally') return `ally ${order.seat}`;
  return order.kind === 'doctrine' ? 'doctrine' : null;
}

function changesNothing({ view, seat }: OrderSheet, order: Order): boolean {
  const { doctrine, offers } = realmOf(view, seat);
  if (order.kind === 'ally') return order.on === offers.includes(order.seat);
  return order.kind === 'doctrine' && isDeepStrictEqual(order.doctrine, doctrine);
}

/** The draft with one more order, or its refusal. A task force that merges into another gives up its own move. */
export function withOrder(now: OrderSheet, order: Order): Order[] {
  const subject = order.kind === 'merge' ? `move ${order.force}` : subjectOf(order);
  const kept = now.orders.filter((each) => subject === null || subjectOf(each) !== subject);
  if (changesNothing(now, order)) return kept;
  const refused = rehearse(now.view, now.seat, [...kept, order]).refused.find((each) => each.order === order);
  if (refused) throw new Refused(refused.refusal.code, refused.refusal.message, now.game.id);
  return [...kept, order];
}

function withOrderSheet<Value>(
  caller: Caller,
  ref: GameRef,
  work: (play: CampaignPlay, now: OrderSheet) => Value,
): Promise<Value> {
  return playSeat(caller, CAMPAIGN, ref, (play, seat, view) => {
    const draft = play.draft(seat, DRAFT_FORMAT);
    return work(play, orderSheetOf({ game: infoOf(caller.service, play.game), seat, view, draft }));
  });
}

export function requireOpen(now: OrderSheet): void {
  const why = whyClosed(now);
  if (why) throw new Refused('closed', why, now.game.id);
}

/** Orders that rested on one that `edit` removes are dropped. */
export async function editDraft(caller: Caller, ref: GameRef, edit: (now: OrderSheet) => Order[]): Promise<OrderSheet> {
  const edited = await changeDraft(caller, CAMPAIGN, DRAFT_FORMAT, ref, (seated) => {
    const now = orderSheetOf(seated);
    requireOpen(now);
    return toKeep(now.view, sifted(now.view, now.seat, { orders: edit(now), dropped: now.dropped }));
  });
  return orderSheetOf(edited);
}

/** Commits the draft if `isMeant` says so. Gives the sheet as it was, and whether it is now committed. */
export function commitDraft(caller: Caller, ref: GameRef, isMeant: (now: OrderSheet) => boolean): Promise<OrderSheet> {
  return withOrderSheet(caller, ref, (play, now) => {
    requireOpen(now);
    if (!isMeant(now)) return now;
    play.keepDraft(now.seat, toKeep(now.view, { orders: now.orders, dropped: [] }));
    play.submit({ type: 'commit', seat: now.seat, orders: now.orders });
    return { ...now, committed: true };
  });
}

/** What was committed becomes the draft again. */
export function takeBackOrders(caller: Caller, ref: GameRef): Promise<void> {
  return withOrderSheet(caller, ref, (play, now) => {
    play.submit({ type: 'retract', seat: now.seat });
    play.keepDraft(now.seat, toKeep(now.view, now));
  });
}

export function concedeCampaign(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, CAMPAIGN, ref, async (play, seat) => {
    requireOwner(play.seat(seat), 'concede');
    play.submit({ type: 'concede', seat });
  });
}
