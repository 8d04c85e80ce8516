import { sabotage } from '../actions/board.ts';
import type { EventOf } from '../events.ts';
import { numbersOf } from '../numbers.ts';
import { soak } from '../ships/armor.ts';
import { killCrew } from '../ships/crew.ts';
import { isPresent, type Ship } from '../ships/ship.ts';
import { releaseLost } from '../steps/docking.ts';
import type { Resolution } from '../steps/resolution.ts';
import { type Attack, hitsOf } from './attack.ts';
import { marksPassed, rollKnockOut } from './knock-out.ts';

/** An attack's hits, one at a time. */
export function applyHits(now: Resolution, attack: Attack): void {
  const { ship, target, report } = attack;
  const hits = hitsOf(attack);
  if (attack.means === 'boarding') sabotage(now, attack, attack.aim);
  else {
    const { criticalOn } = numbersOf(now.battle);
    const roll = now.roller('critical', report.ship, report.item);
    for (let hit = 0; hit < hits; hit++) {
      const armor = { kind: target.design.armor.kind, value: target.armor };
      const through = soak(armor, attack.aim.damage, attack.aim.piercing);
      const hull = Math.min(through.hull, target.hull);
      const marks = criticalOn > 0 ? marksPassed(target.design.hull, target.hull, target.hull - hull) : 0;
      target.hull -= hull;
      target.armor = through.armor;
      report.damage.hull += hull;
      report.damage.crew += killCrew(target, through.crew, 'hands');
      for (let mark = 0; mark < marks; mark++)
        report.criticals = [...(report.criticals ?? []), rollKnockOut(target, criticalOn, roll)];
    }
  }
  ship.tally.hitsScored += hits;
  ship.tally.damageDealt += report.damage.hull;
  target.tally.hitsTaken += hits;
}

export function statusOf({ hull, crew, design }: Pick<Ship, 'hull' | 'crew' | 'design'>): EventOf<'status'>['status'] {
  if (hull === 0) return 'destroyed';
  return design.crew && crew < design.crew.minimum ? 'disabled' : 'active';
}

export function setStatuses(now: Resolution): void {
  for (const ship of now.battle.ships) {
    const status = statusOf(ship);
    if (!isPresent(ship) || status === ship.status) continue;
    ship.status = status;
    now.events.push({ type: 'status', ship: ship.id, status });
  }
  releaseLost(now);
}

/** Every ship that hit an enemy in the phase that destroyed or disabled it shares the credit. */
export function creditVictim(now: Resolution, attack: Attack): void {
  const { ship, target } = attack;
  const fell = target.status !== 'active' && target.status !== now.atStart(target.id).status;
  if (fell && hitsOf(attack) > 0 && !ship.tally.victims.includes(target.id)) {
    ship.tally.victims = [...ship.tally.victims, target.id];
  }
}
