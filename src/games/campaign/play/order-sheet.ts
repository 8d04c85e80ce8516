import type { GameInfo, GameRef } from '../../../engine/game.ts';
import { eventsBackwards } from '../../../engine/log/history.ts';
import type { Caller } from '../../../engine/service.ts';
import { readDraft, type Seated } from '../../../engine/turn/drafts.ts';
import { type CampaignEvent, privyTo } from '../rules/events.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import { realmOf, whyOut } from '../rules/realms.ts';
import type { CampaignView } from '../rules/state.ts';
import { CLOSED } from '../rules/turn.ts';
import { type CampaignDraft, DRAFT_FORMAT, draftIn, type KeptDraft, sifted } from './drafts.ts';
import { CAMPAIGN } from './kind.ts';

/** A seat's draft, and what it comes to. */
export interface Planning extends CampaignDraft {
  seat: number;
  view: CampaignView;
  /** The campaign as the orders would leave it, before anything moves. */
  planned: CampaignView;
  /** To whom the orders would leave the seat offering alliance. */
  offers: number[];
  committed: boolean;
}

/** All that a player has before them while giving a turn's orders. */
export interface OrderSheet extends Planning {
  game: GameInfo;
}

export function planningOf(seat: number, view: CampaignView, draft: CampaignDraft): Planning {
  const sealed = realmOf(view, seat).orders;
  const live = view.inPlay.includes(seat) ? { ...draft, orders: sealed ?? draft.orders } : { orders: [], dropped: [] };
  const { orders, dropped } = sifted(view, seat, live);
  const { campaign: planned, offers } = rehearse(view, seat, orders);
  return { seat, view, orders, dropped, planned, offers, committed: sealed !== null };
}

export function orderSheetOf({ game, seat, view, draft }: Seated<CampaignView, KeptDraft>): OrderSheet {
  return { game, ...planningOf(seat, view, draftIn(view, draft)) };
}

export async function orderSheet(caller: Caller, ref: GameRef): Promise<OrderSheet> {
  return orderSheetOf(await readDraft(caller, CAMPAIGN, DRAFT_FORMAT, ref));
}

/** Why the seat can give no orders now, if it cannot. */
export function whyClosed({ view, seat, committed }: Planning): string | null {
  if (!view.inPlay.includes(seat)) return whyOut(view, seat);
  if (view.turn > view.turns) return CLOSED.lastBattles.message;
  if (!committed) return null;
  return (view.awaited.length > 0 ? CLOSED.committed : CLOSED.held).message;
}

function befalls(event: CampaignEvent, seat: number): boolean {
  switch (event.type) {
    case 'decided':
      return event.meeting.sides.some((side) => side.seat === seat);
    case 'lost':
    case 'fled':
      return event.seat === seat;
    case 'captured':
      return event.seat === seat || event.by === seat;
    case 'took':
      return event.from === seat;
    case 'allied':
      return event.seats.includes(seat);
    default:
      return privyTo(event) === seat;
  }
}

/** What has befallen this seat since it committed the last turn. Of a ship that is gone, only its fate is told. */
export async function dispatches({ service }: Caller, { game, seat }: OrderSheet): Promise<CampaignEvent[]> {
  const recent: CampaignEvent[] = [];
  for await (const more of eventsBackwards(service.db, CAMPAIGN.rules, game.id)) {
    recent.unshift(...more);
    const isOwnCommit = more.some((event) => event.type === 'committed' && event.seat === seat);
    if (isOwnCommit && recent.some(({ type }) => type === 'resolving')) break;
  }
  const gone = recent.flatMap((event) =>
    event.type === 'lost' || event.type === 'captured' ? `${event.battle} ${event.ship.id}` : [],
  );
  return recent.filter(
    (event) => befalls(event, seat) && !(event.type === 'fought' && gone.includes(`${event.battle} ${event.ship.id}`)),
  );
}
