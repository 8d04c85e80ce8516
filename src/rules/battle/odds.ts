import { hitNumber, interceptNumber, isInArc, obstacle } from './aim.ts';
import { soak } from './armor.ts';
import { statusOf } from './damage.ts';
import type { Damage } from './design.ts';
import { shotsOf } from './equipment.ts';
import { defences, guards, isExposed } from './interception.ts';
import { type Contact, hasSheet, type Ship } from './ship.ts';
import type { Field } from './state.ts';
import type { Strike } from './strikes.ts';

/** The chance of each count, from 0. */
type Spread = number[];

/** Adds some dice, each of which counts on `number` or less. Counts past `most` are as `most`. */
function withDice(start: Spread, dice: number, number: number, most = Number.POSITIVE_INFINITY): Spread {
  let spread = start;
  for (let die = 0; die < dice; die++) {
    const next: Spread = Array(Math.min(spread.length, most) + 1).fill(0);
    for (const [count, chance] of spread.entries()) {
      const more = Math.min(count + 1, most);
      next[count] = (next[count] ?? 0) + chance * (1 - number / 10);
      next[more] = (next[more] ?? 0) + (chance * number) / 10;
    }
    spread = next;
  }
  return spread;
}

/** How many of `sent` are shot down by the guards and defences that the field shows. */
function shotDown(field: Field, ship: Ship, target: Contact, sent: number): Spread {
  const screen = guards(field.ships.filter(hasSheet)).filter(({ guarding }) => guarding === target.id);
  let spread = screen.reduce((sum, { wing, craft }) => withDice(sum, craft, interceptNumber(wing), sent), [1]);
  if (!hasSheet(target)) return spread;
  for (const weapon of defences(target)) {
    if (isInArc(target, weapon.arc, ship.at))
      spread = withDice(spread, shotsOf(target, weapon), interceptNumber(weapon), sent);
  }
  return spread;
}

/** The hits that take effect when `left` get through. Defending marines each kill a boarder on their roll. */
function hitsFrom(field: Field, ship: Ship, strike: Strike, target: Contact, left: number): Spread {
  const landed = withDice([1], left, hitNumber(field, ship, strike.aim, target));
  if (strike.means !== 'boarding' || !hasSheet(target)) return landed;
  const killed = withDice([1], target.marines, field.numbers.resistOn, left);
  const hits: Spread = landed.map(() => 0);
  for (const [count, chance] of landed.entries()) {
    for (const [kills, also] of killed.entries()) {
      const rest = Math.max(0, count - kills);
      hits[rest] = (hits[rest] ?? 0) + chance * also;
    }
  }
  return hits;
}

/** One way that the attacks so far may have gone: the target's losses, and the kills that its screen has in hand. */
interface Outcome extends Damage {
  armor: number;
  kills: number;
  hit: boolean;
}

function afterHit(outcome: Outcome, strike: Strike, sheet: Ship | null): Outcome {
  const through =
    strike.means === 'boarding'
      ? { hull: 0, crew: strike.aim.damage, armor: outcome.armor }
      : soak(
          { kind: sheet?.design.armor.kind ?? 'standard', value: outcome.armor },
          strike.aim.damage,
          strike.aim.piercing,
        );
  return {
    hull: Math.min(outcome.hull + through.hull, sheet?.hull ?? Number.POSITIVE_INFINITY),
    crew: Math.min(outcome.crew + through.crew, sheet?.crew ?? Number.POSITIVE_INFINITY),
    armor: through.armor,
    kills: outcome.kills,
    hit: true,
  };
}

export interface Odds {
  /** The chance that anything hits. */
  hit: number;
  /** What the target is expected to lose. */
  damage: Damage;
  /** Null where the target's sheet is hidden. Its armor and defences are then left out of the rest. */
  fate: { destroyed: number; disabled: number } | null;
}

/** The exact odds of one ship's strikes at one target, if neither moves and nobody else attacks it. */
export function oddsOf(field: Field, ship: Ship, strikes: readonly Strike[], target: Contact): Odds {
  const sheet = hasSheet(target) ? target : null;
  const made = strikes.filter(({ aim }) => !obstacle(ship, aim, target));
  const exposed = made.filter(isExposed).reduce((sum, { sent }) => sum + sent, 0);
  let outcomes = shotDown(field, ship, target, exposed).map((chance, kills): [Outcome, number] => [
    { hull: 0, crew: 0, armor: sheet?.armor ?? 0, kills, hit: false },
    chance,
  ]);
  for (const strike of made) {
    const next = new Map<string, [Outcome, number]>();
    for (const [before, chance] of outcomes) {
      // A screen shoots at the earliest attack first.
      const lost = isExposed(strike) ? Math.min(before.kills, strike.sent) : 0;
      let outcome = { ...before, kills: before.kills - lost };
      for (const also of hitsFrom(field, ship, strike, target, strike.sent - lost)) {
        const key = Object.values(outcome).join();
        next.set(key, [outcome, (next.get(key)?.[1] ?? 0) + chance * also]);
        outcome = afterHit(outcome, strike, sheet);
      }
    }
    outcomes = [...next.values()];
  }

  const mean = (of: (outcome: Outcome) => number | boolean): number =>
    outcomes.reduce((sum, [outcome, chance]) => sum + Number(of(outcome)) * chance, 0);
  const chanceOf = (status: Ship['status'], { hull, crew, design }: Ship): number =>
    mean((lost) => statusOf({ design, hull: hull - lost.hull, crew: crew - lost.crew }) === status);
  return {
    hit: mean(({ hit }) => hit),
    damage: { hull: mean(({ hull }) => hull), crew: mean(({ crew }) => crew) },
    fate: sheet && { destroyed: chanceOf('destroyed', sheet), disabled: chanceOf('disabled', sheet) },
  };
}
