import { unlessRefused } from '../../../../engine/refused.ts';
import { button, buttons, fingerprint, MENU_LIMIT, menu } from '../../../../ui/control.ts';
import type { Message, Row } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { type Intent, intentsFor } from '../../captain/planning/intents.ts';
import { warningsFor } from '../../captain/planning/warnings.ts';
import { drawMap } from '../../pictures/map/map.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { settlePlan } from '../../play/plans.ts';
import { checkOrder, findOwnShip, unordered } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { withLesson } from '../tutorial/guide.ts';
import { panelAddress } from './address.ts';
import { heading, paged, shipMenu } from './fleet-panel.ts';
import { intentText } from './intent-text.ts';
import { doingIn, readiness, shipLine } from './ship-lines.ts';
import { standingMenu } from './standing-menu.ts';

/** Each step button's label, and what it adds to a path. */
const STEPS = { '↰ L': 'L', '↑ 1': 'F', '↑ 3': 'FFF', '↱ R': 'R' };

export function ownShip({ view, seat }: OrderSheet, id = ''): Ship {
  return unlessRefused(findOwnShip(view, seat, id));
}

export function othersThan({ draft }: OrderSheet, ship: Ship): Order[] {
  return draft.filter((order) => order.ship !== ship.id);
}

export function intentsOf(now: OrderSheet, ship: Ship): Intent[] {
  return intentsFor(now.view, ship, othersThan(now, ship));
}

/** The path drafted so far. */
export function pathOf({ draft }: OrderSheet, ship: Ship): string {
  return draft.flatMap((order) => (order.ship === ship.id && order.kind === 'move' ? order.path : [])).join('');
}

function stepButtons(now: OrderSheet, ship: Ship): Row {
  if (now.view.step === 'end') return buttons();
  const path = pathOf(now, ship);
  const steps = Object.entries(STEPS).map(([label, step]) => {
    const order: Order = { ship: ship.id, kind: 'move', path: path + step, dock: null };
    const disabled = checkOrder(now.view, now.seat, order, othersThan(now, ship)) !== null;
    return { ...button(label, panelAddress(now, 'step', ship.id, step)), disabled };
  });
  return buttons(...steps, { ...button('Undo', panelAddress(now, 'step', ship.id, 'undo')), disabled: path === '' });
}

/** One ship's choices for one step. */
export async function shipPanel(now: OrderSheet, id: string, page = 0): Promise<Message> {
  const { view, seat, plan, draft } = now;
  const ship = ownShip(now, id);
  const settled = settlePlan(view, seat, plan);
  const doing = doingIn(now, settled);
  const own = settled.orders.filter((order) => order.ship === id);
  const intents = paged(intentsOf(now, ship), page, 'More orders and targets…', (intent) => ({
    ...intentText(view, ship, intent),
    value: fingerprint(intent.order),
  }));
  const place = unordered(view, seat).findIndex((other) => other.id === id);
  const panel = {
    text: `### ${plain(`${id} ${ship.name ?? ''}`)}: ${heading(now)}\n${plain(ship.design.name)}`,
    picture: await drawMap({ view, focus: id, orders: own }),
    body: [
      shipLine(now, ship, doing, warningsFor(view, seat, now.plan, settled)),
      ...readiness(now, ship, pathOf(now, ship)),
    ],
    rows: [
      menu('What should it do?', panelAddress(now, 'intent', id), intents),
      stepButtons(now, ship),
      standingMenu(now, id),
      shipMenu(now, doing, Math.max(0, Math.floor(place / (MENU_LIMIT - 1)))),
      buttons(
        button('Back to the fleet', panelAddress(now, 'orders'), 'main'),
        draft.some((order) => order.ship === id) && button('Cancel its order', panelAddress(now, 'step', id, 'cancel')),
      ),
    ],
  };
  return withLesson(now, panel, id);
}
