import type { APISelectMenuOption } from 'discord.js';
import { unlessRefused } from '../../../../engine/refused.ts';
import { remembered } from '../../../../lib/remembered.ts';
import { type Button, button, buttons, fingerprint, menu } from '../../../../ui/control.ts';
import { lines, type Message, type Row } from '../../../../ui/message.ts';
import { plain } from '../../../../ui/text/text.ts';
import { asDeclared, enemyOrders } from '../../captain/planning/declared.ts';
import { type Intent, intentsFor } from '../../captain/planning/intents.ts';
import { type Lead, shortlist } from '../../captain/planning/shortlist.ts';
import { warningsFor } from '../../captain/planning/warnings.ts';
import { isTutorial } from '../../content/tutorial.ts';
import type { MapRequest } from '../../pictures/layout/scene.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { settlePlan } from '../../play/plans.ts';
import { endOf } from '../../rules/board/path.ts';
import { likelyTarget, strikesOf } from '../../rules/combat/strikes.ts';
import { checkOrder, findOwnShip } from '../../rules/orders/check.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { panelMap } from '../panel-map.ts';
import { withLesson } from '../tutorial/guide.ts';
import { panelAddress } from './address.ts';
import { destinationText } from './destination-text.ts';
import { heading } from './fleet-panel.ts';
import { effectOf, inBrief, intentText, MORE_ORDERS, movement } from './intent-text.ts';
import { onPage, turnTo } from './paging.ts';
import { publicOrders, readiness, shipLine } from './ship-lines.ts';

/** Each step button's label, and what it adds to a path. */
const STEPS = { '↰ L': 'L', '↑ 1': 'F', '↑ 3': 'FFF', '↱ R': 'R' };
const WHAT = 'What should it do?';

export function ownShip({ view, seat }: OrderSheet, id = ''): Ship {
  return unlessRefused(findOwnShip(view, seat, id));
}

export function othersThan({ draft }: OrderSheet, ship: Ship): Order[] {
  return draft.filter((order) => order.ship !== ship.id);
}

/** The shortlist that was last shown of a view, since the next tap is likely to choose from it. */
const lastShown = remembered((_: BattleView) => ({ key: '', leads: [] as Lead[] }));

function leadsOf(now: OrderSheet, ship: Ship): Lead[] {
  const [others, last] = [othersThan(now, ship), lastShown(now.view)];
  const key = JSON.stringify([ship.id, others]);
  if (last.key !== key)
    Object.assign(last, { key, leads: now.view.step === 'end' ? [] : shortlist(now.view, ship, others) });
  return last.leads;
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
  // The fleet's standing orders are worked out only if this ship will follow its own.
  const follows = plan.standing[id] && !now.draft.some((order) => order.ship === id);
  const settled = settlePlan(view, seat, follows ? plan : { ...plan, standing: {} });
  const orders = settled.orders.filter((order) => order.ship === id);
  const hasOrder = orders.length > 0 || now.draft.some((order) => order.ship === id);
  return {
    text: lines(
      `### ${plain(`${id} ${name ?? ''}`)} \`${hull}/${design.hull}\``,
      `-# ${plain(design.name)} · ${heading(now)}`,
      `-# ${readiness(now, ship, map.steered ? pathOf(now, ship) : '')}`,
    ),
    ...(await panelMap({ view, focus: id, orders, answering: enemyOrders(view, seat), ...map })),
    body: [
      ...publicOrders(now),
      ...(hasOrder ? [shipLine(now, ship, settled, warningsFor(view, seat, plan, settled))] : []),
      ...body,
    ],
  };
}

/** A choice that has a button, which is named by the first word of its line. */
interface Quick {
  lead: Lead;
  name: string;
  rest: string;
}

/** The best action, and the best attack. One that cannot reach yet has a button only as the captain's own choice. */
function quickActions({ view }: OrderSheet, ship: Ship, leads: Lead[]): Quick[] {
  const { field } = asDeclared(view, ship.seat);
  const isAttack = ({ order }: Lead): boolean => strikesOf(view, ship, order).length > 0;
  const reaches = ({ order }: Lead): boolean =>
    strikesOf(view, ship, order).some((each) => likelyTarget(field, ship, each));
  const actions = leads.filter(
    (lead, nth) => !lead.letter && lead.order.kind !== 'hold' && (nth === 0 || !isAttack(lead) || reaches(lead)),
  );
  const attack = actions.find(reaches);
  return actions
    .filter((lead, nth) => nth === 0 || (lead === attack && lead.order.kind !== actions[0]?.order.kind))
    .map((lead) => {
      const [name = '', ...rest] = inBrief(view, ship, lead.order).split(' ');
      return { lead, name, rest: rest.join(' ') || (effectOf(view, lead.order) ?? '') };
    });
}

function quickMoves({ view }: OrderSheet, ship: Ship, leads: Lead[]): Quick[] {
  return leads.flatMap((lead) => {
    const { order, letter: name, reason } = lead;
    return name && order.kind === 'move' ? { lead, name, rest: destinationText(view, ship, order.path, reason) } : [];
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

/** A ship's menu has the shortlist on page 0, and then every order. */
function menuPage(
  now: OrderSheet,
  ship: Ship,
  leads: Lead[],
  page: number,
): { placeholder: string; offers: Lead[]; next: number | null } {
  if (page === 0 && leads.length > 0) return { placeholder: WHAT, offers: leads, next: 1 };
  const all = intentsOf(now, ship);
  const nth = Math.max(1, page);
  const offers = onPage(all, nth - 1);
  const before = all.indexOf(offers[0] as Intent);
  return {
    placeholder: page === 0 ? WHAT : `All its orders: ${before + 1} to ${before + offers.length} of ${all.length}`,
    offers,
    next: offers.length < all.length ? nth + 1 : null,
  };
}

/** One ship's choices for one step. */
export async function shipPanel(now: OrderSheet, id: string, page = 0): Promise<Message> {
  const ship = ownShip(now, id);
  const leads = leadsOf(now, ship);
  const { placeholder, offers, next } = menuPage(now, ship, leads, page);
  const [actions, moves] = [quickActions(now, ship, leads), quickMoves(now, ship, leads)];
  const quick = [...actions, ...moves];
  const hold = leads.flatMap((lead) => (lead.order.kind === 'hold' ? { lead, name: 'Hold' } : []));
  const destinations = leads.flatMap(({ letter, order }) =>
    letter && order.kind === 'move' ? { letter, ...endOf(ship, order.path) } : [],
  );
  // In the tutorial, the lesson says what to press.
  const advised = isTutorial(now.view) ? undefined : leads[0];
  const choose = ({ lead, name }: Omit<Quick, 'rest'>): Button =>
    button(name, panelAddress(now, 'intent', id, fingerprint(lead.order)), lead === advised ? 'main' : 'plain');
  const options = [...offers.map((offer) => optionFor(now, ship, offer)), ...(next ? [turnTo(next, MORE_ORDERS)] : [])];
  const rows = [
    buttons(...[...actions, ...hold].map(choose)),
    buttons(...moves.map(choose), now.view.step !== 'end' && button('Steer', panelAddress(now, 'steer', id))),
    menu(placeholder, panelAddress(now, 'intent', id), options),
    buttons(
      button('Fleet', panelAddress(now, 'orders')),
      button('Standing', panelAddress(now, 'standing', id)),
      othersThan(now, ship).length < now.draft.length &&
        button('Cancel its order', panelAddress(now, 'step', id, 'cancel')),
    ),
  ];
  const face = await shipFace(
    now,
    ship,
    { destinations, offered: quick.map(({ lead }) => lead.order) },
    quick.map(({ name, rest }) => `**${plain(name)}** ${plain(rest)}`),
  );
  const orders = offers.map(({ order }) => order);
  return withLesson(now, { ...face, rows }, { ship: id, menu: { placeholder, orders } });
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
