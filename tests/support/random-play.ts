import { marinesToSend } from '../../src/games/hex/rules/actions/board.ts';
import { boardOf } from '../../src/games/hex/rules/board/board.ts';
import { pathTo } from '../../src/games/hex/rules/board/path.ts';
import { areFriends } from '../../src/games/hex/rules/field.ts';
import { checkOrder, unordered } from '../../src/games/hex/rules/orders/check.ts';
import type { Order } from '../../src/games/hex/rules/orders/order.ts';
import { readyWeapons } from '../../src/games/hex/rules/ships/equipment.ts';
import { isPresent, type Ship } from '../../src/games/hex/rules/ships/ship.ts';
import type { BattleView } from '../../src/games/hex/rules/state.ts';

/** Gives a number from 0 up to 1, as `Math.random` does. */
export type Random = () => number;

export function pick<Each>(random: Random, choices: readonly Each[]): Each {
  return choices[Math.floor(random() * choices.length)] as Each;
}

export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function shuffled<Each>(random: Random, all: readonly Each[]): Each[] {
  return all
    .map((each) => ({ each, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ each }) => each);
}

/** An order of each kind that the ship might be given. Many are illegal. */
function guesses(view: BattleView, sheet: Ship, random: Random): Order[] {
  const ship = sheet.id;
  const present = view.ships.filter(isPresent);
  const friends = present.filter((other) => areFriends(view, sheet, other));
  const enemies = present.filter((other) => !areFriends(view, sheet, other));
  const anyOf = (all: readonly { id: string }[]) => pick(random, all)?.id ?? '';
  const targets = () => Array.from({ length: between(random, 1, 2) }, () => anyOf(enemies));

  if (view.step === 'end') {
    const linked = friends.filter(({ id, dockedTo }) => dockedTo === ship || id === sheet.dockedTo);
    return [
      { ship, kind: 'transfer', target: anyOf(linked), hands: between(random, 1, 4) },
      ...(random() < 0.2 ? [{ ship, kind: 'withdraw' } as const] : []),
    ];
  }

  const host = pick(random, friends);
  const wander = Array.from({ length: between(random, 1, 5) }, () => pick(random, [...'FFFLR'])).join('');
  const volleys = shuffled(random, readyWeapons(sheet)).map(({ id }) => ({ weapon: id, targets: targets() }));
  const recover = sheet.wings.filter(({ out }) => out && random() < 0.6).map(({ id }) => id);
  const disabled = friends.filter(({ status }) => status === 'disabled');
  return [
    { ship, kind: 'hold' },
    { ship, kind: 'move', path: wander, dock: null },
    { ship, kind: 'move', path: pathTo(boardOf(view), sheet, host.at) ?? '', dock: host.id },
    { ship, kind: 'fire', volleys },
    { ship, kind: 'fire', volleys: volleys.slice(0, 1) },
    { ship, kind: 'solution', weapon: anyOf(sheet.weapons) },
    { ship, kind: 'wings', launch: { wing: anyOf(sheet.wings), targets: targets() }, recover },
    { ship, kind: 'wings', launch: { wing: anyOf(sheet.wings), targets: [host.id] }, recover },
    { ship, kind: 'wings', launch: null, recover },
    { ship, kind: 'board', targets: targets(), marines: between(random, 1, marinesToSend(sheet)) },
    { ship, kind: 'recrew', target: anyOf(disabled), hands: between(random, 1, sheet.design.boarding?.pods ?? 1) },
    { ship, kind: 'repair', item: pick(random, [...sheet.knockedOut, 'hull']) },
    { ship, kind: 'evade' },
    { ship, kind: 'overload', weapon: anyOf(sheet.weapons) },
    { ship, kind: 'mark', target: anyOf(enemies) },
    { ship, kind: 'flank' },
  ];
}

/** A legal commit for the view's seat: in a phase, one order for each ship that has none yet. */
export function randomOrders(view: BattleView, random: Random): Order[] {
  const { seat } = view;
  const orders: Order[] = [];
  if (seat === null) return orders;
  for (const ship of shuffled(random, unordered(view, seat))) {
    for (const order of shuffled(random, guesses(view, ship, random))) {
      if (checkOrder(view, seat, order, orders)) continue;
      orders.push(order);
      if (view.step !== 'end') break;
    }
  }
  return orders;
}
