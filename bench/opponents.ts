import { armsOf } from '../src/games/hex/captain/arms.ts';
import type { Player } from '../src/games/hex/captain/autoplay.ts';
import { captainInput } from '../src/games/hex/captain/captain.ts';
import { routesOf } from '../src/games/hex/captain/routes.ts';
import { best, Situation } from '../src/games/hex/captain/situation.ts';
import { bearings, distance } from '../src/games/hex/rules/board/hex.ts';
import { obstacle } from '../src/games/hex/rules/combat/aim.ts';
import { checkOrder, unordered } from '../src/games/hex/rules/orders/check.ts';
import { legalOrders } from '../src/games/hex/rules/orders/options.ts';
import { type Order, orderSchema } from '../src/games/hex/rules/orders/order.ts';
import { readyWeapons } from '../src/games/hex/rules/ships/equipment.ts';
import type { Ship } from '../src/games/hex/rules/ships/ship.ts';
import type { BattleView } from '../src/games/hex/rules/state.ts';
import type { Roll } from '../src/lib/dice/dice.ts';

/** A ship's wishes, best first. */
type Habit = (view: BattleView, ship: Ship, roll: Roll) => Order[];

/** Deploys as the captain does, gives each ship the first of its wishes that is legal, and never withdraws. */
function playerWith(habit: Habit): Player {
  return (view, seat, dice) => {
    if (view.step === 'deploy') return captainInput(view, seat, 'cadet', dice);
    const roll = dice.stream([view.turn, view.step, 'habit', seat]);
    const orders: Order[] = [];
    for (const ship of view.step === 'end' ? [] : unordered(view, seat)) {
      const order = habit(view, ship, roll).find((wish) => checkOrder(view, seat, wish, orders) === null);
      if (order) orders.push(order);
    }
    return { type: 'commit', seat, orders, rest: true };
  };
}

const KINDS = orderSchema.options.map(({ shape }) => shape.kind.value);

/** Any kind of order that the ship may be given, and then any order of that kind. */
export const random = playerWith((view, ship, roll) => {
  const moves = routesOf(view, ship).map(({ path }): Order => ({ ship: ship.id, kind: 'move', path, dock: null }));
  const open = KINDS.map((kind): Order[] => [...legalOrders(view, ship, kind), ...(kind === 'move' ? moves : [])]);
  const pick = <Each>(all: Each[]): Each => all[roll(all.length) - 1] as Each;
  return [pick(pick(open.filter((orders) => orders.length > 0)))];
});

/** Closes on the nearest enemy, bow on, until every arm is at its best range, and attacks with all that reaches. */
export const charger = playerWith((view, sheet) => {
  const enemies = new Situation(view, sheet.seat).enemiesNear(sheet);
  const [nearest] = enemies;
  const arms = armsOf(sheet);
  if (!nearest || arms.length === 0) return [];
  const ship = sheet.id;
  const targets = enemies.slice(0, 3).map(({ id }) => id);
  const reaching = arms.filter(({ aim }) => !obstacle(view, sheet, aim, nearest));

  const wanted = Math.min(...arms.map(({ aim }) => aim.range[1]));
  const station = best(
    [{ ...sheet, path: '' }, ...routesOf(view, sheet)].map(({ at, facing, path }) => ({
      path,
      worth: (bearings(at, nearest.at).includes(facing) ? 3 : 0) - Math.abs(distance(at, nearest.at) - wanted),
    })),
  );
  const close: Order[] = station?.path ? [{ ship, kind: 'move', path: station.path, dock: null }] : [];

  const recover = sheet.wings.filter(({ out }) => out).map(({ id }) => id);
  const volleys = readyWeapons(sheet)
    .filter((weapon) => !obstacle(view, sheet, weapon, nearest))
    .map(({ id }) => ({ weapon: id, targets }));
  const attacks = reaching.flatMap(({ means, aim, shots }): Order[] => {
    if (means === 'wing') return [{ ship, kind: 'wings', launch: { wing: aim.id, targets }, recover }];
    if (means === 'boarding') return [{ ship, kind: 'board', targets, marines: shots }];
    return aim.needsSolution && !sheet.solution ? [{ ship, kind: 'solution', weapon: aim.id }] : [];
  });
  if (volleys.length > 0) attacks.push({ ship, kind: 'fire', volleys });
  if (recover.length > 0) attacks.push({ ship, kind: 'wings', launch: null, recover });
  // Move points come back each turn, so it spends them first.
  return view.step === 1 && distance(sheet.at, nearest.at) > wanted ? [...close, ...attacks] : [...attacks, ...close];
});
