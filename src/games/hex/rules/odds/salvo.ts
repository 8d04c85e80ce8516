import { hitNumber, interceptNumber, isInArc, obstacle } from '../combat/aim.ts';
import { defences, guards, isExposed } from '../combat/interception.ts';
import type { Strike } from '../combat/strikes.ts';
import { soak } from '../ships/armor.ts';
import type { Damage } from '../ships/design.ts';
import { shotsOf } from '../ships/equipment.ts';
import { type Contact, hasSheet, type Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';

/** Dice that each count on `number` or less. */
export interface Pool {
  dice: number;
  number: number;
}

/** One ship's strikes at one target, as the dice that decide them. */
export interface Salvo {
  /** Null where it is hidden. */
  sheet: Ship | null;
  /** The shots, craft and marines that can be shot down. */
  exposed: number;
  /** The guards and defences that shoot at them. */
  screen: Pool[];
  /** Defending marines each kill a boarder on their roll. */
  strikes: { strike: Strike; number: number; resistance: Pool | null }[];
}

function screenOf(field: Field, ship: Ship, target: Contact): Pool[] {
  const dice = new Map<number, number>();
  const add = (number: number, more: number): unknown => dice.set(number, (dice.get(number) ?? 0) + more);
  for (const { wing, craft, guarding } of guards(field.ships.filter(hasSheet))) {
    if (guarding === target.id) add(interceptNumber(wing), craft);
  }
  if (hasSheet(target)) {
    for (const weapon of defences(target)) {
      if (isInArc(target, weapon.arc, ship.at)) add(interceptNumber(weapon), shotsOf(target, weapon));
    }
  }
  return [...dice].map(([number, dice]) => ({ dice, number }));
}

export function salvoOf(field: Field, ship: Ship, strikes: readonly Strike[], target: Contact, moved = 0): Salvo {
  const sheet = hasSheet(target) ? target : null;
  const made = strikes.filter(({ aim }) => !obstacle(field, ship, aim, target));
  const exposed = made.filter(isExposed).reduce((sum, { sent }) => sum + sent, 0);
  return {
    sheet,
    exposed,
    screen: exposed > 0 ? screenOf(field, ship, target) : [],
    strikes: made.map((strike) => ({
      strike,
      number: hitNumber(field, ship, strike.aim, target, moved),
      resistance: strike.means === 'boarding' && sheet ? { dice: sheet.marines, number: field.numbers.resistOn } : null,
    })),
  };
}

/** One way that the attacks so far may have gone: the target's losses, and the kills that its screen has in hand. */
export interface Outcome extends Damage {
  armor: number;
  kills: number;
  hit: boolean;
}

export type Outcomes = [outcome: Outcome, chance: number][];

export function untouched({ sheet }: Salvo, kills: number): Outcome {
  return { hull: 0, crew: 0, armor: sheet?.armor ?? 0, kills, hit: false };
}

/** A screen shoots at the earliest attack first. */
export function pastScreen(before: Outcome, strike: Strike): { outcome: Outcome; left: number } {
  const lost = isExposed(strike) ? Math.min(before.kills, strike.sent) : 0;
  return { outcome: { ...before, kills: before.kills - lost }, left: strike.sent - lost };
}

/** Exact for one hit. Several are all taken to meet the armor that the middle one would. */
export function afterHits({ sheet }: Salvo, outcome: Outcome, strike: Strike, hits: number): Outcome {
  const against = (value: number): Damage & { armor: number } =>
    strike.means === 'boarding'
      ? { hull: 0, crew: strike.aim.damage, armor: value }
      : soak({ kind: sheet?.design.armor.kind ?? 'standard', value }, strike.aim.damage, strike.aim.piercing);
  const wear = outcome.armor - against(outcome.armor).armor;
  const armorAfter = (count: number): number => Math.max(0, outcome.armor - wear * count);
  const through = against(armorAfter((hits - 1) / 2));
  return {
    hull: Math.min(outcome.hull + through.hull * hits, sheet?.hull ?? Number.POSITIVE_INFINITY),
    crew: Math.min(outcome.crew + through.crew * hits, sheet?.crew ?? Number.POSITIVE_INFINITY),
    armor: armorAfter(hits),
    kills: outcome.kills,
    hit: true,
  };
}
