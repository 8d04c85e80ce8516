import { Refusal } from '../../../../lib/refusal.ts';
import { marinesToSend } from '../actions/board.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { checkOrder, findOwnShip } from './check.ts';
import type { Order } from './order.ts';

/** An order less each part that would be illegal alone. */
function legalParts(ship: Ship, order: Order, isLegal: (part: Order) => boolean): Order {
  switch (order.kind) {
    case 'fire': {
      const volleys = order.volleys.map(({ weapon, targets }) => ({
        weapon,
        targets: targets.filter((id) => isLegal({ ...order, volleys: [{ weapon, targets: [id] }] })),
      }));
      return { ...order, volleys: volleys.filter(({ targets }) => targets.length > 0) };
    }
    case 'wings': {
      const { wing = '', targets: listed = [] } = order.launch ?? {};
      const targets = listed.filter((id) => isLegal({ ...order, launch: { wing, targets: [id] }, recover: [] }));
      const recover = order.recover.filter((id) => isLegal({ ...order, launch: null, recover: [id] }));
      return { ...order, launch: targets.length > 0 ? { wing, targets } : null, recover };
    }
    case 'board': {
      const party = { ...order, marines: Math.min(order.marines, marinesToSend(ship)) };
      return { ...party, targets: order.targets.filter((id) => isLegal({ ...party, targets: [id] })) };
    }
    case 'move':
      return { ...order, dock: null };
    default:
      return order;
  }
}

/** As much of an order as is still legal: the order itself, what is left of it, or nothing. */
export function salvaged(field: Field, seat: number, order: Order, others: readonly Order[]): Order | null {
  const isLegal = (part: Order): boolean => checkOrder(field, seat, part, others) === null;
  if (isLegal(order)) return order;
  const ship = findOwnShip(field, seat, order.ship);
  const left = ship instanceof Refusal ? order : legalParts(ship, order, isLegal);
  return isLegal(left) ? left : null;
}
