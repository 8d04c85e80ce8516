import type { Dice, Roll } from './dice.ts';

export class OutOfDice extends Error {}

/** Every die shows `face`. A smaller die shows its top face. */
export function fixedDice(face: number): Dice {
  return { stream: () => (faces) => Math.min(face, faces) };
}

/** Dice in the order that they are rolled, whatever for. Throws `OutOfDice` past the last. */
export function listedDice(list: readonly number[]): Dice {
  let used = 0;
  const roll: Roll = (faces) => {
    const face = list[used++];
    if (face === undefined) throw new OutOfDice(`The list of dice ran out after ${list.length}. Add more.`);
    return Math.min(face, faces);
  };
  return { stream: () => roll };
}
