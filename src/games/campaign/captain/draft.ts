import { carryOut, MOST_ORDERS, rehearse } from '../rules/orders/carry-out.ts';
import type { WarOrder } from '../rules/orders/order.ts';
import { forcesOf, realmOf } from '../rules/realms.ts';
import type { Realm, TaskForce, WarView } from '../rules/state.ts';

/** A turn's orders as the captain adds to them. Each is rehearsed, so only legal ones are kept. */
export class Draft {
  /** As the orders so far would leave it. */
  readonly war: WarView;
  readonly added: WarOrder[] = [];

  constructor(
    view: WarView,
    readonly seat: number,
    readonly given: readonly WarOrder[],
  ) {
    this.war = rehearse(view, seat, given).war;
  }

  get realm(): Realm {
    return realmOf(this.war, this.seat);
  }

  /** The seat's task forces that are not locked in a battle. */
  get forces(): TaskForce[] {
    return forcesOf(this.war, this.seat).filter(({ battle }) => battle === null);
  }

  /** Adds the order if it is legal, and says whether it was. */
  attempt(order: WarOrder): boolean {
    if (this.given.length + this.added.length >= MOST_ORDERS) return false;
    if (carryOut({ war: this.war, events: [] }, this.seat, order)) return false;
    this.added.push(order);
    return true;
  }
}
