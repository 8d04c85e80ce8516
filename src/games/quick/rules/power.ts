import { folded, quoted } from '../../../lib/names.ts';
import { Refusal } from '../../../lib/refusal.ts';
import { type Commander, DEFAULT_COMMANDER, HULL_NAMES, type Hull, type QuickWeapon, STOCK_WEAPONS } from './fleet.ts';
import { D10, hitNumber, isSaved, isUnder, saveNumber, strengthOf } from './rolls.ts';

export const MOST_SHOTS = 4;
/** Either way, to hit and to strength. */
export const MOST_BONUS = 4;

export function span(least: number, most: number): number[] {
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

const FACES = span(1, D10);

/** On how many faces of a die a hull fails its save, under a commander with survivability 5. */
export function failedSaves(hull: Hull, strength: number): number {
  return FACES.filter((die) => !isSaved(die, saveNumber(DEFAULT_COMMANDER, hull, strength))).length;
}

/**
 * The structure that one mount is expected to remove in a volley, averaged over the hulls under a default commander.
 * Faces are counted and divided once, so equal powers compare as equal.
 */
export function powerOf(commander: Commander, weapon: QuickWeapon): number {
  const hits = FACES.filter((die) => isUnder(die, hitNumber(commander, weapon)));
  const failed = HULL_NAMES.reduce((sum, hull) => sum + failedSaves(hull, strengthOf(commander, weapon)), 0);
  return (weapon.shots * hits.length * failed) / (D10 * D10 * HULL_NAMES.length);
}

/** The power of the best stock weapon. */
export function powerLimit(commander: Commander): number {
  return Math.max(...STOCK_WEAPONS.map((weapon) => powerOf(commander, weapon)));
}

export function isLegal(commander: Commander, weapon: QuickWeapon): boolean {
  return powerOf(commander, weapon) <= powerLimit(commander);
}

/** The legal weapon that is fewest steps of shots and bonuses away and, of several, the strongest. */
export function nearestLegal(commander: Commander, weapon: QuickWeapon): QuickWeapon {
  const limit = powerLimit(commander);
  const bonuses = span(-MOST_BONUS, MOST_BONUS);
  const steps = ({ shots, hit, strength }: QuickWeapon): number =>
    Math.abs(shots - weapon.shots) + Math.abs(hit - weapon.hit) + Math.abs(strength - weapon.strength);
  const harmless = (version: QuickWeapon): number => Number(powerOf(commander, version) === 0);
  if (isLegal(commander, weapon)) return weapon;
  return span(1, MOST_SHOTS)
    .flatMap((shots) => bonuses.flatMap((hit) => bonuses.map((strength) => ({ ...weapon, shots, hit, strength }))))
    .filter((version) => powerOf(commander, version) <= limit)
    .reduce((best, version) => {
      const worse =
        harmless(version) - harmless(best) ||
        steps(version) - steps(best) ||
        powerOf(commander, best) - powerOf(commander, version);
      return worse < 0 ? version : best;
    });
}

export function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

/** What is wrong with an invented weapon, whatever its power. */
export function checkWeapon({ id, shots, hit, strength }: QuickWeapon): Refusal | null {
  if (STOCK_WEAPONS.some((stock) => stock.id === folded(id)))
    return new Refusal('stock-weapon', `${quoted(id)} is a stock weapon. Give yours another name.`);
  if (!isWithin(shots, 1, MOST_SHOTS))
    return new Refusal('bad-weapon', `A weapon has 1 to ${MOST_SHOTS} shots, not ${shots}.`);
  for (const [to, bonus] of Object.entries({ hit, strength }))
    if (!isWithin(bonus, -MOST_BONUS, MOST_BONUS))
      return new Refusal('bad-weapon', `The bonus to ${to} is from -${MOST_BONUS} to +${MOST_BONUS}, not ${bonus}.`);
  return null;
}

/** Powers are three-hundredths, so three places tell any two apart. */
export const powerText = (power: number): string => power.toFixed(3);
