import { boardOf } from '../../rules/board/board.ts';
import { bearings, distance, type Hex, hexName, type Pose } from '../../rules/board/hex.ts';
import { obstacle } from '../../rules/combat/aim.ts';
import { likelyTarget, orderOf, readyStrikes, strikesOf } from '../../rules/combat/strikes.ts';
import { areFriends } from '../../rules/field.ts';
import { printAction } from '../../rules/lines/print-order.ts';
import { checkOrder } from '../../rules/orders/check.ts';
import { legalOrders } from '../../rules/orders/options.ts';
import type { Order, OrderKind } from '../../rules/orders/order.ts';
import { isInside, objectivesOf } from '../../rules/scenario.ts';
import { readyWeapons } from '../../rules/ships/equipment.ts';
import { isPresent, type Ship } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { armsOf } from '../arms.ts';
import { attacks } from '../attacks.ts';
import { actionsFor, choiceFor } from '../choices.ts';
import { type Choice, Situation } from '../situation.ts';
import { isInCover, type Liking, moveThatMost, towards } from './helm.ts';

/** Something that a player might mean a ship to do. A move has its purpose in words. */
export interface Intent {
  order: Order;
  purpose?: string;
}

/** The rest of a menu is for other kinds of order. */
const MOVES_AGAINST = 3;
const OTHER_KINDS: OrderKind[] = ['withdraw', 'transfer', 'solution', 'repair', 'overload', 'evade', 'flank', 'hold'];
/** These have an order for each ship that they can name, so they come last. */
const TARGETED_KINDS: OrderKind[] = ['recrew', 'wings', 'mark'];

function allAt(ship: Ship, target: string): Order {
  const volleys = readyWeapons(ship).map(({ id }) => ({ weapon: id, targets: [target] }));
  return { ship: ship.id, kind: 'fire', volleys };
}

/** Each way to attack each of the nearest enemies, with no other target to fall back on. */
export function aimedAttacks(now: Situation, ship: Ship): Choice[] {
  return now
    .enemiesNear(ship)
    .flatMap((enemy) =>
      attacks(now, ship, [enemy]).map((choice) =>
        choice.order.kind === 'fire' ? { ...choice, order: allAt(ship, enemy.id) } : choice,
      ),
    );
}

/** Each way to attack each enemy, nearest first, whether or not it is in reach or worth the captain's while. */
function everyAttack(view: BattleView, ship: Ship): Order[] {
  return view.ships
    .filter((other) => isPresent(other) && !areFriends(view, ship, other))
    .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at))
    .flatMap((enemy) => [
      allAt(ship, enemy.id),
      ...readyStrikes(view, ship, enemy).flatMap((strike) => (strike.means === 'weapon' ? [] : orderOf(ship, strike))),
    ]);
}

function moves({ view }: Situation, ship: Ship, enemies: Ship[]): Intent[] {
  const guns = ship.design.weapons.filter(({ defensive }) => !defensive);
  const bestRange = Math.min(...armsOf(ship).map(({ aim }) => aim.range[1]), ship.design.sensors);
  // One copy is moved about, since there are thousands of poses to try.
  const there = { ...ship };
  const wishes = enemies.flatMap((enemy): [purpose: string, liking: Liking, byTurning?: true][] => {
    const bearing: Liking = ({ at, facing }) => {
      there.at = at;
      there.facing = facing;
      return guns.reduce((sum, gun) => sum + (obstacle(view, there, gun, enemy) ? 0 : gun.shots), 0);
    };
    const isFar = distance(ship.at, enemy.at) > bestRange;
    return [
      [`Bring the guns to bear on ${enemy.id}`, bearing, true],
      [`Close on ${enemy.id}`, towards(enemy.at, isFar ? bestRange : 1)],
    ];
  });
  const [nearest] = enemies;
  const objectives = objectivesOf(view.scenario);
  const board = boardOf(view);
  if (nearest) wishes.push([`Fall back from ${nearest.id}`, ({ at }) => distance(at, nearest.at)]);
  for (const area of objectives.filter((each) => !isInside(each, ship.at)))
    wishes.push([`Make for the objective${objectives.length > 1 ? ` at ${hexName(area.at)}` : ''}`, towards(area.at)]);
  if (nearest && view.scenario.terrain) {
    const facing = ({ at, facing }: Pose): number => Number(bearings(at, nearest.at).includes(facing)) / 2;
    // A pose that does not do what the label says is never liked.
    const only =
      (test: (at: Hex) => boolean): Liking =>
      (pose) =>
        test(pose.at) ? 1 + facing(pose) : 0;
    wishes.push(
      [`Take cover from ${nearest.id}`, only((at) => isInCover(board, nearest.at, at)), true],
      [`Hide from ${nearest.id}`, only((at) => board.hiddenBy(nearest.at, at) !== null), true],
    );
  }
  return wishes.flatMap(([purpose, liking, byTurning]): Intent | [] => {
    const order = moveThatMost(view, ship, liking);
    if (order?.kind !== 'move') return [];
    // A ship that only turns closes on nothing.
    return byTurning || order.path.includes('F') ? { order, purpose } : { order };
  });
}

/** A ship's legal intents, the captain's own choice first, given its seat's `others`. */
export function intentsFor(view: BattleView, ship: Ship, others: Order[]): Intent[] {
  const now = new Situation(view, ship.seat);
  const enemies = now.enemiesNear(ship);
  const isLegal = ({ order }: Intent): boolean => checkOrder(view, ship.seat, order, others) === null;
  const choices = view.step === 'end' ? [] : actionsFor(now, ship, others);
  const first = view.step === 'end' ? undefined : choiceFor(new Situation(view, ship.seat), ship, others);
  const ranked = [...choices, ...aimedAttacks(now, ship)]
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth);
  // An attack that cannot reach now comes after the moves that might let it.
  const slight = ({ order }: Choice): boolean => {
    const strikes = strikesOf(view, ship, order);
    return strikes.length > 0 && !strikes.some((strike) => likelyTarget(view, ship, strike));
  };
  const simplest = (kind: OrderKind): Intent[] =>
    [...legalOrders(view, ship, kind, others)].map((order) => ({ order }));
  const all: Intent[] = [
    ...(first ? [first] : []),
    ...ranked.filter((choice) => !slight(choice)),
    ...moves(now, ship, enemies.slice(0, MOVES_AGAINST)),
    ...OTHER_KINDS.flatMap(simplest),
    ...[...legalOrders(view, ship, 'move', others)].flatMap((order) => (order.dock ? { order } : [])),
    ...ranked.filter(slight),
    ...everyAttack(view, ship).map((order) => ({ order })),
    ...TARGETED_KINDS.flatMap(simplest),
  ];
  const distinct = new Map<string, Intent>();
  for (const { order, purpose } of all.filter(isLegal)) {
    const line = printAction(order);
    distinct.set(line, { order, purpose: distinct.get(line)?.purpose ?? purpose });
  }
  return [...distinct.values()];
}
