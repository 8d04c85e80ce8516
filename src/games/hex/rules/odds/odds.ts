import { statusOf } from '../combat/damage.ts';
import type { Strike } from '../combat/strikes.ts';
import type { Damage } from '../ships/design.ts';
import type { Contact, Ship } from '../ships/ship.ts';
import type { Field } from '../state.ts';
import { everyOutcome } from './exact.ts';
import { type Outcome, salvoOf } from './salvo.ts';
import { sampledOutcomes } from './sampled.ts';

/** The work that one figure may take. A step is about a microsecond. */
export const MOST_STEPS = 50_000;

export interface Odds {
  /** The chance that anything hits. */
  hit: number;
  /** What the target is expected to lose. */
  damage: Damage;
  /** Null where the target's sheet is hidden. Its armor and defences are then left out of the rest. */
  fate: { destroyed: number; disabled: number } | null;
  /** Whether there were too many outcomes to count, so that these come from trials. */
  estimated: boolean;
}

/** The odds of one ship's strikes at one target where both are now, if nobody else attacks it. It came `moved` hexes. */
export function oddsOf(
  field: Field,
  ship: Ship,
  strikes: readonly Strike[],
  target: Contact,
  steps = MOST_STEPS,
  moved = 0,
): Odds {
  const salvo = salvoOf(field, ship, strikes, target, moved);
  const { sheet } = salvo;
  const exact = everyOutcome(salvo, steps);
  const outcomes = exact ?? sampledOutcomes(salvo, steps);
  const mean = (of: (outcome: Outcome) => number | boolean): number =>
    outcomes.reduce((sum, [outcome, chance]) => sum + Number(of(outcome)) * chance, 0);
  const chanceOf = (status: Ship['status'], { hull, crew, design }: Ship): number =>
    mean((lost) => statusOf({ design, hull: hull - lost.hull, crew: crew - lost.crew }) === status);
  return {
    hit: mean(({ hit }) => hit),
    damage: { hull: mean(({ hull }) => hull), crew: mean(({ crew }) => crew) },
    fate: sheet && { destroyed: chanceOf('destroyed', sheet), disabled: chanceOf('disabled', sheet) },
    estimated: exact === null,
  };
}
