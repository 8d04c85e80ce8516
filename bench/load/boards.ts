import { unlessRefused } from '../../src/engine/refused.ts';
import { captainOrders } from '../../src/games/hex/captain/captain.ts';
import { settle } from '../../src/games/hex/captain/planning/settle.ts';
import { boardOf } from '../../src/games/hex/rules/board/board.ts';
import { ahead, FACINGS, sameHex } from '../../src/games/hex/rules/board/hex.ts';
import { withTerrain } from '../../src/games/hex/rules/board/random-terrain.ts';
import { printAction } from '../../src/games/hex/rules/lines/print-order.ts';
import type { Order } from '../../src/games/hex/rules/orders/order.ts';
import { hexBattle } from '../../src/games/hex/rules/rules.ts';
import { isInside } from '../../src/games/hex/rules/scenario.ts';
import type { Battle } from '../../src/games/hex/rules/state.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';
import type { Original } from './originals.ts';

/** Of a seat's orders, these are left for the benchmark to type. The rest are drafted already. */
const TYPED = 4;

/** An `/order` command, with its options as a player would fill them in. */
export interface TypedOrder {
  name: string;
  options: Record<string, string>;
}

/** A battle like no other, in the middle of a step. */
export interface Board {
  opening: Battle;
  now: Battle;
  /** By seat. */
  drafts: Order[][];
  /** For the seat that is to play. */
  orders: TypedOrder[];
}

function typed(order: Order): TypedOrder | undefined {
  const { ship } = order;
  if (order.kind === 'move' && !order.dock)
    return { name: 'order move', options: { ship, path: printAction(order).replace('move ', '') } };
  if (order.kind === 'solution') return { name: 'order solution', options: { ship, weapon: order.weapon } };
  if (order.kind !== 'fire') return undefined;
  const [first, ...volleys] = order.volleys;
  const also = printAction({ ...order, volleys }).replace('fire ', '');
  const options = { ship, target: first?.targets[0] ?? '', weapon: first?.weapon ?? '' };
  return { name: 'order fire', options: also ? { ...options, also } : options };
}

/** The battle on a random map of its own, less any planet where a ship is, and with each free ship a hex out of place. */
function varied(battle: Battle, seed: string): Battle {
  const random = withTerrain({ ...battle.scenario, terrain: undefined, randomTerrain: true }, seed);
  const terrain = random.terrain?.filter(
    (area) => area.kind !== 'planet' || !battle.ships.some(({ at }) => isInside(area, at)),
  );
  const scenario = { ...random, terrain };
  const board = boardOf({ ...battle, scenario });
  const roll = seededDice(seed).stream(['places']);
  const ships = battle.ships.map((ship) => {
    const at = ahead(ship.at, FACINGS[roll(FACINGS.length) - 1] ?? 'N', 1);
    const isAlone = battle.ships.every((other) => other === ship || !sameHex(other.at, ship.at));
    return isAlone && board.isOpen(at) ? { ...ship, at } : ship;
  });
  return { ...battle, scenario, ships };
}

/** Each seat keeps those of the original's orders that are still legal, and the captain gives the rest. */
export function boardFrom(original: Original, seed: string): Board {
  const opening = varied(original.battle, seed);
  const drafts = original.orders.map((given, seat) => {
    const view = hexBattle.view(opening, seat);
    const { orders } = settle(view, seat, given, {});
    return [...orders, ...captainOrders(view, seat, 'cadet', orders)];
  });
  const seat = Number(original.isLast);
  const [first = [], own = []] = [drafts[0], drafts[seat]];
  const left = own.filter(typed).slice(0, TYPED);
  if (left.length === 0) return boardFrom(original, `${seed} again`);
  const commit = { type: 'commit', seat: 0, orders: first, rest: true } as const;
  return {
    opening,
    now: original.isLast ? unlessRefused(hexBattle.apply(opening, commit, seededDice(seed))).state : opening,
    drafts: drafts.with(
      seat,
      own.filter((order) => !left.includes(order)),
    ),
    orders: left.flatMap((order) => typed(order) ?? []),
  };
}
