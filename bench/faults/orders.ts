import { ahead, hexName } from '../../src/games/hex/rules/board/hex.ts';
import { obstacle } from '../../src/games/hex/rules/combat/aim.ts';
import { areFriends } from '../../src/games/hex/rules/field.ts';
import { unordered } from '../../src/games/hex/rules/orders/check.ts';
import { legalOrders } from '../../src/games/hex/rules/orders/options.ts';
import { readyWeapons } from '../../src/games/hex/rules/ships/equipment.ts';
import { isPresent } from '../../src/games/hex/rules/ships/ship.ts';
import type { BattleView } from '../../src/games/hex/rules/state.ts';

export interface TracedOrder {
  line: string;
  /** What the phase's public report says if the order was carried out. */
  trace: RegExp;
}

/** Orders that each leave a trace: a step forward, or in a turn's last phase a volley. */
export function tracedOrders(view: BattleView, seat: number): TracedOrder[] {
  if (typeof view.step !== 'number') return [];
  return unordered(view, seat).flatMap((ship) => {
    const { id, at, facing } = ship;
    const target = view.ships.find(
      (other) =>
        isPresent(other) &&
        !areFriends(view, ship, other) &&
        readyWeapons(ship).some((weapon) => !obstacle(view, ship, weapon, other)),
    );
    if (target && view.step === 4)
      return { line: `${id} fire all ${target.id}`, trace: new RegExp(`\\*\\*${id}\\*\\*.*(→ \\*\\*|: )${target.id}`) };
    const [step] = legalOrders(view, ship, 'move');
    if (step?.path !== 'F') return [];
    return { line: `${id} move F`, trace: new RegExp(`\\*\\*${id}\\*\\* to ${hexName(ahead(at, facing))} ${facing}`) };
  });
}
