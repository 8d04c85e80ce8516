/** An edition is a set of numbers, stock content and cost weights for the same rules. A released one never changes. */
export const EDITIONS = [1, 2] as const;
export type Edition = (typeof EDITIONS)[number];
