import type { Facing, Hex, Pose } from '../../rules/board/hex.ts';
import { follow } from '../../rules/board/path.ts';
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

export function plannedRoutes({ view, orders = [] }: MapRequest): Course[] {
  return orders.flatMap((order) => {
    const ship = view.ships.find((seen) => seen.id === order.ship);
    return ship && order.kind === 'move' ? [course(ship.id, ship, order.path)] : [];
  });
}
