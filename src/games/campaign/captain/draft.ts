import { carryOut, MOST_ORDERS, rehearse } from '../rules/orders/carry-out.ts';
import type { Order } from '../rules/orders/order.ts';
import { forcesOf, realmOf } from '../rules/realms.ts';
import type { CampaignView, Realm, TaskForce } from '../rules/state.ts';

/** A turn's orders as the captain adds to them. Each is rehearsed, so only legal ones are kept. */
export class Draft {
  /** As the orders so far would leave it. */
  readonly campaign: CampaignView;
  readonly added: Order[] = [];

  constructor(
    view: CampaignView,
    readonly seat: number,
    readonly given: readonly Order[],
  ) {
    this.campaign = rehearse(view, seat, given).campaign;
  }

  get realm(): Realm {
    return realmOf(this.campaign, this.seat);
  }

  /** The seat's task forces that are not locked in a battle. */
  get forces(): TaskForce[] {
    return forcesOf(this.campaign, this.seat).filter(({ battle }) => battle === null);
  }

  /** Adds the order if it is legal, and says whether it was. */
  attempt(order: Order): boolean {
    if (this.given.length + this.added.length >= MOST_ORDERS) return false;
    if (carryOut({ campaign: this.campaign, events: [] }, this.seat, order)) return false;
    this.added.push(order);
    return true;
  }
}
