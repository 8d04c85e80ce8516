import { boardOf } from '../rules/board/board.ts';
import { distance } from '../rules/board/hex.ts';
import { pathTo } from '../rules/board/path.ts';
import { obstacle } from '../rules/combat/aim.ts';
import type { Order } from '../rules/orders/order.ts';
import { handsToSpare } from '../rules/ships/crew.ts';
import { isWorking, itemOf } from '../rules/ships/equipment.ts';
import type { Ship } from '../rules/ships/ship.ts';
import { type Arm, fullHarm } from './arms.ts';
import { best, type Choice, type Situation } from './situation.ts';

/** The share of its cost that a ship regains with a knocked-out item. */
const ITEM_WORTH = 0.15;
/** Hull that is mended may never be shot at. */
const HULL_USED = 0.8;

function mending(ship: Ship, hull: number): number {
  const { cost, hull: full } = ship.design;
  return (cost * HULL_USED * Math.min(hull, full - ship.hull)) / full;
}

export function recrews(now: Situation, ship: Ship, orders: Order[]): Choice[] {
  const pods = ship.design.boarding;
  if (!pods) return [];
  return now.friends.flatMap((friend) => {
    if (friend.status !== 'disabled' || obstacle(now.view, ship, pods, friend)) return [];
    if (orders.some((order) => order.kind === 'recrew' && order.target === friend.id)) return [];
    const hands = Math.min(pods.pods, handsToSpare(ship, friend));
    if (friend.crew + hands < (friend.design.crew?.minimum ?? 0)) return [];
    return { order: { ship: ship.id, kind: 'recrew', target: friend.id, hands }, worth: friend.design.cost / 3 };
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
    if (path !== null) return [{ order: { ship: ship.id, kind: 'move', path, dock: host.id }, worth }];
  }
  return [];
}

/** `danger` is what the ship could lose in a phase where it is. The validator weeds out what its officer may not do. */
export function specials(now: Situation, ship: Ship, arms: Arm[], enemies: Ship[], danger: number): Choice[] {
  if (!ship.officer || ship.officerActed) return [];
  const { id, design } = ship;
  const { numbers, step } = now.view;
  const fleet = now.friends.reduce((sum, friend) => sum + (friend.status === 'active' ? friend.design.cost : 0), 0);
  const choices: Choice[] = [
    ...ship.knockedOut.map(
      (item): Choice => ({ order: { ship: id, kind: 'repair', item }, worth: design.cost * ITEM_WORTH }),
    ),
    { order: { ship: id, kind: 'repair', item: 'hull' }, worth: mending(ship, numbers.repairHull) },
    { order: { ship: id, kind: 'evade' }, worth: (danger * numbers.evadePenalty * numbers.effectPhases) / 25 },
  ];
  const prey = best(
    enemies.map((enemy) => ({ enemy, worth: now.valueOf(enemy) / enemy.hull / (5 + distance(ship.at, enemy.at)) })),
  )?.enemy;
  if (!prey) return choices;
  const range = distance(ship.at, prey.at);
  const engaged = arms.some(({ aim }) => range <= aim.range[2] + prey.move);
  choices.push({
    order: { ship: id, kind: 'mark', target: prey.id },
    worth: engaged ? fleet * numbers.markBonus * 0.015 : 0,
  });
  if (!engaged && step !== 4) choices.push({ order: { ship: id, kind: 'flank' }, worth: fleet * 0.015 });
  for (const arm of arms) {
    if (arm.means !== 'weapon' || itemOf(ship.weapons, arm.aim.id).wait < 2 || obstacle(now.view, ship, arm.aim, prey))
      continue;
    const gained = (now.valueOf(prey) * Math.min(1, fullHarm(now, arm, prey) / 2)) / 2;
    choices.push({
      order: { ship: id, kind: 'overload', weapon: arm.aim.id },
      worth: gained - design.cost / ship.hull,
    });
  }
  return choices;
}
