import { obstacle } from '../../src/rules/battle/aim.ts';
import { unordered } from '../../src/rules/battle/check.ts';
import { readyWeapons } from '../../src/rules/battle/equipment.ts';
import { areFriends } from '../../src/rules/battle/field.ts';
import { legalOrders } from '../../src/rules/battle/options.ts';
import { isPresent } from '../../src/rules/battle/ship.ts';
import type { BattleView } from '../../src/rules/battle/state.ts';
import { ahead, hexName } from '../../src/rules/hex/hex.ts';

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
        readyWeapons(ship).some((weapon) => !obstacle(ship, weapon, other)),
    );
    if (target && view.step === 4)
      return { line: `${id} fire all ${target.id}`, trace: new RegExp(`\\*\\*${id}\\*\\*.*(→ \\*\\*|: )${target.id}`) };
    const [step] = legalOrders(view, ship, 'move');
    if (step?.path !== 'F') return [];
    return { line: `${id} move F`, trace: new RegExp(`\\*\\*${id}\\*\\* to ${hexName(ahead(at, facing))} ${facing}`) };
  });
}
