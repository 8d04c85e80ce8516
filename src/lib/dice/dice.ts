/** Rolls one die, giving 1 to `faces`. */
export type Roll = (faces: number) => number;

/** What a run of dice is for, such as turn, phase, purpose, ship and item. */
export type DiceLabel = readonly (string | number)[];

export interface Dice {
  /** The run of dice for one purpose. Ask for each label once: asking again may start it over. */
  stream(label: DiceLabel): Roll;
}
