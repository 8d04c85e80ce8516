/** In seat order. Only a campaign seats more than four. */
export const SIDE_NAMES = ['Blue', 'Red', 'Gold', 'Violet', 'Green', 'Pink', 'White', 'Brown'] as const;
/** The side after the players', whose mark and livery are those of a GM's neutral ships. */
export const NEUTRAL_SIDE = SIDE_NAMES.length;

export function sideName(side: number): string {
  return SIDE_NAMES[side] ?? 'Neutral';
}

/** The side whose mark and livery a seat has: its own, unless it goes by another's name, as in a war's battle. */
export function colourOf(seat: number, name?: string | null): number {
  const named = [...SIDE_NAMES.keys(), NEUTRAL_SIDE].find((side) => sideName(side) === name);
  return named ?? seat;
}

/** How well the computer plays a seat. */
export const STRENGTHS = ['cadet', 'veteran', 'admiral'] as const;
export type Strength = (typeof STRENGTHS)[number];
