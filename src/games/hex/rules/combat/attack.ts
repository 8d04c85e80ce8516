import { distance } from '../board/hex.ts';
import type { EventOf } from '../events.ts';
import type { Boarding, Weapon, Wing } from '../ships/design.ts';
import type { Ship } from '../ships/ship.ts';
import type { Resolution } from '../steps/resolution.ts';
import { hitNumber, obstacle, positionModifiers } from './aim.ts';

export type Means =
  { means: 'weapon'; aim: Weapon } | { means: 'wing'; aim: Wing } | { means: 'boarding'; aim: Boarding };

/** An attack under way. Its `report` is already among the events, and is filled in as the phase goes on. */
export type Attack = Means & {
  ship: Ship;
  target: Ship;
  /** Shots, craft or marines that have not been shot down or killed. */
  left: number;
  report: EventOf<'attack'>;
};

function itemName(by: Means): string {
  return by.means === 'boarding' ? 'pods' : by.aim.id;
}

/** The first listed target that passes sensors, range and arc. With none, the reasons are reported. */
export function acquire(now: Resolution, ship: Ship, by: Means, targets: readonly string[]): Ship | null {
  const tried: EventOf<'not-made'>['tried'] = [];
  for (const id of targets) {
    const target = now.ship(id);
    const why = obstacle(now.battle, ship, by.aim, target);
    if (!why) return target;
    tried.push({ target: id, range: distance(ship.at, target.at), why });
  }
  now.events.push({ type: 'not-made', ship: ship.id, means: by.means, item: itemName(by), tried });
  return null;
}

export function openAttack(now: Resolution, ship: Ship, by: Means, target: Ship, sent: number): Attack {
  const moved = distance(now.atStart(target.id).at, target.at);
  const modifiers = positionModifiers(now.battle, ship.at, target, moved);
  const report: EventOf<'attack'> = {
    type: 'attack',
    ship: ship.id,
    means: by.means,
    item: itemName(by),
    target: target.id,
    range: distance(ship.at, target.at),
    guided: by.means === 'weapon' && by.aim.guided,
    sent,
    interceptions: [],
    hitNumber: hitNumber(now.battle, ship, by.aim, target, moved),
    dice: [],
    hits: 0,
    resistance: null,
    damage: { hull: 0, crew: 0 },
    sabotage: [],
    ...(Object.values(modifiers).some(Boolean) && { modifiers }),
  };
  now.events.push(report);
  return { ship, target, left: sent, report, ...by };
}

export function rollToHit(now: Resolution, { left, report }: Attack): void {
  const roll = now.roller('attack', report.ship, report.item);
  for (let shot = 0; shot < left; shot++) report.dice.push(roll(10));
  report.hits = report.dice.filter((die) => die <= report.hitNumber).length;
}

/** The hits that take effect: for boarders, those who landed and outlived the defending marines. */
export function hitsOf({ report }: Attack): number {
  return report.hits - (report.resistance?.kills ?? 0);
}
