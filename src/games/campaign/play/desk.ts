import type { GameInfo, GameRef } from '../../../engine/game.ts';
import { ACT_FORMAT, formatsOf } from '../../../engine/log/formats.ts';
import type { Caller } from '../../../engine/service.ts';
import { loggedEvents } from '../../../engine/store/games/log.ts';
import { readDraft } from '../../../engine/turn/drafts.ts';
import { withoutRolledBack } from '../../../lib/rulings/act.ts';
import { privyTo, type WarEvent } from '../rules/events.ts';
import { rehearse } from '../rules/orders/carry-out.ts';
import { realmOf } from '../rules/realms.ts';
import type { WarView } from '../rules/state.ts';
import { DRAFT_FORMAT, draftIn, sifted, type WarDraft } from './drafts.ts';
import { CAMPAIGN } from './kind.ts';

/** All that a player has before them while giving a turn's orders. */
export interface WarDesk extends WarDraft {
  game: GameInfo;
  seat: number;
  view: WarView;
  /** The war as the orders would leave it, before anything moves. */
  planned: WarView;
  /** To whom the orders would leave the seat offering alliance. */
  offers: number[];
  committed: boolean;
}

export function warDeskOf(game: GameInfo, seat: number, view: WarView, draft: WarDraft): WarDesk {
  const sealed = realmOf(view, seat).orders;
  const { orders, dropped } = sifted(view, seat, { ...draft, orders: sealed ?? draft.orders });
  const { war: planned, offers } = rehearse(view, seat, orders);
  return { game, seat, view, orders, dropped, planned, offers, committed: sealed !== null };
}

export async function warDesk(caller: Caller, ref: GameRef): Promise<WarDesk> {
  const { game, seat, view, draft } = await readDraft(caller, CAMPAIGN, DRAFT_FORMAT, ref);
  return warDeskOf(game, seat, view, draftIn(view, draft));
}

/** Why the seat can give no orders now, if it cannot. */
export function whyClosed({ view, seat, committed }: WarDesk): string | null {
  if (!view.inPlay.includes(seat)) return 'You are out of this war, unless the GM brings you back.';
  if (view.turn > view.turns) return 'The last turn has been played. The war is scored when its battles end.';
  return committed ? 'You have committed this turn. Take that back first to change it.' : null;
}

/** What only this seat knows of all that has happened since it committed the last turn. */
export async function dispatches({ service }: Caller, { game, seat }: WarDesk): Promise<WarEvent[]> {
  const rows = await loggedEvents(service.db, game.id);
  const log = withoutRolledBack(
    rows.map((row) => ({ ...row, act: row.act === null ? null : ACT_FORMAT.decode(row.act) })),
  );
  const recent: WarEvent[] = [];
  for (const { events } of log.reverse()) {
    const more = formatsOf(CAMPAIGN.rules).events.decode(events);
    recent.unshift(...more);
    const isOwnCommit = more.some((event) => event.type === 'committed' && event.seat === seat);
    if (isOwnCommit && recent.some(({ type }) => type === 'resolving')) break;
  }
  return recent.filter((event) => privyTo(event) === seat);
}
