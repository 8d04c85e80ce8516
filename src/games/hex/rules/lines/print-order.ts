import type { Order } from '../orders/order.ts';

function anyOf(targets: readonly string[]): string {
  return targets.join(' or ');
}

/** FFFRF as F3 R F. */
function printPath(path: string): string {
  return (path.match(/F+|L+|R+/g) ?? []).map((run) => (run.length > 1 ? `${run[0]}${run.length}` : run)).join(' ');
}

/** An order without its ship. */
export function printAction(order: Order): string {
  switch (order.kind) {
    case 'hold':
    case 'evade':
    case 'flank':
    case 'withdraw':
      return order.kind;
    case 'move':
      return [order.path && `move ${printPath(order.path)}`, order.dock && `dock ${order.dock}`]
        .filter(Boolean)
        .join(' ');
    case 'fire':
      return `fire ${order.volleys.map(({ weapon, targets }) => `${weapon} ${anyOf(targets)}`).join(', ')}`;
    case 'solution':
    case 'overload':
      return `${order.kind} ${order.weapon}`;
    case 'wings': {
      const { launch, recover } = order;
      return [
        launch && `launch ${launch.wing} ${anyOf(launch.targets)}`,
        recover.length > 0 && `recover ${recover.join(' ')}`,
      ]
        .filter(Boolean)
        .join(', ');
    }
    case 'board':
      return `board ${anyOf(order.targets)} ${order.marines}`;
    case 'recrew':
    case 'transfer':
      return `${order.kind} ${order.target} ${order.hands}`;
    case 'repair':
      return `repair ${order.item}`;
    case 'mark':
      return `mark ${order.target}`;
  }
}

/** The line that `parseOrders` reads back as the same order. */
export function printOrder(order: Order): string {
  return `${order.ship} ${printAction(order)}`;
}
