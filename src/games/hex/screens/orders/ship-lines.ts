import { counted } from '../../../../lib/wording.ts';
import { plain } from '../../../../ui/text/text.ts';
import { reasonFor } from '../../captain/planning/plan.ts';
import type { Settled } from '../../captain/planning/settle.ts';
import type { Warning } from '../../captain/planning/warnings.ts';
import { REASONS } from '../../captain/reasons.ts';
import type { OrderSheet } from '../../play/order-sheet.ts';
import { boardOf } from '../../rules/board/board.ts';
import { pathCost } from '../../rules/board/path.ts';
import { shipsOf, sideOf } from '../../rules/field.ts';
import type { Order } from '../../rules/orders/order.ts';
import { isWorking, itemOf } from '../../rules/ships/equipment.ts';
import { hasSheet, type Ship } from '../../rules/ships/ship.ts';
import { inWords } from './intent-text.ts';
import { standingText } from './standing-menu.ts';

export function activeShips({ view, seat }: OrderSheet): Ship[] {
  return shipsOf(view, seat)
    .filter(hasSheet)
    .filter(({ status }) => status === 'active');
}

/** The seat's orders for the step that are not left to standing orders. */
export function ordersGiven({ view, seat }: OrderSheet, { orders, standing }: Settled): Order[] {
  const own = new Set(shipsOf(view, seat).map(({ id }) => id));
  return [
    ...view.designated.filter(({ ship }) => own.has(ship)),
    ...sideOf(view, seat).queue,
    ...orders.filter((order) => !standing.includes(order)),
  ];
}

function inBrief(now: OrderSheet, ship: Ship, settled: Settled): string {
  const { view, plan } = now;
  const given = ordersGiven(now, settled).filter((order) => order.ship === ship.id);
  const shown = view.designated.some((order) => order.ship === ship.id) ? ' (designated)' : '';
  if (given.length > 0) return given.map((order) => inWords(view, ship, order)).join('. ') + shown;
  const standing = settled.standing.find((order) => order.ship === ship.id);
  if (standing) return `Standing order (${standingText(plan.standing[ship.id])}): ${inWords(view, ship, standing)}`;
  return view.step === 'end' ? 'Stays' : 'No order';
}

/** What a ship is going to do. Not escaped. */
export type Doing = (ship: Ship) => string;

/** A panel says it twice, and odds are slow to work out. */
export function doingIn(now: OrderSheet, settled: Settled): Doing {
  const said = new Map<string, string>();
  return (ship) => {
    const words = said.get(ship.id) ?? inBrief(now, ship, settled);
    said.set(ship.id, words);
    return words;
  };
}

export function shipLine(now: OrderSheet, ship: Ship, doing: Doing, warnings: Warning[]): string {
  const own = now.committed ? [] : warnings.filter((warning) => warning.ship === ship.id);
  const cautions = own.map(({ kind, text }) => (kind === 'idle' ? ' ⚠️' : ` ⚠️ *${plain(text)}*`));
  const order = now.draft.find((each) => each.ship === ship.id);
  const reason = order && reasonFor(now.plan, now.view.step, order);
  const why = reason ? ` · *${REASONS[reason]}*` : '';
  return `**${plain(ship.id)}** \`${ship.hull}/${ship.design.hull}\` ${plain(doing(ship))}${why}${cautions.join('')}`;
}

/** What a ship has to work with. */
export function readiness({ view }: OrderSheet, ship: Ship, path: string): string[] {
  const spent = pathCost(boardOf(view), ship, path);
  const { weapons, wings } = ship.design;
  const guns = weapons
    .filter(({ defensive }) => !defensive)
    .map(({ id, needsSolution }) => {
      const { wait, ammo } = itemOf(ship.weapons, id);
      if (ammo === 0) return [id, 'empty'];
      if (wait > 0) return [id, `ready in ${counted(wait, 'phase')}`];
      return [id, needsSolution && ship.solution?.weapon !== id ? 'needs a solution' : 'ready'];
    });
  const craft = wings.map(({ id }) => {
    const { wait, out, craft: left } = itemOf(ship.wings, id);
    return [id, left === 0 ? 'lost' : out ? 'out' : wait > 0 ? 'rearming' : 'ready'];
  });
  return [
    `${counted(ship.move - spent.move, 'move point')} and ${counted(ship.turn - spent.turn, 'turn point')} left${path ? ' after this move' : ''}`,
    [...guns, ...craft]
      .map(([id = '', state]) => `${plain(id)} ${isWorking(ship, id) ? state : 'not working'}`)
      .join(' · '),
  ].filter(Boolean);
}
