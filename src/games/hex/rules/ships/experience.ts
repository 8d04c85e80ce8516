import { type Size, sizeRank } from './design.ts';
import type { Ship } from './ship.ts';

/** A survivor earns 1 for hitting or being hit, and the size rank of each victim. */
export function experienceFor(tally: Pick<Ship['tally'], 'hitsScored' | 'hitsTaken'>, victims: Size[]): number {
  const blooded = tally.hitsScored + tally.hitsTaken > 0 ? 1 : 0;
  return victims.reduce((total, size) => total + sizeRank(size), blooded);
}

export function experienceEarned(
  { ships }: { ships: readonly Pick<Ship, 'id' | 'size'>[] },
  { status, tally }: Ship,
): number {
  const victims = ships.filter(({ id }) => tally.victims.includes(id)).map(({ size }) => size);
  return status === 'destroyed' || status === 'removed' ? 0 : experienceFor(tally, victims);
}
