import { marinesToSend } from '../actions/board.ts';
import { areFriends } from '../field.ts';
import { equipment, hands, readyWeapons } from '../ships/equipment.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { checkOrder } from './check.ts';
import type { Order, OrderKind, OrderOf } from './order.ts';

/** Every simplest order of a kind, with one item and one target. The validator then says which are legal. */
function candidates(field: Field, sheet: Ship, kind: OrderKind): Order[] {
  const { id: ship, design } = sheet;
  const present = field.ships.filter(isPresent);
  const enemies = present.filter((other) => !areFriends(field, sheet, other)).map(({ id }) => id);
  const friends = present.filter((other) => areFriends(field, sheet, other)).map(({ id }) => id);
  switch (kind) {
    case 'move':
      return [
        ...['F', 'L', 'R'].map((path) => ({ ship, kind, path, dock: null })),
        ...friends.map((dock) => ({ ship, kind, path: '', dock })),
      ];
    case 'fire':
      return readyWeapons(sheet).flatMap(({ id: weapon }) =>
        enemies.map((target) => ({ ship, kind, volleys: [{ weapon, targets: [target] }] })),
      );
    case 'solution':
    case 'overload':
      return design.weapons.map(({ id: weapon }) => ({ ship, kind, weapon }));
    case 'wings':
      return design.wings.flatMap(({ id: wing }) => [
        ...[...enemies, ...friends].map((target) => ({ ship, kind, launch: { wing, targets: [target] }, recover: [] })),
        { ship, kind, launch: null, recover: [wing] },
      ]);
    case 'board':
      return enemies.map((target) => ({ ship, kind, targets: [target], marines: marinesToSend(sheet) }));
    case 'recrew':
      return friends.map((target) => ({ ship, kind, target, hands: design.boarding?.pods ?? 0 }));
    case 'transfer':
      return friends.map((target) => ({ ship, kind, target, hands: Math.max(1, hands(sheet)) }));
    case 'repair':
      return ['hull', ...equipment(design)].map((item) => ({ ship, kind, item }));
    case 'mark':
      return enemies.map((target) => ({ ship, kind, target }));
    default:
      return [{ ship, kind }];
  }
}

/** The simplest legal orders of a kind for a ship, given its seat's `others`. Menus and suggestions offer these. */
export function* legalOrders<Kind extends OrderKind>(
  field: Field,
  ship: Ship,
  kind: Kind,
  others: readonly Order[] = [],
): Generator<OrderOf<Kind>> {
  for (const order of candidates(field, ship, kind)) {
    if (checkOrder(field, ship.seat, order, others) === null) yield order as OrderOf<Kind>;
  }
}
