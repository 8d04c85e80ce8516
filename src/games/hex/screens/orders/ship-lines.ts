import { grouped } from '../../../../lib/grouped.ts';
import { counted } from '../../../../lib/wording.ts';
import { plain } from '../../../../ui/text/text.ts';
import { armsOf } from '../../captain/arms.ts';
import { enemyOrders } from '../../captain/planning/declared.ts';
import { reasonFor } from '../../captain/planning/plan.ts';
import type { Settled } from '../../captain/planning/settle.ts';
import type { Warning } from '../../captain/planning/warnings.ts';
import { REASONS } from '../../captain/reasons.ts';
import type { Planning } from '../../play/order-sheet.ts';
import { boardOf } from '../../rules/board/board.ts';
import { hexName } from '../../rules/board/hex.ts';
import { endOf, pathCost } from '../../rules/board/path.ts';
import { shipOf, shipsOf, sideOf } from '../../rules/field.ts';
import { isSealed } from '../../rules/orders/designation.ts';
import type { Order } from '../../rules/orders/order.ts';
import { isWorking, itemOf } from '../../rules/ships/equipment.ts';
import { hasSheet, type Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { markIn } from '../../text/marks.ts';
import { bestShot } from './destination-text.ts';
import { declared, inBrief } from './intent-text.ts';
import { standingText } from './standing-menu.ts';

export function activeShips({ view, seat }: Planning): Ship[] {
  return shipsOf(view, seat)
    .filter(hasSheet)
    .filter(({ status }) => status === 'active');
}

/** The seat's orders for the step that are not left to standing orders. */
export function ordersGiven({ view, seat }: Planning, { orders, standing }: Settled): Order[] {
  const own = new Set(shipsOf(view, seat).map(({ id }) => id));
  return [
    ...view.designated.filter(({ ship }) => own.has(ship)),
    ...sideOf(view, seat).queue,
    ...orders.filter((order) => !standing.includes(order)),
  ];
}

/** In round-robin, how far a ship's order has gone. */
export function progress({ view, seat }: Planning, { id }: Ship): string {
  if (isSealed(view)) return '';
  const place = sideOf(view, seat).queue.findIndex(({ ship }) => ship === id);
  if (place >= 0) return `queued ${place + 1}`;
  return view.designated.some(({ ship }) => ship === id) ? 'public' : '';
}

/** What a ship is going to do. Not escaped. */
export function doing(now: Planning, ship: Ship, settled: Settled): string {
  const { view, plan } = now;
  const given = ordersGiven(now, settled).filter((order) => order.ship === ship.id);
  if (given.length > 0) return given.map((order) => inBrief(view, ship, order)).join('. ');
  const standing = settled.standing.find((order) => order.ship === ship.id);
  if (standing) return `${inBrief(view, ship, standing)} (standing: ${standingText(plan.standing[ship.id])})`;
  if (view.step === 'end') return 'Stays';
  const ready = ship.dockedTo === null ? armsOf(ship).filter(({ wait }) => wait === 0) : [];
  const shot = bestShot(view, ship, ready);
  return shot ? `No order · has ${shot}` : 'No order';
}

/** A ship's hull is given once it is damaged. */
export function shipLine(now: Planning, ship: Ship, settled: Settled, warnings: Warning[]): string {
  const { id, hull, design } = ship;
  const own = now.committed ? [] : warnings.filter((warning) => warning.ship === id);
  const order = now.draft.find((each) => each.ship === id);
  const reason = order && reasonFor(now.plan, now.view.step, order);
  const aside = progress(now, ship) || (reason && REASONS[reason]);
  return [
    `**${plain(id)}**`,
    hull < design.hull && `\`${hull}/${design.hull}\``,
    plain(doing(now, ship, settled)),
    aside && `· *${aside}*`,
    ...own.map(({ text }) => (text ? `⚠️ *${plain(text)}*` : '⚠️')),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A line for each active ship. In round-robin, they are in the order that they are designated. */
export function fleetLines(now: Planning, settled: Settled, warnings: Warning[]): string[] {
  const sequence = isSealed(now.view)
    ? []
    : [...ordersGiven(now, settled), ...settled.standing].map(({ ship }) => ship);
  const place = ({ id }: Ship): number => (sequence.includes(id) ? sequence.indexOf(id) : sequence.length);
  // Several in full would push the map off a phone's screen. The ship's own panel has the rest.
  const told = warnings.length > 1 ? warnings.map((each) => ({ ...each, text: each.brief ?? each.text })) : warnings;
  return activeShips(now)
    .sort((a, b) => place(a) - place(b))
    .map((ship) => shipLine(now, ship, settled, told));
}

/** An enemy's order, from the order alone, since its ship's sheet may be hidden. */
function declaration(view: BattleView, order: Order): string {
  if (order.kind === 'move' && !order.dock) {
    const { at, facing } = endOf(shipOf(view, order.ship), order.path);
    return `to ${hexName(at)} ${facing}`;
  }
  if (order.kind !== 'fire') return declared(view, order).replaceAll(' or ', '/');
  return `fires at ${[...new Set(order.volleys.flatMap(({ targets }) => targets))].join('/')}`;
}

/** In round-robin, the orders that the seat is answering: a line for each enemy side. */
export function publicOrders({ view, seat }: Planning): string[] {
  return [...grouped(enemyOrders(view, seat), ({ ship }) => shipOf(view, ship).seat)].map(([side, orders]) => {
    const told = orders.map((order) => `**${plain(order.ship)}** ${plain(declaration(view, order))}`);
    return `${markIn(view, side)} ${told.join(' · ')}`;
  });
}

/** What a ship has to work with. */
export function readiness({ view }: Planning, ship: Ship, path: string): string {
  const spent = pathCost(boardOf(view), ship, path);
  const { weapons, wings } = ship.design;
  const guns = weapons
    .filter(({ defensive }) => !defensive)
    .map(({ id, needsSolution }) => {
      const { wait, ammo } = itemOf(ship.weapons, id);
      if (ammo === 0) return [id, 'empty'];
      if (wait > 0) return [id, `in ${counted(wait, 'phase')}`];
      return [id, needsSolution && ship.solution?.weapon !== id ? 'needs a solution' : 'ready'];
    });
  const craft = wings.map(({ id }) => {
    const { wait, out, craft: left } = itemOf(ship.wings, id);
    return [id, left === 0 ? 'lost' : out ? 'out' : wait > 0 ? 'rearming' : 'ready'];
  });
  const items = [...guns, ...craft].map(([id = '', state]) => ({
    id,
    state: isWorking(ship, id) ? state : 'not working',
  }));
  return [
    `Points left: ${ship.move - spent.move} move, ${ship.turn - spent.turn} turn`,
    ...[...grouped(items, ({ state }) => state)].map(
      ([state, alike]) => `${plain(alike.map(({ id }) => id).join(', '))} ${state}`,
    ),
  ].join(' · ');
}
