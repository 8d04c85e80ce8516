import type { Edition } from '../../../../lib/edition.ts';
import { SIZES } from '../../../../lib/ships.ts';
import { interceptNumber } from '../combat/aim.ts';
import type { Aim, Damage } from './design.ts';
import { premiumOf } from './premium.ts';
import { type Stats, worthOf } from './worth.ts';

// The first edition's formula, which never changes. The second's is in worth.ts.
const WEIGHTS = {
  scale: 5.82,
  piercing: 1.2,
  guided: 0.6,
  wing: 0.85,
  /** The hull that a point of armor adds, as a share. */
  standard: 0.2,
  ablative: 0.06,
  /** The same for each shot that the ship can expect to shoot down in a phase, and for each marine. */
  screen: 0.06,
  marine: 0.01,
  crewless: 1.1,
};
/** The phases in which a ship fires in a usual battle. Ammunition beyond them is worth nothing more. */
const FIRING_PHASES = 12;
/** The hit number that a firing solution usually adds. */
const USUAL_SOLUTION = 3;

/** The damage of a volley, by its mean chance over its range bands and its reach. Armor takes a little of every hit. */
function volley(aim: Aim, shots: number, damage: Damage, piercing: boolean, bonus = 0): number {
  const [near, optimum, far] = aim.accuracy.map((accuracy) =>
    Math.min(9, Math.max(1, accuracy + aim.computers + bonus)),
  ) as Aim['accuracy'];
  const chance = (near + 4 * optimum + far) / 60;
  const reach = (4 + aim.range[1] + aim.range[2] - aim.range[0]) / 32;
  // A ship falls to whichever runs out first, so the lesser kind of damage adds little.
  const harm = Math.max(damage.hull, damage.crew) + Math.min(damage.hull, damage.crew) / 4;
  return shots * chance * reach * (piercing ? harm * WEIGHTS.piercing : (harm * harm) / (harm + 1));
}

/** Damage a phase. */
export function firepower({ weapons, wings, boarding }: Stats): number {
  let total = 0;
  for (const weapon of weapons.filter(({ defensive }) => !defensive)) {
    const { shots, charge, needsSolution, ammo } = weapon;
    const volleys = FIRING_PHASES / (1 + Math.max(charge, needsSolution ? 1 : 0));
    const fired = Math.min(shots * volleys, ammo ?? Number.POSITIVE_INFINITY) / FIRING_PHASES;
    const arcs = 0.8 + weapon.arc.length / 20;
    total +=
      volley(weapon, fired, weapon.damage, weapon.piercing, needsSolution ? USUAL_SOLUTION : 0) *
      arcs *
      (weapon.guided ? WEIGHTS.guided : 1);
  }
  for (const wing of wings) {
    const prey = 0.6 + (0.4 * wing.targets.length) / SIZES.length;
    total += volley(wing, wing.craft / (2 + wing.rearm), wing.damage, wing.piercing) * prey * WEIGHTS.wing;
  }
  // Boarding takes the place of firing, and a boarder also sabotages.
  return total + (boarding ? volley(boarding, boarding.pods / 4, { hull: 1, crew: boarding.damage }, false) : 0);
}

/** The damage that it takes to stop the ship. */
function toughness({ hull, armor, crew, weapons, wings }: Stats): number {
  const screens = [
    ...weapons
      .filter(({ defensive }) => defensive)
      .map((weapon) => (weapon.shots * interceptNumber(weapon)) / (1 + weapon.charge)),
    ...wings.filter(({ kind }) => kind === 'fighter').map((wing) => (wing.craft * interceptNumber(wing)) / 4),
  ];
  const screen = screens.reduce((sum, tenths) => sum + tenths / 10, 0);
  // Spare crew beyond the hull itself is as good as needing none.
  const manning = crew
    ? 0.9 + 0.1 * Math.min(1, (crew.total - crew.minimum) / hull) + crew.marines * WEIGHTS.marine
    : WEIGHTS.crewless;
  return hull * (1 + armor.value * WEIGHTS[armor.kind]) * (1 + screen * WEIGHTS.screen) * manning;
}

/** A fleet's strength goes as its firepower times its toughness, so a ship's share of it goes as the square root. */
function firstWorth(design: Stats): number {
  const { engines, docks, jump, sensors, experience } = design;
  const mobility = 0.75 + engines.move * 0.022 + engines.turn * 0.02;
  const fittings = docks + (jump ? 2 : 0) + sensors / 20 + experience / 2;
  return WEIGHTS.scale * Math.sqrt((0.25 + firepower(design)) * toughness(design)) * mobility + fittings;
}

export function costOf(design: Stats, edition: Edition = 1): number {
  return Math.ceil(edition === 1 ? firstWorth(design) : worthOf(design) * premiumOf(design));
}
