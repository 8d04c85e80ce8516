import { Refusal } from '../../../../lib/refusal.ts';
import { type Attack, acquire, openAttack } from '../combat/attack.ts';
import { areFriends, findShip, shipOf } from '../field.ts';
import type { OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { checkEnemies, findTarget, firstRefusal } from '../orders/targets.ts';
import type { Wing } from '../ships/design.ts';
import { checkWorking, findItem, itemOf } from '../ships/equipment.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';

/** Each craft needs a pilot, unless the ship is crewless. */
export function craftToFly(ship: Ship, wing: string): number {
  const { craft } = itemOf(ship.wings, wing);
  return ship.design.crew ? Math.min(craft, ship.pilots) : craft;
}

export function checkWings(field: Field, ship: Ship, { launch, recover }: OrderOf<'wings'>): Refusal | null {
  const unrecoverable = firstRefusal(recover, (id) => checkRecovery(ship, id));
  if (unrecoverable) return unrecoverable;
  if (!launch) {
    return recover.length > 0 ? null : refuse('no-wing', ship.id);
  }
  const wing = findItem(ship, 'wing', ship.design.wings, launch.wing);
  if (wing instanceof Refusal) return wing;
  return checkLaunchable(ship, wing) ?? checkMission(field, ship, wing, launch.targets);
}

function checkRecovery(ship: Ship, id: string): Refusal | null {
  const wing = findItem(ship, 'wing', ship.wings, id);
  if (wing instanceof Refusal) return wing;
  return wing.out ? null : refuse('wing-aboard', ship.id, id);
}

export function checkLaunchable(ship: Ship, { id }: Wing): Refusal | null {
  const { out, wait, craft } = itemOf(ship.wings, id);
  if (out) return refuse('wing-out', ship.id, id);
  if (craft === 0) return refuse('no-craft', ship.id, id);
  if (wait > 0) return refuse('rearming', ship.id, id, wait);
  if (craftToFly(ship, id) === 0) return refuse('no-pilots', ship.id);
  return checkWorking(ship, id);
}

function checkMission(field: Field, ship: Ship, wing: Wing, targets: readonly string[]): Refusal | null {
  const first = findShip(field, targets[0] ?? '');
  if (first && areFriends(field, ship, first) && wing.kind === 'fighter') {
    if (targets.length > 1) return refuse('guard-list', first.id);
    return firstRefusal(targets, (id) => findTarget(field, ship, id, 'friendly'));
  }
  return (
    checkEnemies(field, ship, targets) ??
    firstRefusal(targets, (id) => {
      const { size } = shipOf(field, id);
      if (wing.targets.includes(size)) return null;
      return refuse('wrong-size', id, size, ship.id, wing.id, wing.targets);
    })
  );
}

/** Above the launch number of every wing that is out. */
export function nextLaunch(ships: readonly Ship[]): number {
  let last = 0;
  for (const ship of ships) for (const { out } of ship.wings) last = Math.max(last, out?.launch ?? 0);
  return last + 1;
}

/** Sends the wing out, to attack an enemy or to guard a friend. */
export function launchWing(now: Resolution, order: OrderOf<'wings'>, launch: number): Attack[] {
  if (!order.launch) return [];
  const ship = now.ship(order.ship);
  const { targets } = order.launch;
  const wing = itemOf(ship.design.wings, order.launch.wing);
  const guards = targets.some((id) => areFriends(now.battle, ship, now.ship(id)));
  // A guard has no minimum range.
  const aim: Wing = guards ? { ...wing, range: [0, wing.range[1], wing.range[2]] } : wing;
  const target = acquire(now, ship, { means: 'wing', aim }, targets);
  if (!target) return [];

  const craft = craftToFly(ship, wing.id);
  if (ship.design.crew) ship.pilots -= craft;
  itemOf(ship.wings, wing.id).out = { craft, guarding: guards ? target.id : null, launch };
  if (!guards) return [openAttack(now, ship, { means: 'wing', aim }, target, craft)];
  now.events.push({ type: 'guarding', ship: ship.id, wing: wing.id, target: target.id });
  return [];
}

/** Craft that were shot down are lost for good, with their pilots. */
export function loseCraft({ ship, report, left }: Attack): void {
  const wing = itemOf(ship.wings, report.item);
  wing.craft -= report.sent - left;
  if (wing.out) wing.out.craft = left;
}

export function recoverWings(now: Resolution, ship: Ship, { recover }: OrderOf<'wings'>): void {
  for (const id of recover) {
    const wing = itemOf(ship.wings, id);
    if (!wing.out) continue;
    if (ship.design.crew) ship.pilots += wing.out.craft;
    wing.out = null;
    wing.wait = itemOf(ship.design.wings, id).rearm;
    now.events.push({ type: 'recovered', ship: ship.id, wing: id });
  }
}
