import { obstacle } from '../../src/rules/battle/aim.ts';
import { unordered } from '../../src/rules/battle/check.ts';
import { readyWeapons } from '../../src/rules/battle/equipment.ts';
import { areFriends } from '../../src/rules/battle/field.ts';
import { printOrder } from '../../src/rules/battle/lines/print-order.ts';
import { legalOrders } from '../../src/rules/battle/options.ts';
import { isPresent } from '../../src/rules/battle/ship.ts';
import { distance } from '../../src/rules/hex/hex.ts';

/** Order lines for a seat that shoots what it can, and otherwise edges forward. */
export function simpleOrders(view) {
  if (view.step === 'end') return [];
  return unordered(view, view.seat).map((ship) => {
    const enemies = view.ships
      .filter((other) => isPresent(other) && !areFriends(view, ship, other))
      .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
    const [sortie] = legalOrders(view, ship, 'wings');
    if (sortie && view.step % 2 === 0) return printOrder(sortie);
    const target = enemies.find((enemy) => readyWeapons(ship).some((weapon) => !obstacle(ship, weapon, enemy)));
    if (target && view.step > 1) return `${ship.id} fire all ${target.id}`;
    const far = distance(ship.at, enemies[0].at) > 9 && view.turn < 4;
    const [step] = legalOrders(view, ship, 'move');
    return far && step?.path === 'F' ? `${ship.id} move F${Math.min(3, ship.move)}` : `${ship.id} hold`;
  });
}
