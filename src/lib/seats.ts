/** In seat order. The fifth can only be a GM's neutral ships. */
export const SIDE_NAMES = ['Blue', 'Red', 'Gold', 'Violet', 'Grey'] as const;

/** How well the computer plays a seat. */
export const STRENGTHS = ['cadet', 'veteran', 'admiral'] as const;
export type Strength = (typeof STRENGTHS)[number];
