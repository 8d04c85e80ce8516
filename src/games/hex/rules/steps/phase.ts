import { resistBoarders, returnBoarders, sendBoarders } from '../actions/board.ts';
import { openFire } from '../actions/fire.ts';
import { resolveMoves } from '../actions/move.ts';
import { recrewReaches } from '../actions/recrew.ts';
import { resolveSolution } from '../actions/solution.ts';
import { isSpecial, resolveSpecial } from '../actions/special.ts';
import { launchWing, loseCraft, nextLaunch, recoverWings } from '../actions/wings.ts';
import { type Attack, rollToHit } from '../combat/attack.ts';
import { applyHits, creditVictim, setStatuses } from '../combat/damage.ts';
import { intercept } from '../combat/interception.ts';
import type { Order } from '../orders/order.ts';
import { moveHands } from '../ships/crew.ts';
import { itemOf } from '../ships/equipment.ts';
import { leaveByEdges, payBounties, takePrizes } from './missions.ts';
import type { Resolution } from './resolution.ts';

/** `orders` are in designation order. */
export function resolvePhase(now: Resolution, orders: readonly Order[]): void {
  // Step 1: movement.
  resolveMoves(
    now,
    orders.filter((order) => order.kind === 'move'),
  );

  // Step 2: attacks.
  const attacks = openAttacks(now, orders);
  const boardings = attacks.filter(({ means }) => means === 'boarding');
  const recrewings = orders.filter((order) => order.kind === 'recrew').filter((order) => recrewReaches(now, order));
  intercept(now, attacks);
  for (const attack of attacks) {
    if (attack.means === 'wing') loseCraft(attack);
    rollToHit(now, attack);
  }
  resistBoarders(now, boardings);

  // Step 3: damage.
  for (const attack of attacks) applyHits(now, attack);
  takePrizes(now, boardings);
  for (const boarding of boardings) returnBoarders(boarding);
  for (const { ship, target, hands } of recrewings) moveHands(now, now.ship(ship), now.ship(target), hands);
  setStatuses(now);
  for (const attack of attacks) creditVictim(now, attack);
  payBounties(now, attacks);

  // Step 4: recovery, solutions and special actions. What these begin is counted from the next phase.
  countDown(now);
  for (const order of orders) finishAction(now, order);
  leaveByEdges(now);
}

function openAttacks(now: Resolution, orders: readonly Order[]): Attack[] {
  let launch = nextLaunch(now.battle.ships);
  return orders.flatMap((order) => {
    if (order.kind === 'fire') return openFire(now, order);
    if (order.kind === 'wings') return launchWing(now, order, launch++);
    return order.kind === 'board' ? sendBoarders(now, order) : [];
  });
}

/** Takes this phase off everything that was already being counted when it began. */
function countDown(now: Resolution): void {
  const { battle } = now;
  for (const ship of battle.ships) {
    for (const { id, wait } of now.atStart(ship.id).weapons) if (wait > 0) itemOf(ship.weapons, id).wait--;
    for (const wing of ship.wings) if (wing.wait > 0) wing.wait--;
    if (ship.evading > 0) ship.evading--;
  }
  battle.marks = battle.marks.map((mark) => ({ ...mark, phases: mark.phases - 1 })).filter(({ phases }) => phases > 0);
}

function finishAction(now: Resolution, order: Order): void {
  const ship = now.ship(order.ship);
  const able = ship.status === 'active' && ship.seat === now.atStart(ship.id).seat;
  if (order.kind === 'wings' && able) recoverWings(now, ship, order);
  if (order.kind === 'solution') now.events.push({ type: 'acted', order, done: able && resolveSolution(ship, order) });
  if (isSpecial(order)) {
    ship.officerActed = true;
    now.events.push({ type: 'acted', order, done: able && resolveSpecial(now, ship, order) });
  }
}
