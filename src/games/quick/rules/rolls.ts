import { type Commander, HULLS, type Hull, type QuickWeapon } from './fleet.ts';

export const D10 = 10;

/** "Under" is strict: under 5 is 1 to 4. */
export function isUnder(die: number, number: number): boolean {
  return die < number;
}

/** A 10 always fails a save, and only a save. */
export function isSaved(die: number, number: number): boolean {
  return die !== D10 && isUnder(die, number);
}

export function hitNumber({ ranged }: Commander, { hit }: QuickWeapon): number {
  return ranged + hit;
}

export function strengthOf(commander: Commander, { stat, strength }: QuickWeapon): number {
  return commander[stat] + strength;
}

export function saveNumber({ survivability }: Commander, hull: Hull, strength: number): number {
  return survivability + HULLS[hull].survivability - strength;
}
