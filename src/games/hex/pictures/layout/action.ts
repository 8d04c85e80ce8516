import { distance, type Hex } from '../../rules/board/hex.ts';
import type { Sighting } from '../../rules/state.ts';
import { pitchFor } from './camera.ts';

/** Below this pitch, ships in neighbouring hexes crowd each other out. */
const ROOMY_PITCH = 111;
/** This many ships within two hexes of one make a melee. */
const MELEE = 6;
/** Columns on each side of a melee, for its labels. */
const ELBOW_ROOM = 4;
/** The share of the ships that may be left at the edge. */
const MOST_STRAGGLERS = 0.25;
/** How much closer each straggler must bring the camera. */
const WORTH = 1.1;

/** The hex of the ship with the most others near it, and how many they are. */
export function heartOf(ships: readonly Sighting[]): { heart: Hex | undefined; company: number } {
  const near = ships.map(({ at }) => ships.filter((other) => distance(at, other.at) <= 2).length);
  const company = Math.max(...near);
  return { heart: ships[near.indexOf(company)]?.at, company };
}

/** The hexes to crop to: every ship's, unless a few stragglers would shrink a melee past reading. */
export function theAction(ships: readonly Sighting[]): Hex[] {
  const { heart, company } = heartOf(ships);
  if (!heart || company < MELEE) return ships.map(({ at }) => at);
  const elbowRoom = [-ELBOW_ROOM, ELBOW_ROOM].map((cols) => ({ col: heart.col + cols, row: heart.row }));
  // The picture has room for half as many rows as columns.
  const out = ({ at }: Sighting): number => Math.max(Math.abs(at.col - heart.col), 2 * Math.abs(at.row - heart.row));
  const outwards = ships.toSorted((a, b) => out(a) - out(b));
  const hexes = outwards.map(({ at }) => at);
  const counts = Array.from(
    { length: 1 + Math.floor(ships.length * MOST_STRAGGLERS) },
    (_, left) => ships.length - left,
  );
  // A ship that keeps company with the rest is no straggler.
  const isCleanCut = (count: number): boolean =>
    hexes.slice(count).every((left) => hexes.slice(0, count).every((kept) => distance(left, kept) > 2));
  const groups = counts.filter(isCleanCut).map((count) => [...elbowRoom, ...hexes.slice(0, count)]);
  const merits = groups.map((group) => Math.min(ROOMY_PITCH, pitchFor(group)) * WORTH ** group.length);
  return groups[merits.indexOf(Math.max(...merits))] as Hex[];
}
