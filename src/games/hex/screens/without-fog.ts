import type { Message } from '../../../ui/message.ts';
import { plain } from '../../../ui/text/text.ts';
import { drawMap } from '../pictures/map/map.ts';
import { shipsOf } from '../rules/field.ts';
import type { Order } from '../rules/orders/order.ts';
import { stepName } from '../rules/rules.ts';
import type { BattleView } from '../rules/state.ts';
import { markIn } from '../text/marks.ts';
import { shipSheet } from '../text/sheet.ts';
import { orderText } from './order-text.ts';

function orderLines(view: BattleView, title: string, orders: Order[]): string[] {
  return orders.length > 0 ? [title, ...orders.map((order) => orderText(view, order)), ''] : [];
}

/** Orders come before the sheets, which may run over into a file. */
export async function withoutFog(view: BattleView): Promise<Message> {
  const sides = view.sides.map((side, seat) => ({ ...side, seat, label: `${markIn(view, seat)} ${plain(side.name)}` }));
  return {
    text: `### ${stepName(view)}, with no fog`,
    picture: await drawMap({ view, events: [] }),
    body: [
      ...orderLines(view, '**Designated**', view.designated),
      ...sides.flatMap(({ label, queue }) => orderLines(view, `**${label} has committed**`, queue)),
      ...sides.flatMap(({ label, seat }) => [
        `### ${label}`,
        ...shipsOf(view, seat).flatMap(({ id }) => [...shipSheet(view, id), '']),
      ]),
    ],
  };
}
