import { shipOf } from '../field.ts';
import { unordered } from '../orders/check.ts';
import type { Order } from '../orders/order.ts';
import { salvaged } from '../orders/salvage.ts';
import type { Battle, Side } from '../state.ts';

const hold = (ship: string): Order => ({ ship, kind: 'hold' });

export function withoutOrders(battle: Battle): Battle {
  return { ...battle, designated: [], sides: battle.sides.map((side) => ({ ...side, queue: [] })) };
}

/**
 * Judges the open step's orders again. A ship with nothing legal left of its order holds, unless its player is still
 * to be asked for one. So does a ship that has joined a side after its commit.
 */
export function withLegalOrders(battle: Battle, version: number): Battle {
  if (battle.step === 'deploy') return battle;
  const inPhase = battle.step !== 'end';
  const blank = withoutOrders(battle);
  const lapsed: string[] = [];

  const judged = (orders: Order[], binding: boolean): Order[] => {
    const kept: Order[] = [];
    for (const order of orders) {
      const { id, seat, status } = shipOf(battle, order.ship);
      const left = salvaged(blank, seat, order, kept);
      if (left && (left === order || version >= 2)) kept.push(left);
      else if (status === 'active' && binding) {
        lapsed.push(id);
        if (inPhase) kept.push(hold(id));
      }
    }
    return kept;
  };

  const designated = judged(battle.designated, true);
  const sides = battle.sides.map((side) => ({ ...side, queue: judged(side.queue, side.committed) }));
  const completed = (side: Side, seat: number): Side => {
    const idle = side.committed && inPhase ? unordered({ ...battle, designated, sides }, seat) : [];
    const own = lapsed.filter((id) => shipOf(battle, id).seat === seat);
    return {
      ...side,
      queue: [...side.queue, ...idle.map(({ id }) => hold(id))],
      ...(own.length > 0 && { lapsed: [...new Set([...(side.lapsed ?? []), ...own])] }),
    };
  };
  return { ...battle, designated, sides: sides.map(completed) };
}
