import { distance } from '../../src/games/hex/rules/board/hex.ts';
import { obstacle } from '../../src/games/hex/rules/combat/aim.ts';
import { areFriends } from '../../src/games/hex/rules/field.ts';
import { printOrder } from '../../src/games/hex/rules/lines/print-order.ts';
import { unordered } from '../../src/games/hex/rules/orders/check.ts';
import { legalOrders } from '../../src/games/hex/rules/orders/options.ts';
import { readyWeapons } from '../../src/games/hex/rules/ships/equipment.ts';
import { isPresent } from '../../src/games/hex/rules/ships/ship.ts';

/** Order lines for a seat that shoots what it can, and otherwise edges forward. */
export function simpleOrders(view) {
  if (view.step === 'end') return [];
  return unordered(view, view.seat).map((ship) => {
    const enemies = view.ships
      .filter((other) => isPresent(other) && !areFriends(view, ship, other))
      .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at));
    const [sortie] = legalOrders(view, ship, 'wings');
    if (sortie && view.step % 2 === 0) return printOrder(sortie);
    const target = enemies.find((enemy) => readyWeapons(ship).some((weapon) => !obstacle(view, ship, weapon, enemy)));
    if (target && view.step > 1) return `${ship.id} fire all ${target.id}`;
    const far = distance(ship.at, enemies[0].at) > 9 && view.turn < 4;
    const [step] = legalOrders(view, ship, 'move');
    return far && step?.path === 'F' ? `${ship.id} move F${Math.min(3, ship.move)}` : `${ship.id} hold`;
  });
}
