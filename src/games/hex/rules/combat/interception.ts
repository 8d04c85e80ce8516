import { grouped } from '../../../../lib/grouped.ts';
import type { Weapon, Wing } from '../ships/design.ts';
import { discharge, isWorking, itemOf, shotsOf } from '../ships/equipment.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import type { Resolution } from '../steps/resolution.ts';
import { interceptNumber, isInArc } from './aim.ts';
import type { Attack, Means } from './attack.ts';

/** Wings that are guarding a ship, in launch order. A carrier that has left the board has none. */
export function guards(ships: readonly Ship[]): { carrier: Ship; wing: Wing; craft: number; guarding: string }[] {
  const found = [];
  for (const carrier of ships.filter(isPresent)) {
    for (const { id, out } of carrier.wings) {
      if (out?.guarding)
        found.push({ ...out, guarding: out.guarding, carrier, wing: itemOf(carrier.design.wings, id) });
    }
  }
  return found.sort((a, b) => a.launch - b.launch);
}

/** The defensive weapons that will fire if the ship is attacked in the coming phase, as listed. */
export function defences(ship: Ship): Weapon[] {
  if (ship.status !== 'active') return [];
  return ship.design.weapons.filter(
    ({ id, defensive }) => defensive && itemOf(ship.weapons, id).wait === 0 && isWorking(ship, id),
  );
}

/** Each shot goes at the earliest attack with anything left. Returns the shots fired. */
function shootDown(now: Resolution, ship: Ship, aim: Weapon | Wing, shots: number, attacks: Attack[]): number {
  const roll = now.roller('intercept', ship.id, aim.id);
  const hitNumber = interceptNumber(aim);
  let fired = 0;
  for (const attack of attacks) {
    if (fired === shots) break;
    const dice: number[] = [];
    const met = attack.left;
    for (; fired < shots && attack.left > 0; fired++) {
      const die = roll(10);
      dice.push(die);
      if (die <= hitNumber) attack.left--;
    }
    if (dice.length > 0) {
      attack.report.interceptions.push({ ship: ship.id, item: aim.id, hitNumber, dice, kills: met - attack.left });
    }
  }
  return fired;
}

/** Craft, boarders and guided shots can be shot down. */
export function isExposed(by: Means): boolean {
  return by.means !== 'weapon' || by.aim.guided;
}

/** Guards, then defensive weapons, meet craft, boarders and guided shots. */
export function intercept(now: Resolution, attacks: readonly Attack[]): void {
  const exposed = attacks.filter(isExposed);
  if (exposed.length === 0) return;
  const guardsOf = grouped(guards(now.battle.ships), ({ guarding }) => guarding);
  for (const [target, incoming] of grouped(exposed, (attack) => attack.target)) {
    for (const { carrier, wing, craft } of guardsOf.get(target.id) ?? [])
      shootDown(now, carrier, wing, craft, incoming);
    for (const weapon of defences(now.atStart(target.id))) {
      const inArc = incoming.filter(({ ship }) => isInArc(target, weapon.arc, ship.at));
      const fired = shootDown(now, target, weapon, shotsOf(target, weapon), inArc);
      if (fired > 0) discharge(target, weapon, fired);
    }
  }
}
