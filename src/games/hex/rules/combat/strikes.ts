import { marinesToSend } from '../actions/board.ts';
import { checkLaunchable, craftToFly } from '../actions/wings.ts';
import { areFriends, shipOf } from '../field.ts';
import type { Order } from '../orders/order.ts';
import { itemOf, readyWeapons, shotsOf } from '../ships/equipment.ts';
import type { Contact, Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { obstacle } from './aim.ts';
import type { Means } from './attack.ts';

/** One attack that an order asks for, with its shots, craft or marines. */
export type Strike = Means & { item: string; sent: number; targets: readonly string[] };

/** The attacks in a legal order. A guard is none. */
export function strikesOf(field: Field, ship: Ship, order: Order): Strike[] {
  const { weapons, wings, boarding } = ship.design;
  if (order.kind === 'fire') {
    return order.volleys.map(({ weapon: item, targets }) => {
      const aim = itemOf(weapons, item);
      return { means: 'weapon', aim, item, sent: shotsOf(ship, aim), targets };
    });
  }
  if (order.kind === 'board' && boarding)
    return [{ means: 'boarding', aim: boarding, item: 'pods', sent: order.marines, targets: order.targets }];
  if (order.kind !== 'wings' || !order.launch) return [];
  const { wing: item, targets } = order.launch;
  if (targets.some((id) => areFriends(field, ship, shipOf(field, id)))) return [];
  return [{ means: 'wing', aim: itemOf(wings, item), item, sent: craftToFly(ship, item), targets }];
}

/** The order that makes one strike and nothing else. */
export function orderOf({ id: ship }: Ship, { means, item, sent, targets: [...targets] }: Strike): Order {
  if (means === 'weapon') return { ship, kind: 'fire', volleys: [{ weapon: item, targets }] };
  if (means === 'wing') return { ship, kind: 'wings', launch: { wing: item, targets }, recover: [] };
  return { ship, kind: 'board', targets, marines: sent };
}

/** Every attack that a ship has ready for a target, whether or not it could reach it. */
export function readyStrikes(field: Field, ship: Ship, { id, size }: Contact): Strike[] {
  const targets = [id];
  const wings = ship.design.wings.filter((wing) => wing.targets.includes(size) && !checkLaunchable(ship, wing));
  const orders: Order[] = [
    { ship: ship.id, kind: 'fire', volleys: readyWeapons(ship).map((weapon) => ({ weapon: weapon.id, targets })) },
    ...wings.map((wing): Order => ({ ship: ship.id, kind: 'wings', launch: { wing: wing.id, targets }, recover: [] })),
    { ship: ship.id, kind: 'board', targets, marines: marinesToSend(ship) },
  ];
  return ship.dockedTo === null
    ? orders.flatMap((order) => strikesOf(field, ship, order)).filter(({ sent }) => sent > 0)
    : [];
}

/** The ship that a strike would go at if nobody moved. */
export function likelyTarget(field: Field, ship: Ship, { aim, targets }: Strike): Contact | undefined {
  return targets.map((id) => shipOf(field, id)).find((target) => !obstacle(field, ship, aim, target));
}
