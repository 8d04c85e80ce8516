import type { APISelectMenuOption } from 'discord.js';
import { unlessRefused } from '../../../../engine/refused.ts';
import { type Button, button, buttons, fingerprint, menu } from '../../../../ui/control.ts';
import { lines, type Message, type Row } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { enemyOrders } from '../../captain/planning/declared.ts';
import { type Intent, intentsFor } from '../../captain/planning/intents.ts';
import { type Lead, shortlist } from '../../captain/planning/shortlist.ts';
import { warningsFor } from '../../captain/planning/warnings.ts';
import type { MapRequest } from '../../pictures/layout/scene.ts';
import { drawMap } from '../../pictures/map/map.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { settlePlan } from '../../play/plans.ts';
import { checkOrder, findOwnShip } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import { withLesson } from '../tutorial/guide.ts';
import { panelAddress } from './address.ts';
import { destinationText, endOf } from './destination-text.ts';
import { heading } from './fleet-panel.ts';
import { inBrief, intentText, MORE_ORDERS, movement } from './intent-text.ts';
import { onPage, turnTo } from './paging.ts';
import { publicOrders, readiness, shipLine } from './ship-lines.ts';

/** Each step button's label, and what it adds to a path. */
const STEPS = { '↰ L': 'L', '↑ 1': 'F', '↑ 3': 'FFF', '↱ R': 'R' };

export function ownShip({ view, seat }: OrderSheet, id = ''): Ship {
  return unlessRefused(findOwnShip(view, seat, id));
}

export function othersThan({ draft }: OrderSheet, ship: Ship): Order[] {
  return draft.filter((order) => order.ship !== ship.id);
}

function leadsOf(now: OrderSheet, ship: Ship): Lead[] {
  return now.view.step === 'end' ? [] : shortlist(now.view, ship, othersThan(now, ship));
}

function intentsOf(now: OrderSheet, ship: Ship): Intent[] {
  return intentsFor(now.view, ship, othersThan(now, ship));
}

/** The order that a control names by its fingerprint, if it is still on offer. */
export function offerNamed(now: OrderSheet, ship: Ship, print?: string): Lead | undefined {
  const isNamed = ({ order }: Lead): boolean => fingerprint(order) === print;
  return leadsOf(now, ship).find(isNamed) ?? intentsOf(now, ship).find(isNamed);
}

/** The path drafted so far. */
export function pathOf({ draft }: OrderSheet, ship: Ship): string {
  return draft.flatMap((order) => (order.ship === ship.id && order.kind === 'move' ? order.path : [])).join('');
}

/** What both of a ship's panels show: its state, its order and its map, then `body`. */
async function shipFace(now: OrderSheet, ship: Ship, map: Partial<MapRequest>, body: string[]): Promise<Message> {
  const { view, seat, plan } = now;
  const { id, name, design, hull } = ship;
  // Only this ship's standing order is worked out.
  const settled = settlePlan(view, seat, { ...plan, standing: plan.standing[id] ? { [id]: plan.standing[id] } : {} });
  const orders = settled.orders.filter((order) => order.ship === id);
  const hasOrder = orders.length > 0 || now.draft.some((order) => order.ship === id);
  return {
    text: lines(
      `### ${plain(`${id} ${name ?? ''}`)} \`${hull}/${design.hull}\``,
      `-# ${plain(design.name)} · ${heading(now)}`,
    ),
    picture: await drawMap({ view, focus: id, orders, answering: enemyOrders(view, seat), ...map }),
    body: [
      ...publicOrders(now),
      ...(hasOrder ? [shipLine(now, ship, settled, warningsFor(view, seat, plan, settled))] : []),
      ...body,
    ],
  };
}

function cancelButton(now: OrderSheet, { id }: Ship): Button | false {
  return now.draft.some(({ ship }) => ship === id) && button('Cancel', panelAddress(now, 'step', id, 'cancel'));
}

/** The choices that have a button: the best action and the lettered moves. Each is named by the first word of its line. */
function quickChoices({ view }: OrderSheet, ship: Ship, leads: Lead[]): { lead: Lead; name: string; rest: string }[] {
  const action = leads.find(({ order, letter }) => !letter && order.kind !== 'hold');
  const quick = [...(action ? [action] : []), ...leads.filter(({ letter }) => letter)];
  return quick.map((lead) => {
    const { order, letter } = lead;
    if (letter && order.kind === 'move')
      return { lead, name: letter, rest: destinationText(view, ship, order.path, lead.reason) };
    const [name = '', ...rest] = inBrief(view, ship, order).split(' ');
    return { lead, name, rest: rest.join(' ') };
  });
}

function optionFor({ view }: OrderSheet, ship: Ship, offer: Lead & Intent): APISelectMenuOption {
  const { order, letter } = offer;
  const value = fingerprint(order);
  return letter && order.kind === 'move'
    ? {
        label: `${letter}: ${movement(ship, order)}`,
        description: destinationText(view, ship, order.path, offer.reason),
        value,
      }
    : { ...intentText(view, ship, offer), value };
}

/** One ship's choices for one step. Its menu has the shortlist on page 0, and then every order. */
export async function shipPanel(now: OrderSheet, id: string, page = 0): Promise<Message> {
  const ship = ownShip(now, id);
  const leads = leadsOf(now, ship);
  const isShort = page === 0 && leads.length > 0;
  const all = isShort ? [] : intentsOf(now, ship);
  const offers = isShort ? leads : onPage(all, Math.max(0, page - 1));
  const more = isShort || offers.length < all.length ? [turnTo(isShort ? 1 : Math.max(1, page) + 1, MORE_ORDERS)] : [];
  const placeholder =
    page === 0 ? 'What should it do?' : `All its orders, from number ${all.indexOf(offers[0] as Intent) + 1}`;
  const quick = quickChoices(now, ship, leads);
  const destinations = leads.flatMap(({ letter, order }) =>
    letter && order.kind === 'move' ? { letter, ...endOf(ship, order.path) } : [],
  );
  const offered = quick.map(({ lead }) => lead.order);
  const face = await shipFace(now, ship, { destinations, offered }, [
    ...quick.map(({ name, rest }) => `**${plain(name)}** ${plain(rest)}`),
    `-# ${readiness(now, ship, '')}`,
  ]);
  const rows = [
    buttons(
      ...quick.map(({ lead, name }) =>
        button(name, panelAddress(now, 'intent', id, fingerprint(lead.order)), lead === leads[0] ? 'main' : 'plain'),
      ),
    ),
    menu(placeholder, panelAddress(now, 'intent', id), [
      ...offers.map((offer) => optionFor(now, ship, offer)),
      ...more,
    ]),
    buttons(
      button('Fleet', panelAddress(now, 'orders')),
      now.view.step !== 'end' && button('Steer', panelAddress(now, 'steer', id)),
      button('Standing', panelAddress(now, 'standing', id)),
      cancelButton(now, ship),
    ),
  ];
  return withLesson(
    now,
    { ...face, rows },
    { ship: id, menu: { placeholder, orders: offers.map(({ order }) => order) } },
  );
}

function stepButtons(now: OrderSheet, ship: Ship): Row {
  const path = pathOf(now, ship);
  const steps = Object.entries(STEPS).map(([label, step]) => {
    const order: Order = { ship: ship.id, kind: 'move', path: path + step, dock: null };
    const disabled = checkOrder(now.view, now.seat, order, othersThan(now, ship)) !== null;
    return { ...button(label, panelAddress(now, 'step', ship.id, step)), disabled };
  });
  return buttons(...steps);
}

/** Steers a ship a step at a time, and shows what it would have in range at the end. */
export async function helmPanel(now: OrderSheet, id: string): Promise<Message> {
  const ship = ownShip(now, id);
  const path = pathOf(now, ship);
  const face = await shipFace(now, ship, { steered: endOf(ship, path) }, [
    `${path ? 'There' : 'Here'}: ${plain(destinationText(now.view, ship, path))}`,
    `-# ${readiness(now, ship, path)}`,
  ]);
  const rows = [
    stepButtons(now, ship),
    buttons(button('Fleet', panelAddress(now, 'orders'), 'main'), button('Choices', panelAddress(now, 'ship', id)), {
      ...button('Undo', panelAddress(now, 'step', id, 'undo')),
      disabled: path === '',
    }),
  ];
  return withLesson(now, { ...face, rows }, { ship: id });
}
