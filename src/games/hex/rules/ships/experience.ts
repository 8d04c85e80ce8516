import { experienceFor } from '../../../../lib/ships.ts';
import type { Ship } from './ship.ts';

export function experienceEarned(
  { ships }: { ships: readonly Pick<Ship, 'id' | 'size'>[] },
  { status, tally }: Ship,
): number {
  const victims = ships.filter(({ id }) => tally.victims.includes(id)).map(({ size }) => size);
  return status === 'destroyed' || status === 'removed' ? 0 : experienceFor(tally, victims);
}
