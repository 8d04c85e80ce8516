import type { Facing, Hex, Pose } from '../../rules/board/hex.ts';
import { follow } from '../../rules/board/path.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { MapRequest } from './scene.ts';

export interface Course {
  ship: string;
  /** From where it starts. */
  hexes: Hex[];
  facing: Facing;
}

function course(ship: string, from: Pose, path: string): Course {
  const poses = [from, ...follow(from, path)];
  const hexes = poses.filter((_, step) => step === 0 || path[step - 1] === 'F').map((pose) => pose.at);
  return { ship, hexes, facing: (poses.at(-1) as Pose).facing };
}

/** Where ships have just been. */
export function trails({ view, events = [] }: MapRequest): Course[] {
  return events.flatMap((event) => {
    if (event.type === 'moved') return [course(event.ship, event.from, event.path)];
    if (event.type !== 'drifted') return [];
    const ship = view.ships.find((seen) => seen.id === event.ship);
    return ship ? [{ ship: ship.id, hexes: [event.from, event.to], facing: ship.facing }] : [];
  });
}

export function plannedRoutes({ view, orders = [] }: Pick<MapRequest, 'view' | 'orders'>): Course[] {
  return orders.flatMap((order) => {
    const ship = view.ships.find((seen) => seen.id === order.ship);
    return ship && order.kind === 'move' ? [course(ship.id, ship, order.path)] : [];
  });
}

/** The first choice of each attack, and any other ship that the order names. */
export function targetsOf(order: Order): string[] {
  switch (order.kind) {
    case 'fire':
      return order.volleys.flatMap((volley) => volley.targets.slice(0, 1));
    case 'wings':
      return order.launch?.targets.slice(0, 1) ?? [];
    case 'board':
      return order.targets.slice(0, 1);
    case 'move':
      return order.dock ? [order.dock] : [];
    default:
      return 'target' in order ? [order.target] : [];
  }
}
