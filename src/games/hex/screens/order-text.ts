import { quoted } from '../../../lib/names.ts';
import { plain } from '../../../ui/text/text.ts';
import type { Drafted } from '../play/drafts.ts';
import type { Order } from '../rules/orders/order.ts';
import type { BattleView } from '../rules/state.ts';
import { declared } from './orders/intent-text.ts';

export function orderText(view: BattleView, order: Order): string {
  return `**${plain(order.ship)}** ${plain(declared(view, order))}`;
}

/** Why each bad line was left out. A lone order needs no line number. */
export function rejections({ accepted, rejected }: Drafted): string[] {
  const lone = accepted.length + rejected.length === 1;
  return rejected.map(
    ({ place, text, refusal }) =>
      `⚠️ ${plain(lone ? refusal.message : `${place}, ${quoted(text)}: ${refusal.message}`)}`,
  );
}
