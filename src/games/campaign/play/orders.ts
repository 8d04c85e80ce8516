import { isDeepStrictEqual } from 'node:util';
import { requireOwner } from '../../../engine/absence/loans.ts';
import { type GameRef, infoOf } from '../../../engine/game.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { changeDraft } from '../../../engine/turn/drafts.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import type { WarOrder } from '../rules/orders/order.ts';
import { realmOf } from '../rules/realms.ts';
import { type WarDesk, warDeskOf, whyClosed } from './desk.ts';
import { DRAFT_FORMAT, draftIn, sifted, toKeep } from './drafts.ts';
import { CAMPAIGN, type WarPlay } from './kind.ts';

/** A draft holds one order on each subject. */
function subjectOf(order: WarOrder): string | null {
  if (order.kind === 'move') return `move ${order.force}`;
  if (order.kind === 'rename') return `rename ${order.ship}`;
  if (order.kind === 'ally') return `ally ${order.seat}`;
  return order.kind === 'doctrine' ? 'doctrine' : null;
}

function changesNothing({ view, seat }: WarDesk, order: WarOrder): boolean {
  const { doctrine, offers } = realmOf(view, seat);
  if (order.kind === 'ally') return order.on === offers.includes(order.seat);
  return order.kind === 'doctrine' && isDeepStrictEqual(order.doctrine, doctrine);
}

/** The draft with one more order, or its refusal. A task force that merges into another gives up its own move. */
export function withOrder(now: WarDesk, order: WarOrder): WarOrder[] {
  const subject = order.kind === 'merge' ? `move ${order.force}` : subjectOf(order);
  const kept = now.orders.filter((each) => subject === null || subjectOf(each) !== subject);
  if (changesNothing(now, order)) return kept;
  const refused = rehearse(now.view, now.seat, [...kept, order]).refused.find((each) => each.order === order);
  if (refused) throw new Refused(refused.refusal.code, refused.refusal.message, now.game.id);
  return [...kept, order];
}

function atDesk<Value>(caller: Caller, ref: GameRef, work: (play: WarPlay, now: WarDesk) => Value): Promise<Value> {
  return playSeat(caller, CAMPAIGN, ref, (play, seat, view) => {
    const draft = draftIn(view, play.draft(seat, DRAFT_FORMAT));
    return work(play, warDeskOf(infoOf(caller.service, play.game), seat, view, draft));
  });
}

export function requireOpen(now: WarDesk): void {
  const why = whyClosed(now);
  if (why) throw new Refused('closed', why, now.game.id);
}

/** Orders that rested on one that `edit` removes are dropped. */
export async function editWarDraft(caller: Caller, ref: GameRef, edit: (now: WarDesk) => WarOrder[]): Promise<WarDesk> {
  const edited = await changeDraft(caller, CAMPAIGN, DRAFT_FORMAT, ref, ({ game, seat, view, draft }) => {
    const now = warDeskOf(game, seat, view, draftIn(view, draft));
    requireOpen(now);
    return toKeep(view, sifted(view, seat, { orders: edit(now), dropped: now.dropped }));
  });
  return warDeskOf(edited.game, edited.seat, edited.view, edited.draft);
}

/** Commits the draft if `isMeant` says so. Gives the desk as it was, and whether it is now committed. */
export function commitWarDraft(caller: Caller, ref: GameRef, isMeant: (now: WarDesk) => boolean): Promise<WarDesk> {
  return atDesk(caller, ref, (play, now) => {
    requireOpen(now);
    if (!isMeant(now)) return now;
    play.keepDraft(now.seat, toKeep(now.view, { orders: now.orders, dropped: [] }));
    play.submit({ type: 'commit', seat: now.seat, orders: now.orders });
    return { ...now, committed: true };
  });
}

/** What was committed becomes the draft again. */
export function takeBackWarOrders(caller: Caller, ref: GameRef): Promise<void> {
  return atDesk(caller, ref, (play, now) => {
    play.submit({ type: 'retract', seat: now.seat });
    play.keepDraft(now.seat, toKeep(now.view, now));
  });
}

export function concedeWar(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, CAMPAIGN, ref, async (play, seat) => {
    requireOwner(play.seat(seat), 'concede');
    play.submit({ type: 'concede', seat });
  });
}
