import { boardOf } from '../rules/board/board.ts';
import { hexName } from '../rules/board/hex.ts';
import { endOf, reachable } from '../rules/board/path.ts';
import { areFriends, shipOf } from '../rules/field.ts';
import { printAction } from '../rules/lines/print-order.ts';
import { checkOrder } from '../rules/orders/check.ts';
import { legalOrders } from '../rules/orders/options.ts';
import { itemOf, readyWeapons } from '../rules/ships/equipment.ts';
import { type Offers, shipSuggestion, targetSuggestion } from './order-suggestions.ts';

// What each /order subcommand may be given, by option name. The rules decide what is legal.

const OFFICER_ACTIONS = ['repair', 'evade', 'overload', 'mark', 'flank'] as const;

/** Straight runs, and runs after a turn. Any other path can be typed. */
export const paths: Offers = function* (view, ship, others) {
  for (const turn of ['', 'R', 'L', 'RR', 'LL', 'RRR']) {
    const runs =
      turn === ''
        ? Array.from({ length: ship.move }, (_, less) => ship.move - less)
        : [0, Math.ceil(ship.move / 2), ship.move];
    for (const path of runs.map((run) => turn + 'F'.repeat(run))) {
      const order = { ship: ship.id, kind: 'move', path, dock: null } as const;
      if (checkOrder(view, ship.seat, order, others)) continue;
      const { at, facing } = endOf(ship, path);
      yield { path: { value: printAction(order).replace('move ', ''), detail: `to ${hexName(at)}, facing ${facing}` } };
    }
  }
};

export const destinations: Offers = function* (view, ship, others) {
  for (const { at, facing, path } of reachable(boardOf(view), ship)) {
    const order = { ship: ship.id, kind: 'move', path, dock: null } as const;
    if (checkOrder(view, ship.seat, order, others)) continue;
    const turns = path.replaceAll('F', '').length;
    yield { to: { value: hexName(at), detail: `${printAction(order)}, facing ${facing}`, rank: turns } };
  }
};

export const hosts: Offers = function* (view, ship, others) {
  for (const { dock } of legalOrders(view, ship, 'move', others)) {
    if (dock) yield { host: targetSuggestion(view, ship, [], dock) };
  }
};

export const volleys: Offers = function* (view, ship, others) {
  const ready = readyWeapons(ship);
  const offered = new Set<string>();
  for (const order of legalOrders(view, ship, 'fire', others)) {
    for (const { weapon, targets } of order.volleys) {
      const [target = ''] = targets;
      if (!offered.has(target)) {
        offered.add(target);
        const all = { value: 'all', detail: 'every weapon that is ready' };
        yield { weapon: all, target: targetSuggestion(view, ship, ready, target) };
      }
      const aim = itemOf(ready, weapon);
      const detail = `range ${aim.range[0]}–${aim.range[2]}, arc ${aim.arc.length === 6 ? 'all' : aim.arc.join(' ')}`;
      yield { weapon: { value: weapon, detail }, target: targetSuggestion(view, ship, [aim], target) };
    }
  }
};

export const solutions: Offers = function* (view, ship, others) {
  for (const { weapon } of legalOrders(view, ship, 'solution', others)) yield { weapon: { value: weapon } };
};

export const launches: Offers = function* (view, ship, others) {
  for (const { launch } of legalOrders(view, ship, 'wings', others)) {
    if (!launch) continue;
    const target = shipOf(view, launch.targets[0] ?? '');
    const aims = ship.design.wings.filter(({ id }) => id === launch.wing);
    const guard = { value: target.id, detail: `guard this ${target.size}`, rank: 500 };
    yield {
      wing: { value: launch.wing },
      target: areFriends(view, ship, target) ? guard : targetSuggestion(view, ship, aims, target.id),
    };
  }
};

export function recoveries(option: string): Offers {
  return function* (view, ship, others) {
    const out = [...legalOrders(view, ship, 'wings', others)].flatMap(({ recover }) => recover);
    if (out.length > 1) yield { [option]: { value: out.join(' '), detail: 'every wing that is out' } };
    for (const wing of out) yield { [option]: { value: wing } };
  };
}

export const boardings: Offers = function* (view, ship, others) {
  const aims = ship.design.boarding ? [ship.design.boarding] : [];
  for (const { targets } of legalOrders(view, ship, 'board', others))
    yield { target: targetSuggestion(view, ship, aims, targets[0] ?? '') };
};

export function crewMoves(kind: 'recrew' | 'transfer'): Offers {
  return function* (view, ship, others) {
    for (const { target } of legalOrders(view, ship, kind, others))
      yield { target: shipSuggestion(shipOf(view, target)) };
  };
}

export const specials: Offers = function* (view, ship, others) {
  for (const kind of OFFICER_ACTIONS) {
    for (const order of legalOrders(view, ship, kind, others)) yield { action: { value: printAction(order) } };
  }
};

export function bare(kind: 'hold' | 'withdraw'): Offers {
  return (view, ship, others) => [...legalOrders(view, ship, kind, others)].map(() => ({}));
}
