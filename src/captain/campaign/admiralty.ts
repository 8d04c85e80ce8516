import type { WarOrder } from '../../rules/campaign/order.ts';
import { rehearse } from '../../rules/campaign/orders/carry-out.ts';
import { forcesOf } from '../../rules/campaign/realms.ts';
import type { WarView } from '../../rules/campaign/state.ts';
import { neighbours } from '../../rules/campaign/system.ts';

/** Legal orders to follow those `given`, which it leaves as they are. */
export function admiraltyOrders(view: WarView, seat: number, given: readonly WarOrder[] = []): WarOrder[] {
  const { war } = rehearse(view, seat, given);
  const advances = forcesOf(war, seat).flatMap(({ id, at, heading }): WarOrder[] => {
    const to = neighbours(war.system, at).find((place) => war.owners[place] !== seat);
    return to && heading === null ? [{ kind: 'move', force: id, to }] : [];
  });
  return rehearse(war, seat, advances).accepted;
}
