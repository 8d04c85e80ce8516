import type { Point } from '../../../../ui/canvas/geometry.ts';
import { type MapPen, trace } from '../../../../ui/canvas/pen.ts';
import { ahead, type BoardSize, FACINGS, type Hex } from '../../rules/board/hex.ts';
import { type Camera, centreOf, type Grid, inView } from './camera.ts';

/** Clockwise from the left end of the north side, in thirds of a column and halves of a row. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
] as const;

const hexKey = ({ col, row }: Hex): number => col * 128 + row;
/** How far each neighbour's key is from a hex's, in even columns and then in odd. */
const NEIGHBOURS = [2, 3].map((col) =>
  FACINGS.map((facing) => hexKey(ahead({ col, row: 2 }, facing)) - hexKey({ col, row: 2 })),
);

export function cornersOf(camera: Grid, hex: Hex): Point[] {
  const { x, y } = centreOf(camera, hex);
  return CORNERS.map(([dx, dy]) => ({ x: x + (dx * camera.colPitch) / 3, y: y + (dy * camera.rowPitch) / 2 }));
}

export function hexesInView(camera: Camera, board: BoardSize, test: (hex: Hex) => boolean): Hex[] {
  const { first, last } = inView(camera, board);
  const hexes: Hex[] = [];
  for (let col = first.col; col <= last.col; col++) {
    for (let row = first.row; row <= last.row; row++) if (test({ col, row })) hexes.push({ col, row });
  }
  return hexes;
}

/** Starts a path round the hexes in view that pass `test`. */
export function traceRegion(pen: MapPen, camera: Camera, board: BoardSize, test: (hex: Hex) => boolean): void {
  traceHexes(pen, camera, hexesInView(camera, board, test));
}

/** Starts a path round some hexes, following their sides. */
export function traceHexes(pen: MapPen, camera: Camera, inside: readonly Hex[]): void {
  const isInside = new Uint8Array(128 * 128);
  for (const hex of inside) isInside[hexKey(hex)] = 1;
  // Three hexes meet at a corner, so the border leaves each corner at most once.
  const cornerKey = ({ x, y }: Point): number => Math.round(x * 3) * 8192 + y;
  const border = new Map<number, Point>();
  for (const hex of inside) {
    const steps = NEIGHBOURS[hex.col % 2] as number[];
    for (let side = 0; side < 6; side++) {
      if (isInside[hexKey(hex) + (steps[side] as number)]) continue;
      const corners = cornersOf(camera, hex);
      border.set(cornerKey(corners[side] as Point), corners[(side + 1) % 6] as Point);
    }
  }
  pen.beginPath();
  for (const start of border.keys()) {
    const loop: Point[] = [];
    for (let key = start, next = border.get(key); next; key = cornerKey(next), next = border.get(key)) {
      border.delete(key);
      loop.push(next);
    }
    trace(pen, loop);
    pen.closePath();
  }
}
