import { Refusal } from '../../../../lib/refusal.ts';
import { boardOf } from '../board/board.ts';
import { distance } from '../board/hex.ts';
import { shipsOf, teamOf } from '../field.ts';
import type { Order, OrderOf } from '../orders/order.ts';
import { refuse } from '../orders/refusals.ts';
import { checkEnemies } from '../orders/targets.ts';
import { findItem, itemOf, mend } from '../ships/equipment.ts';
import { isPresent, type Officer, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import type { Resolution } from '../steps/resolution.ts';

/** The lowest rank that may take each special action. */
export const SPECIALS = {
  repair: 'commander',
  evade: 'commander',
  overload: 'commander',
  mark: 'admiral',
  flank: 'admiral',
} as const satisfies Record<string, Officer>;
type Special = OrderOf<keyof typeof SPECIALS>;

export function isSpecial(order: Order): order is Special {
  return order.kind in SPECIALS;
}

export function checkSpecial(field: Field, ship: Ship, order: Special): Refusal | null {
  if (!ship.officer) return refuse('no-officer', ship.id);
  if (SPECIALS[order.kind] === 'admiral' && ship.officer !== 'admiral')
    return refuse('not-admiral', ship.id, order.kind);
  if (ship.officerActed) return refuse('officer-acted', ship.id, ship.officer);
  if (order.kind === 'repair') return checkRepair(ship, order.item);
  if (order.kind === 'overload') return checkOverload(ship, order.weapon);
  return order.kind === 'mark' ? checkEnemies(field, ship, [order.target]) : null;
}

function checkRepair(ship: Ship, item: string): Refusal | null {
  const repairable = [...ship.knockedOut, 'hull'];
  if (repairable.includes(item)) return null;
  return refuse('not-knocked-out', ship.id, item, repairable);
}

function checkOverload(ship: Ship, id: string): Refusal | null {
  const weapon = findItem(ship, 'weapon', ship.weapons, id);
  if (weapon instanceof Refusal) return weapon;
  if (weapon.wait > 0) return null;
  return refuse('not-charging', ship.id, id);
}

/** Returns whether it took effect. */
export function resolveSpecial(now: Resolution, ship: Ship, order: Special): boolean {
  const { numbers } = now.battle;
  switch (order.kind) {
    case 'repair':
      mend(ship, order.item, numbers.repairHull);
      return true;
    case 'evade':
      ship.evading = numbers.effectPhases;
      return true;
    case 'overload':
      if (ship.hull <= numbers.overloadHull) return false;
      ship.hull -= numbers.overloadHull;
      itemOf(ship.weapons, order.weapon).wait = 0;
      return true;
    case 'mark':
      return mark(now, ship, now.ship(order.target));
    case 'flank':
      flank(now, ship);
      return true;
  }
}

function mark({ battle }: Resolution, flagship: Ship, target: Ship): boolean {
  if (!isPresent(target) || !boardOf(battle).hasLock(flagship, target.at)) return false;
  const team = teamOf(battle, flagship.seat);
  const others = battle.marks.filter((other) => other.team !== team || other.target !== target.id);
  battle.marks = [...others, { team, target: target.id, phases: battle.numbers.effectPhases }];
  return true;
}

function flank({ battle }: Resolution, flagship: Ship): void {
  const { flankRange, flankMove, flankTurn } = battle.numbers;
  for (const ship of shipsOf(battle, flagship.seat)) {
    if (ship.status !== 'active' || ship.flanking || distance(flagship.at, ship.at) > flankRange) continue;
    ship.flanking = true;
    ship.move += flankMove;
    ship.turn += flankTurn;
  }
}
