import { type Area, objectivesOf, playersOf, type Scenario } from '../scenario.ts';
import { type Hex, sameHex, slantedRow } from './hex.ts';

/** Carries each hex to its counterpart. */
export type Symmetry = (hex: Hex) => Hex;

type Axial = readonly [q: number, r: number];

function oriented([q, r]: Axial, turns: number, mirrored: boolean): Axial {
  if (mirrored) return oriented([r, q], turns, false);
  return turns === 0 ? [q, r] : oriented([-r, q + r], turns - 1, false);
}

function hexAt([q, r]: Axial): Hex {
  return { col: q, row: r + ((q + 1) >> 1) };
}

/** The hex nearest to the middle of these. */
export function middleOf(hexes: Hex[]): Hex {
  const mean = (of: (hex: Hex) => number): number =>
    Math.round(hexes.reduce((sum, hex) => sum + of(hex), 0) / hexes.length);
  return hexAt([mean(({ col }) => col), mean(slantedRow)]);
}

/** Turns the grid clockwise by sixths about one hex, and carries that hex to another. */
export function turning(from: Hex, turns: number, to: Hex): Symmetry {
  return (hex) => {
    const [q, r] = oriented([hex.col - from.col, slantedRow(hex) - slantedRow(from)], turns, false);
    return hexAt([q + to.col, r + slantedRow(to)]);
  };
}

/** The turns of the grid about the middle of these hexes, with or without a mirror. */
function about(hexes: Hex[], mirrored: boolean): Symmetry[] {
  const sum = hexes.reduce<Axial>(([q, r], hex) => [q + hex.col, r + slantedRow(hex)], [0, 0]);
  return [0, 1, 2, 3, 4, 5].flatMap((turns) => {
    const moved = oriented(sum, turns, mirrored);
    const [right, down] = [(sum[0] - moved[0]) / hexes.length, (sum[1] - moved[1]) / hexes.length];
    if (!Number.isInteger(right) || !Number.isInteger(down)) return [];
    return (hex: Hex): Hex => {
      const [q, r] = oriented([hex.col, slantedRow(hex)], turns, mirrored);
      return hexAt([q + right, r + down]);
    };
  });
}

function keeps(symmetry: Symmetry, areas: (Area & { points?: number })[]): boolean {
  return areas.every(({ at, radius, points }) =>
    areas.some((other) => sameHex(other.at, symmetry(at)) && other.radius === radius && other.points === points),
  );
}

/** The players' zones. */
export function zonesOf(scenario: Pick<Scenario, 'seats'>): Area[] {
  return playersOf(scenario).map(({ zone }) => zone);
}

/**
 * The ways of turning the map that put each seat in every other's place, and objectives on their like. Hexes have no
 * quarter turn, so four seats need mirrors too. Null if the seats are not alike.
 */
export function symmetriesOf(scenario: Pick<Scenario, 'seats' | 'objective' | 'objectives'>): Symmetry[] | null {
  const zones = zonesOf(scenario);
  const centres = zones.map(({ at }) => at);
  const fitting = (mirrored: boolean): Symmetry[] =>
    about(centres, mirrored).filter((symmetry) => keeps(symmetry, zones) && keeps(symmetry, objectivesOf(scenario)));
  const isFair = (symmetries: Symmetry[]): boolean =>
    centres.every((at) => symmetries.some((symmetry) => sameHex(symmetry(centres[0] as Hex), at)));
  const turns = fitting(false);
  return [turns, [...turns, ...fitting(true)]].find(isFair) ?? null;
}
