import type { Order } from '../rules/orders/order.ts';
import type { CampaignView } from '../rules/state.ts';
import { deploy } from './deployment.ts';
import { Draft } from './draft.ts';
import { build } from './shipbuilding.ts';
import { appoint, refit, restore } from './upkeep.ts';

/** Legal orders to follow those `given`, which it leaves as they are. It makes no treaty or gift. */
export function admiraltyOrders(view: CampaignView, seat: number, given: readonly Order[] = []): Order[] {
  const draft = new Draft(view, seat, given);
  for (const work of [restore, refit, appoint, deploy, build]) work(draft);
  return draft.added;
}
