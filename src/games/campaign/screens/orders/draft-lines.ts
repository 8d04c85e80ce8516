import { say } from '../../../../lib/phrase.ts';
import { counted } from '../../../../lib/wording.ts';
import { plain } from '../../../../ui/text/text.ts';
import { joined } from '../../../hex/pictures/sheet/words.ts';
import type { Planning } from '../../play/order-sheet.ts';
import { ledgerOf } from '../../rules/ledger.ts';
import { carryOut } from '../../rules/orders/carry-out.ts';
import { realmOf } from '../../rules/realms.ts';
import { orderText } from '../../text/orders.ts';

/** Each order, with what it costs after those before it. */
export function draftLines({ view, seat, orders }: Planning): string[] {
  const ledger = ledgerOf(view);
  const realm = realmOf(ledger.campaign, seat);
  return orders.map((order) => {
    const before = realm.treasury;
    // A treaty is free, and changes after all the rest.
    if (order.kind !== 'ally') carryOut(ledger, seat, order);
    return `- ${joined(orderText(view, seat, order), realm.treasury < before && counted(before - realm.treasury, 'credit'))}`;
  });
}

export function droppedLines({ view, seat, dropped }: Planning): string[] {
  return dropped.map(
    ({ order, why }) => `⚠️ Dropped, and not charged: **${orderText(view, seat, order)}**. ${plain(say(why))}`,
  );
}
