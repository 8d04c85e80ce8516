import { apart, between, type Point } from '../geometry.ts';

/** In pixels: how far the straight pieces of a curve may stray from it. */
const TOLERANCE = 0.15;

/** The angle that each straight piece of an arc may turn through. */
export function arcStep(radius: number): number {
  return Math.sqrt((8 * TOLERANCE) / radius);
}

/** One side of a line round a loop, `reach` from its middle, with round corners. No point may equal the next. */
function flank(loop: readonly Point[], reach: number): Point[] {
  const side: Point[] = [];
  const step = arcStep(reach);
  for (let nth = 0; nth < loop.length; nth++) {
    const before = loop[(nth || loop.length) - 1] as Point;
    const at = loop[nth] as Point;
    const after = loop[(nth + 1) % loop.length] as Point;
    const from = offset(before, at, reach);
    const to = offset(at, after, reach);
    const sine = from.x * to.y - from.y * to.x;
    const cosine = from.x * to.x + from.y * to.y;
    const square = reach * reach;
    if (cosine > 0.45 * square) {
      // A gentle corner is mitred.
      const share = square / (square + cosine);
      side.push({ x: at.x + (from.x + to.x) * share, y: at.y + (from.y + to.y) * share });
      continue;
    }
    side.push({ x: at.x + from.x, y: at.y + from.y });
    if (sine < -1e-6) side.push(at);
    else {
      const turn = Math.atan2(Math.abs(sine), cosine);
      for (let angle = step; angle < turn; angle += step) {
        const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
        side.push({ x: at.x + from.x * cos - from.y * sin, y: at.y + from.x * sin + from.y * cos });
      }
    }
    side.push({ x: at.x + to.x, y: at.y + to.y });
  }
  return side;
}

/** A step of `reach` to the left of the way from one point to another. */
function offset(from: Point, to: Point, reach: number): Point {
  const scale = reach / apart(from, to);
  return { x: (to.y - from.y) * scale, y: (from.x - to.x) * scale };
}

/** The outlines of a line with round ends. It is closed if it ends where it began. */
export function outlinesOf(line: readonly Point[], width: number): Point[][] {
  const points = line.filter((point, nth) => nth === 0 || apart(point, line[nth - 1] as Point) > 1e-6);
  if (points.length < 2) return [];
  const isClosed = points.length > 2 && apart(points[0] as Point, points.at(-1) as Point) <= 1e-6;
  const loops = isClosed
    ? [points.slice(1), points.slice(1).reverse()]
    : [points.concat(points.slice(1, -1).reverse())];
  return loops.map((loop) => flank(loop, width / 2));
}

/** The pieces of a line that are inked. `dashes` are the lengths of a piece and a gap, in turn. */
export function dashed(line: readonly Point[], dashes: readonly number[]): Point[][] {
  const pieces = [line.slice(0, 1)];
  let left = dashes[0] as number;
  for (const [nth, to] of line.slice(1).entries()) {
    const from = line[nth] as Point;
    const length = apart(from, to);
    for (; left < length; left += dashes[(pieces.length - 1) % dashes.length] as number) {
      const cut = between(from, to, left / length);
      pieces.at(-1)?.push(cut);
      pieces.push([cut]);
    }
    pieces.at(-1)?.push(to);
    left -= length;
  }
  return pieces.filter((_, nth) => nth % 2 === 0);
}
