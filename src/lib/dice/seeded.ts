import seedrandom from 'seedrandom';
import type { Dice, Roll } from './dice.ts';

export function seededRoll(seed: string): Roll {
  const random = seedrandom(seed);
  return (faces) => Math.floor(random() * faces) + 1;
}

/** One stream for every purpose, which spares a simulation the cost of seeding many. */
export function seededDice(seed: string): Dice {
  const roll = seededRoll(seed);
  return { stream: () => roll };
}
