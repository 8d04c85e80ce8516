import { SIZES } from '../../../../lib/ships.ts';
import { accuracyAt, bounded, FORWARD_ARCS, interceptNumber } from '../combat/aim.ts';
import { soak } from './armor.ts';
import type { Aim, Damage, Design, Weapon, Wing } from './design.ts';

/** The second edition's, as `bench -- weights` fits them to battles. docs/content.md gives the formula in words. */
export const WEIGHTS = {
  scale: 1.145,
  /** Powers. */
  firepower: 0.567,
  toughness: 0.415,
  move: 0.869,
  turn: 0.236,
  /** The move points that each hex of its longest range saves a ship. */
  standoff: 0.108,
  /** The firepower that a ship is worth unarmed, for holding ground. */
  presence: 0.224,
  /** Shots are mostly taken near this range, and this is the power by which farther ones grow rare. */
  usualRange: 7.31,
  falloff: 4.96,
  /** The phases in which a ship has a target. */
  phases: 3.44,
  /** What each arc adds to a weapon, beside 1 for having any. */
  foreArc: 0.455,
  aftArc: 0.115,
  /** What a point of crew damage is worth in hull, and what the lesser of the two kinds adds. */
  crewDamage: 0.939,
  lesserDamage: 0.102,
  /** The hit that is half wasted on a ship that needed less. */
  overkill: 207,
  /** A ship has one action a phase, so all but the best of its ways to attack count for this much. */
  lesserActions: 0.539,
  /** Factors. */
  piercing: 1.13,
  guided: 0.672,
  fighter: 1.7,
  bomber: 2.33,
  boarding: 0.491,
  crewless: 0.81,
  /** What a point of each adds to toughness, as a share. That of standard armor compounds. */
  standard: 0.23,
  screen: 0.0416,
  spareCrew: 0.35,
  /** The hull that ablative armor adds for each point of damage that it can soak. */
  ablative: 2.12,
};
export type Weights = typeof WEIGHTS;
export type Stats = Omit<Design, 'cost'>;

/** The standard armor of four usual targets. */
const USUAL_ARMOR = [0, 0, 1, 2];
const USUAL_HIT = 5;
/** No stock board needs more. */
const FARTHEST = 40;
const MOST_SOLUTION = 4;

type Refit = (design: Stats) => Stats;
const bulkheads: Refit = (design) => ({ ...design, hull: design.hull + 2 });
const drives: Refit = (design) => ({ ...design, engines: { ...design.engines, move: design.engines.move + 1 } });
const thrusters: Refit = (design) => ({ ...design, engines: { ...design.engines, turn: design.engines.turn + 1 } });
/** The best buys for a point of experience each, as often as they may be fitted. */
const BEST_REFITS = [bulkheads, bulkheads, bulkheads, drives, drives, thrusters];
/** Each point beyond those adds this share, until there is little left to buy. */
const LATER_REFIT = 0.025;
const MOST_EXPERIENCE = 20;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The chance to hit at each range, weighed by how often a target is there. */
function reach(aim: Aim, sensors: number, bonus: number, w: Weights): number {
  let total = 0;
  for (let range = aim.range[0]; range <= Math.min(aim.range[2], sensors, FARTHEST); range++) {
    const often = 1 / (1 + (range / w.usualRange) ** (2 * w.falloff));
    total += (often * bounded(accuracyAt(aim, range) + aim.computers + bonus)) / 10;
  }
  return total / w.usualRange;
}

/** A ship falls to whichever of hull and crew runs out first, so the lesser kind of damage adds little. */
function harm(damage: Damage, piercing: boolean, w: Weights): number {
  const hits = USUAL_ARMOR.map((value) => {
    const { hull, crew } = soak({ kind: 'standard', value }, damage, piercing);
    const hit = Math.max(hull, crew * w.crewDamage) + Math.min(hull, crew * w.crewDamage) * w.lesserDamage;
    return hit / (1 + hit / w.overkill);
  });
  return (sum(hits) / hits.length) * (piercing ? w.piercing : 1);
}

/** The first is ready at once, however long the wait. */
const volleys = (wait: number, w: Weights): number => 1 + w.phases / (1 + wait);

function weaponDamage(weapon: Weapon, { weapons, sensors }: Stats, w: Weights): number {
  const { shots, charge, ammo, arc, needsSolution } = weapon;
  if (weapon.defensive || arc.length === 0) return 0;
  const fired = Math.min(shots * volleys(Math.max(charge, needsSolution ? 1 : 0), w), ammo ?? Number.POSITIVE_INFINITY);
  const bonus = needsSolution ? Math.min(MOST_SOLUTION, sum(weapons.map(({ computers }) => computers))) : 0;
  const arcs = 1 + sum(arc.map((each) => (FORWARD_ARCS.includes(each) ? w.foreArc : w.aftArc)));
  const kind = weapon.guided ? w.guided : 1;
  return fired * reach(weapon, sensors, bonus, w) * harm(weapon.damage, weapon.piercing, w) * arcs * kind;
}

function wingDamage(wing: Wing, { sensors }: Stats, w: Weights): number {
  const sorties = wing.craft * volleys(1 + wing.rearm, w);
  const prey = Math.sqrt(wing.targets.length / SIZES.length);
  return sorties * reach(wing, sensors, 0, w) * harm(wing.damage, wing.piercing, w) * prey * w[wing.kind];
}

/** Damage a phase. */
function firepower(design: Stats, w: Weights): number {
  const { weapons, wings, boarding, sensors } = design;
  const boarders = boarding
    ? boarding.pods * volleys(1, w) * reach(boarding, sensors, 0, w) * (1 + boarding.damage) * w.boarding
    : 0;
  const fired = (solved: boolean): number =>
    sum(weapons.filter((each) => each.needsSolution === solved).map((each) => weaponDamage(each, design, w)));
  const actions = [fired(false), fired(true), sum(wings.map((wing) => wingDamage(wing, design, w))), boarders];
  const chief = Math.max(...actions);
  return (chief + (sum(actions) - chief) * w.lesserActions) / volleys(0, w);
}

/** The damage that it takes to stop the ship. */
function toughness({ hull, armor, crew, weapons }: Stats, w: Weights): number {
  const { kind, value } = armor;
  const plated =
    kind === 'standard'
      ? hull * (1 + w.standard) ** Math.min(value, FARTHEST)
      : hull + w.ablative * value * Math.min((value + 1) / 2, USUAL_HIT);
  const defences = weapons.filter(({ defensive }) => defensive);
  const screen = sum(defences.map((weapon) => (weapon.shots * interceptNumber(weapon)) / (1 + weapon.charge))) / 10;
  // A ship with a minimum crew of none is never disabled.
  const manning = crew?.minimum
    ? (1 + w.spareCrew * Math.min(1, (crew.total - crew.minimum) / hull)) / (1 + w.spareCrew)
    : w.crewless;
  return plated * (1 + screen * w.screen) * manning;
}

function mobility({ engines, weapons, wings }: Stats, w: Weights): number {
  const longest = Math.max(0, ...[...weapons, ...wings].map(({ range }) => range[2]));
  const move = engines.move + w.standoff * Math.min(longest, FARTHEST);
  return (1 + move / 4) ** w.move * (1 + engines.turn) ** w.turn;
}

/** Toughness and mobility together, once its experience is spent where it adds most. */
function refittedFrame(design: Stats, w: Weights): number {
  const frame = (stats: Stats): number => toughness(stats, w) ** w.toughness * mobility(stats, w);
  let [fitted, points] = [design, Math.min(design.experience, MOST_EXPERIENCE)];
  for (const left = [...BEST_REFITS]; points > 0 && left.length > 0; points--) {
    const frames = left.map((refit) => frame(refit(fitted)));
    const [chosen] = left.splice(frames.indexOf(Math.max(...frames)), 1) as [Refit];
    fitted = chosen(fitted);
  }
  return frame(fitted) * (1 + points * LATER_REFIT);
}

/** What a design is worth in the second edition, unrounded. */
export function worthOf(design: Stats, w: Weights = WEIGHTS): number {
  const { docks, jump, sensors } = design;
  const strength = (w.presence + firepower(design, w)) ** w.firepower * refittedFrame(design, w);
  return w.scale * strength + docks + (jump ? 2 : 0) + sensors / 20;
}
