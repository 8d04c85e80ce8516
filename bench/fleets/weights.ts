import type { Aim, Design, Weapon } from '../../src/games/hex/rules/ships/design.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { WEIGHTS } from '../../src/games/hex/rules/ships/worth.ts';
import type { Roll } from '../../src/lib/dice/dice.ts';
import { seededRoll } from '../../src/lib/dice/seeded.ts';
import type { Benchmark } from '../benchmark.ts';
import { arenaOf } from './arena.ts';
import type { Outcome } from './bout.ts';
import { errorsOf, fit, type Sample } from './fit.ts';
import { homeMade } from './home-made.ts';
import {
  asFitted,
  content,
  DOCTRINES,
  type Doctrine,
  fleetOf,
  legalChoices,
  pick,
  standard,
  withHullFor,
} from './shipyard.ts';

type Change = (design: Design) => Partial<Design>;

const guns =
  (change: (weapon: Weapon) => Partial<Weapon>): Change =>
  ({ weapons }) => ({ weapons: weapons.map((each) => (each.defensive ? each : { ...each, ...change(each) })) });
const aims =
  (change: (aim: Aim) => Partial<Aim>): Change =>
  (design) => ({ ...guns(change)(design), wings: design.wings.map((each) => ({ ...each, ...change(each) })) });
const ranges = (factor: number): Change =>
  aims(({ range }) => ({ range: range.map((band) => Math.round(band * factor)) as Aim['range'] }));
const moves =
  (factor: number): Change =>
  ({ engines }) => ({ engines: { ...engines, move: Math.round(engines.move * factor) } });

/** Stock designs are too alike to tell the weights apart, so some fleets have one thing changed throughout. */
const CHANGES: Change[] = [
  ranges(0.6),
  ranges(1.7),
  moves(0.5),
  moves(1.6),
  aims(({ computers }) => ({ computers: computers + 2 })),
  guns(({ shots, ammo }) => ({ shots: shots * 2, ammo: ammo && ammo * 2 })),
  guns(({ shots }) => ({ shots: Math.ceil(shots / 2) })),
  guns(({ damage }) => ({ damage: { ...damage, hull: damage.hull * 2 } })),
  guns(({ charge }) => ({ charge: charge * 2 + 1 })),
  guns(() => ({ charge: 0 })),
  guns(() => ({ arc: ['F', 'FS', 'AS', 'A', 'AP', 'FP'] })),
  guns(() => ({ arc: ['F'] })),
  ({ engines }) => ({ engines: { ...engines, turn: 1 } }),
  ({ armor }) => ({ armor: { ...armor, value: armor.value + 2 } }),
  () => ({ crew: null, boarding: null }),
];

/** Draws fleets: of ten, six are stock, three are changed at the same cost, and one is home-made. */
export function randomFleets(roll: Roll, points: number): () => Design[] {
  const stock = content.navies.map(({ designs }) =>
    [0.9, 1, 1, 1].map((share) => legalChoices(designs, points * share)),
  );
  const extremes = homeMade(points);
  const changed = new Map<Change, Map<Design, Design>>();
  for (const change of CHANGES) {
    const designs = content.navies.flatMap(({ designs }) => designs);
    changed.set(change, new Map(designs.map((each) => [each, withHullFor({ ...each, ...change(each) }, each.cost)])));
  }
  return () => {
    const kind = roll(10);
    if (kind === 10) return pick(roll, extremes);
    const choices = pick(roll, pick(roll, stock));
    // Most choices are of many small ships, so the shortest of a few draws is taken.
    const draws = Array.from({ length: roll(6) }, () => pick(roll, choices));
    const choice = draws.reduce((a, b) => (b.length < a.length ? b : a));
    const variants = kind > 6 ? changed.get(pick(roll, CHANGES)) : undefined;
    return choice.map((design) => variants?.get(design) ?? design);
  };
}

/** Fits the second edition's cost weights to battles between random fleets. */
export const run: Benchmark = async (options) => {
  const roll = seededRoll(options.seed);
  const designsOf = randomFleets(roll, standard.points);
  const draw = (): Fleet => fleetOf(designsOf(), pick(roll, Object.keys(DOCTRINES) as Doctrine[]));
  const pairs = Array.from({ length: options.short ? 200 : 6000 }, () => ({ ours: draw(), theirs: draw() }));
  const matches = pairs.map((pair, number) => ({ ...pair, scenario: standard, seat: number % 2 }));
  const [outcomes = []] = await arenaOf(options)('weights', [matches]);
  const samples = pairs.map(
    ({ ours, theirs }, at): Sample => ({
      ...(outcomes[at] as Outcome),
      ours: ours.ships.map(asFitted),
      theirs: theirs.ships.map(asFitted),
    }),
  );
  const designs = content.navies.flatMap(({ designs }) => designs);
  const { weights, slope } = fit(samples, WEIGHTS, designs);
  const meanSquare = (errors: number[]): number => errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length;
  return {
    battles: samples.length,
    slope,
    meanSquareError: {
      charged: meanSquare(errorsOf(samples, WEIGHTS, slope)),
      fitted: meanSquare(errorsOf(samples, weights, slope)),
    },
    weights: Object.fromEntries(Object.entries(weights).map(([name, value]) => [name, Number(value.toPrecision(3))])),
  };
};
