import { grouped } from '../../../../lib/grouped.ts';
import type { Refusal } from '../../../../lib/refusal.ts';
import { type Attack, acquire, hitsOf, type Means, openAttack } from '../combat/attack.ts';
import { rollKnockOut } from '../combat/knock-out.ts';
import type { OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { checkEnemies } from '../orders/targets.ts';
import { killCrew } from '../ships/crew.ts';
import type { Boarding } from '../ships/design.ts';
import type { Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';

export function marinesToSend(ship: Ship): number {
  return Math.min(ship.design.boarding?.pods ?? 0, ship.marines);
}

/** Pods carry one marine or hand each. */
export function checkPods({ id, design }: Ship, sent: number): Refusal | null {
  if (!design.boarding) return refuse('no-pods', id);
  const { pods } = design.boarding;
  if (sent >= 1 && sent <= pods) return null;
  return refuse('pods', id, pods, sent);
}

export function checkBoard(field: Field, ship: Ship, { targets, marines }: OrderOf<'board'>): Refusal | null {
  if (ship.design.boarding && ship.marines === 0) return refuse('marines/none', ship.id);
  const refusal = checkPods(ship, marines);
  if (refusal) return refusal;
  if (marines <= ship.marines) return checkEnemies(field, ship, targets);
  return refuse('marines', ship.id, ship.marines, marines);
}

/** The marines are out of their ship's crew until they return. */
export function sendBoarders(now: Resolution, { ship: id, targets, marines }: OrderOf<'board'>): Attack[] {
  const ship = now.ship(id);
  if (!ship.design.boarding) return [];
  const by: Means = { means: 'boarding', aim: ship.design.boarding };
  const target = acquire(now, ship, by, targets);
  if (!target) return [];
  ship.crew -= marines;
  ship.marines -= marines;
  return [openAttack(now, ship, by, target, marines)];
}

/** Each marine aboard a target rolls once, against the earliest boarders that remain. */
export function resistBoarders(now: Resolution, boardings: readonly Attack[]): void {
  for (const [target, parties] of grouped(boardings, (attack) => attack.target)) {
    const roll = now.roller('resist', target.id, 'marines');
    let defenders = target.marines;
    for (const party of parties) {
      for (; defenders > 0 && hitsOf(party) > 0; defenders--) {
        const die = roll(10);
        party.report.resistance ??= { dice: [], kills: 0 };
        party.report.resistance.dice.push(die);
        if (die > now.battle.numbers.resistOn) continue;
        party.report.resistance.kills++;
        party.left--;
      }
    }
  }
}

/** Each boarding hit kills crew, and may knock out one item. Armor plays no part. */
export function sabotage(now: Resolution, attack: Attack, { damage }: Boarding): void {
  const { target, report } = attack;
  const roll = now.roller('sabotage', report.ship, report.item);
  for (let hit = 0; hit < hitsOf(attack); hit++) {
    report.damage.crew += killCrew(target, damage, 'marines');
    report.sabotage.push(rollKnockOut(target, now.battle.numbers.knockOutOn, roll));
  }
}

export function returnBoarders({ ship, left }: Attack): void {
  ship.crew += left;
  ship.marines += left;
}
