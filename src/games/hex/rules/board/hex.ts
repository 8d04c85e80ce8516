import { z } from 'zod';

/** Flat-topped hexes, counted from 1. Even columns sit half a hex lower. */
export const hexSchema = z.object({ col: z.int(), row: z.int() });
export type Hex = z.infer<typeof hexSchema>;

export const boardSizeSchema = z.object({ cols: z.int(), rows: z.int() });
export type BoardSize = z.infer<typeof boardSizeSchema>;

/** Clockwise. */
export const FACINGS = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
export type Facing = (typeof FACINGS)[number];

/** Clockwise from the bow. */
export const ARCS = ['F', 'FS', 'AS', 'A', 'AP', 'FP'] as const;
export type Arc = (typeof ARCS)[number];

export const poseSchema = z.object({ at: hexSchema, facing: z.enum(FACINGS) });
export type Pose = z.infer<typeof poseSchema>;

/** A step across each hexside, in axial coordinates: columns, then slanted rows. */
const STEPS: Record<Facing, readonly [q: number, r: number]> = {
  N: [0, -1],
  NE: [1, -1],
  SE: [1, 0],
  S: [0, 1],
  SW: [-1, 1],
  NW: [-1, 0],
};

export function slantedRow({ col, row }: Hex): number {
  return row - ((col + 1) >> 1);
}

export function hexName({ col, row }: Hex): string {
  return String(col).padStart(2, '0') + String(row).padStart(2, '0');
}

export function parseHex(name: string): Hex | null {
  return /^\d{4}$/.test(name) ? { col: Number(name.slice(0, 2)), row: Number(name.slice(2)) } : null;
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.col === b.col && a.row === b.row;
}

export function isOnBoard({ col, row }: Hex, board: BoardSize): boolean {
  return col >= 1 && row >= 1 && col <= board.cols && row <= board.rows;
}

/** What to say of a hex that is not on the board, if it is not. */
export function offBoard(hex: Hex, board: BoardSize): string | null {
  if (isOnBoard(hex, board)) return null;
  return `${hexName(hex)} is off the board, which runs from 0101 to ${hexName({ col: board.cols, row: board.rows })}.`;
}

export function ahead(from: Hex, facing: Facing, hexes = 1): Hex {
  const step = STEPS[facing];
  const col = from.col + step[0] * hexes;
  return { col, row: slantedRow(from) + step[1] * hexes + ((col + 1) >> 1) };
}

/** Positive turns are clockwise. */
export function turned(facing: Facing, turns: number): Facing {
  return FACINGS[(((FACINGS.indexOf(facing) + turns) % 6) + 6) % 6] as Facing;
}

export function distance(a: Hex, b: Hex): number {
  const q = b.col - a.col;
  const r = slantedRow(b) - slantedRow(a);
  return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2;
}

/** The compass sectors that hold `to`, a bit for each facing: one, two on the line between them, or all six for the same hex. */
export function sectorsOf(from: Hex, to: Hex): number {
  const q = to.col - from.col;
  const r = slantedRow(to) - slantedRow(from);
  // The dot product with each hexside's step, in cube coordinates. The greatest is the nearest in angle.
  const ne = q - r;
  const se = 2 * q + r;
  const s = q + 2 * r;
  const best = Math.max(Math.abs(ne), Math.abs(se), Math.abs(s));
  const ahead = (-s === best ? 1 : 0) | (ne === best ? 2 : 0) | (se === best ? 4 : 0);
  return ahead | (s === best ? 8 : 0) | (-ne === best ? 16 : 0) | (-se === best ? 32 : 0);
}

/** The compass sectors that a ship's arcs cover, in the same bits. */
export function sectorsCovered(facing: Facing, arcs: readonly Arc[]): number {
  const bow = FACINGS.indexOf(facing);
  let sectors = 0;
  for (const arc of arcs) sectors |= 1 << ((bow + ARCS.indexOf(arc)) % 6);
  return sectors;
}

export function bearings(from: Hex, to: Hex): Facing[] {
  const sectors = sectorsOf(from, to);
  return FACINGS.filter((_, side) => sectors & (1 << side));
}

/** The arcs of a ship at `pose` that hold `target`. */
export function arcsOf({ at, facing }: Pose, target: Hex): Arc[] {
  const bow = FACINGS.indexOf(facing);
  return bearings(at, target).map((side) => ARCS[(FACINGS.indexOf(side) - bow + 6) % 6] as Arc);
}

/** `from`, and the hex that each of N equal paces to `to` lands in. A pace on a border counts both hexes. */
export function lineBetween(from: Hex, to: Hex): Hex[] {
  const paces = distance(from, to);
  const hexes = [from];
  for (let pace = 1; pace <= paces; pace++) {
    // Where the pace lands, in axial coordinates times `paces`, so that all is in integers.
    const q = from.col * (paces - pace) + to.col * pace;
    const r = slantedRow(from) * (paces - pace) + slantedRow(to) * pace;
    for (let col = Math.floor(q / paces); col <= Math.ceil(q / paces); col++) {
      for (let slant = Math.floor(r / paces); slant <= Math.ceil(r / paces); slant++) {
        const [dq, dr] = [q - col * paces, r - slant * paces];
        if (Math.max(Math.abs(dq - dr), Math.abs(2 * dq + dr), Math.abs(dq + 2 * dr)) <= paces)
          hexes.push({ col, row: slant + ((col + 1) >> 1) });
      }
    }
  }
  return hexes;
}

/** The hexes within `radius` of a hex, on the board or not. */
export function hexesAround(at: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let col = at.col - radius; col <= at.col + radius; col++) {
    for (let row = at.row - radius; row <= at.row + radius; row++)
      if (distance(at, { col, row }) <= radius) hexes.push({ col, row });
  }
  return hexes;
}
