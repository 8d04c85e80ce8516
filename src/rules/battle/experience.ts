import { sizeRank } from './design.ts';
import { shipOf } from './field.ts';
import type { Ship } from './ship.ts';
import type { Field } from './state.ts';

/** A survivor earns 1 for scoring or taking a hit, and the size rank of each of its victims. */
export function experienceEarned(field: Field, { status, tally }: Ship): number {
  if (status === 'destroyed' || status === 'removed') return 0;
  const blooded = tally.hitsScored + tally.hitsTaken > 0 ? 1 : 0;
  return tally.victims.reduce((total, id) => total + sizeRank(shipOf(field, id).size), blooded);
}
