import { experienceSpent, type Refit } from '../../hex/rules/ships/refits.ts';
import type { Vessel } from './vessel.ts';

/** What each point of experience spent on refits adds to a ship's worth, as a share. */
const SEASONING = 0.05;
/** Past this many points, what is left to buy does little in a fight. */
const MOST_COUNTED = 18;

/** Its design's cost, which supposes that its first experience has been spent: more for each refit since, or less. */
export function ratingOf({ design, refits }: Vessel, known: readonly Refit[]): number {
  const spent = experienceSpent(refits.flatMap((id) => known.find((refit) => refit.id === id) ?? []));
  const worth = (points: number): number => 1 + SEASONING * Math.min(points, MOST_COUNTED);
  return (design.cost * worth(spent)) / worth(design.experience);
}
