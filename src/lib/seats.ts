/** In seat order. Only a campaign seats more than four. */
export const SIDE_NAMES = ['Blue', 'Red', 'Gold', 'Violet', 'Green', 'Pink', 'White', 'Brown'] as const;
/** The side after the players', whose mark and livery are those of a GM's neutral ships. */
export const NEUTRAL_SIDE = SIDE_NAMES.length;

/** How well the computer plays a seat. */
export const STRENGTHS = ['cadet', 'veteran', 'admiral'] as const;
export type Strength = (typeof STRENGTHS)[number];
