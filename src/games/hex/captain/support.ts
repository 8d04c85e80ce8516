import { boardOf } from '../rules/board/board.ts';
import { distance, FACINGS } from '../rules/board/hex.ts';
import { pathTo } from '../rules/board/path.ts';
import { obstacle } from '../rules/combat/aim.ts';
import type { Order } from '../rules/orders/order.ts';
import { handsToSpare } from '../rules/ships/crew.ts';
import { isWorking, itemOf } from '../rules/ships/equipment.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { armsOf, fullHarm } from './arms.ts';
import { attacksToCome, Survey } from './moves/survey.ts';
import type { Reason } from './reasons.ts';
import { best, type Choice, type Situation } from './situation.ts';

/** The share of its cost that a ship regains with a knocked-out item. */
const ITEM_WORTH = 0.15;
/** Hull that is mended may never be shot at. */
const HULL_USED = 0.8;
const USUAL_NUMBER = 6;
/** A mark is priced by this many friends, at most. */
const MOST_HELPED = 12;
/** A move point, as a share of its ship's cost. */
const FLANK_WORTH = 0.006;

function mending(ship: Ship, hull: number): number {
  const { cost, hull: full } = ship.design;
  return (cost * HULL_USED * Math.min(hull, full - ship.hull)) / full;
}

export function recrews(now: Situation, ship: Ship, orders: Order[]): Choice[] {
  const pods = ship.design.boarding;
  if (!pods) return [];
  return now.friends.flatMap((friend): Choice | [] => {
    if (friend.status !== 'disabled' || obstacle(now.view, ship, pods, friend)) return [];
    if (orders.some((order) => order.kind === 'recrew' && order.target === friend.id)) return [];
    const hands = Math.min(pods.pods, handsToSpare(ship, friend));
    if (friend.crew + hands < (friend.design.crew?.minimum ?? 0)) return [];
    return {
      order: { ship: ship.id, kind: 'recrew', target: friend.id, hands },
      worth: friend.design.cost / 3,
      reason: 'rescues',
    };
  });
}

/** A ship that docks in the last phase is repaired at once, and casts off with the next turn's move. */
export function dockings(now: Situation, ship: Ship, orders: Order[]): Choice[] {
  const { step, numbers } = now.view;
  const worth = ship.knockedOut.length > 0 ? ship.design.cost * ITEM_WORTH : mending(ship, numbers.dockRepairHull);
  const ridersOf = ({ id }: Ship): number =>
    now.friends.filter(({ dockedTo }) => dockedTo === id).length +
    orders.filter((order) => order.kind === 'move' && order.dock === id).length;
  if (step !== 4 || worth === 0 || ship.dockedTo !== null || !isWorking(ship, 'engines') || ridersOf(ship) > 0)
    return [];
  for (const host of now.friends) {
    const range = distance(ship.at, host.at);
    if (host.id === ship.id || range > ship.move + 1 || host.status !== 'active' || host.dockedTo !== null) continue;
    if (ridersOf(host) >= host.design.docks || orders.some((order) => order.ship === host.id && order.kind === 'move'))
      continue;
    const path = range <= 1 ? '' : pathTo(boardOf(now.view), ship, host.at);
    if (path !== null) return [{ order: { ship: ship.id, kind: 'move', path, dock: host.id }, worth, reason: 'mends' }];
  }
  return [];
}

/** The validator weeds out what its officer may not do. */
export function specials(now: Situation, ship: Ship, enemies: Ship[]): Choice[] {
  if (!ship.officer || ship.officerActed || now.phasesToCome === 0) return [];
  const { id, design } = ship;
  const { numbers, step } = now.view;
  const choices: Choice[] = [];
  const offer = (order: Order, worth: number, reason: Reason): unknown => choices.push({ order, worth, reason });
  for (const item of ship.knockedOut) offer({ ship: id, kind: 'repair', item }, design.cost * ITEM_WORTH, 'mends');
  offer({ ship: id, kind: 'repair', item: 'hull' }, mending(ship, numbers.repairHull), 'mends');
  const danger = new Survey(now, ship).look(ship.at, 0).dangerLater[FACINGS.indexOf(ship.facing)] as number;
  offer({ ship: id, kind: 'evade' }, (danger * now.style.caution * numbers.evadePenalty) / USUAL_NUMBER, 'evades');

  const active = now.friends.filter(({ status }) => status === 'active');
  const preys = enemies.map((enemy) => {
    let harm = 0;
    for (const friend of active.slice(0, MOST_HELPED)) {
      for (const arm of armsOf(friend))
        if (!obstacle(now.view, friend, arm.aim, enemy)) harm += fullHarm(now, arm, enemy) * attacksToCome(now, arm);
    }
    return { enemy, worth: now.board.hasLock(ship, enemy.at) ? (now.valueOf(enemy) * Math.min(2, harm)) / 10 : 0 };
  });
  const prey = best(preys);
  if (prey) offer({ ship: id, kind: 'mark', target: prey.enemy.id }, prey.worth * numbers.markBonus, 'marks');
  const hurried = active.filter(
    (friend) => friend.seat === ship.seat && distance(friend.at, ship.at) <= numbers.flankRange,
  );
  const fleet = fleetCost({ ships: hurried });
  if (step !== 4) offer({ ship: id, kind: 'flank' }, fleet * numbers.flankMove * FLANK_WORTH, 'hurries');
  for (const arm of armsOf(ship)) {
    if (arm.means !== 'weapon' || itemOf(ship.weapons, arm.aim.id).wait < 2) continue;
    const target = enemies.find((enemy) => !obstacle(now.view, ship, arm.aim, enemy));
    const gained = target ? (now.valueOf(target) * Math.min(1, fullHarm(now, arm, target) / 2)) / 2 : 0;
    offer({ ship: id, kind: 'overload', weapon: arm.aim.id }, gained - design.cost / ship.hull, 'overloads');
  }
  return choices;
}
