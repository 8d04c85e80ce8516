// What every game says of ships and fleets.

/** Ranks 1 to 6. */
export const SIZES = ['corvette', 'frigate', 'destroyer', 'cruiser', 'battleship', 'dreadnought'] as const;
export type Size = (typeof SIZES)[number];

export function sizeRank(size: Size): number {
  return SIZES.indexOf(size) + 1;
}

export const MOST_SHIPS = 200;

export const LONGEST_FLEET_NAME = 80;

/** A survivor earns 1 for hitting or being hit, and the size rank of each victim. */
export function experienceFor(tally: { hitsScored: number; hitsTaken: number }, victims: Size[]): number {
  const blooded = tally.hitsScored + tally.hitsTaken > 0 ? 1 : 0;
  return victims.reduce((total, size) => total + sizeRank(size), blooded);
}
