import { drawMap } from '../../render/map/map.ts';
import { shipSheet } from '../../render/sheet.ts';
import { markIn, plain } from '../../render/text.ts';
import { shipsOf } from '../../rules/battle/field.ts';
import type { Order } from '../../rules/battle/order.ts';
import { stepName } from '../../rules/battle/rules.ts';
import type { BattleView } from '../../rules/battle/state.ts';
import type { Message } from '../message.ts';
import { orderText } from './order-text.ts';

function orderLines(title: string, orders: Order[]): string[] {
  return orders.length > 0 ? [title, ...orders.map(orderText), ''] : [];
}

/** Orders come before the sheets, which may run over into a file. */
export async function unfoggedBattle(view: BattleView): Promise<Message> {
  const sides = view.sides.map((side, seat) => ({ ...side, seat, label: `${markIn(view, seat)} ${plain(side.name)}` }));
  return {
    text: `### ${stepName(view)}, with no fog`,
    picture: await drawMap({ view, events: [] }),
    body: [
      ...orderLines('**Designated**', view.designated),
      ...sides.flatMap(({ label, queue }) => orderLines(`**${label} has committed**`, queue)),
      ...sides.flatMap(({ label, seat }) => [
        `### ${label}`,
        ...shipsOf(view, seat).flatMap(({ id }) => [...shipSheet(view, id), '']),
      ]),
    ],
  };
}
