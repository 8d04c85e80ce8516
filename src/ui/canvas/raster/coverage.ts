import { clamp, type Point } from '../geometry.ts';

/** A row of a shape: in turn, a column and the strength from there on. The last strength is 0, and ends at `count`. */
export type PaintRow = (row: number, steps: Int32Array, count: number) => void;

/** A crossing is four numbers: its column, the cover that it adds there, what it adds beyond, and the row's previous crossing. */
const CROSSING = 4;
/** Cover is summed this finely, so that rounding leaves no trace across a row. */
const FINE = 1 << 16;

/**
 * Finds how much of each pixel a shape covers, by the nonzero rule. An edge adds to the cover of all that lies to its
 * right, or takes from it, so the work is in proportion to a shape's outline and not to its area.
 */
export class Coverage {
  private crossings = new Int32Array(1 << 16);
  private end = CROSSING;
  private top: number;
  private bottom = 0;
  /** Each row's latest crossing. */
  private readonly latest: Int32Array;
  /** For one row: the change of cover at each column, and a bit for each column that has one. */
  private readonly changes: Int32Array;
  private readonly changed: Int32Array;
  private readonly steps: Int32Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.top = height;
    this.latest = new Int32Array(height);
    this.changes = new Int32Array(width + 2);
    this.changed = new Int32Array((width + 33) >> 5);
    this.steps = new Int32Array(2 * (width + 2));
  }

  /** Adds a closed outline to the shape. */
  add(loop: readonly Point[]): void {
    let from = loop[loop.length - 1] as Point;
    for (const to of loop) {
      if (from.y < to.y) this.edge(from, to, FINE);
      else if (from.y > to.y) this.edge(to, from, -FINE);
      from = to;
    }
  }

  private edge(upper: Point, lower: Point, sign: number): void {
    const { width } = this;
    const slope = (lower.x - upper.x) / (lower.y - upper.y);
    const end = Math.min(lower.y, this.height);
    let y = Math.max(upper.y, 0);
    if (y >= end) return;
    let x = upper.x + (y - upper.y) * slope;
    let row = y | 0;
    if (row < this.top) this.top = row;
    for (; y < end; row++) {
      const next = Math.min(row + 1, end);
      const onward = x + (next - y) * slope;
      let left = slope < 0 ? onward : x;
      let right = slope < 0 ? x : onward;
      let rest = (sign * (next - y)) | 0;
      if (left < 0 || right > width) {
        // What lies outside the picture counts at its side.
        const before = left < 0 ? (rest * Math.min(1, -left / (right - left))) | 0 : 0;
        const after = right > width ? (rest * Math.min(1, (right - width) / (right - left))) | 0 : 0;
        if (before !== 0) this.cross(row, 0, before, 0);
        if (after !== 0) this.cross(row, width, after, 0);
        rest -= before + after;
        left = clamp(left, 0, width);
        right = clamp(right, 0, width);
      }
      let column = left | 0;
      for (; right > column + 1; left = ++column) {
        const cover = (rest * ((column + 1 - left) / (right - left))) | 0;
        this.cross(row, column, cover, (cover * (left + 1 - column) * 0.5) | 0);
        rest -= cover;
      }
      this.cross(row, column, rest, (rest * ((left + right) * 0.5 - column)) | 0);
      x = onward;
      y = next;
    }
    if (row > this.bottom) this.bottom = row;
  }

  private cross(row: number, column: number, cover: number, beyond: number): void {
    const at = this.end;
    if (at === this.crossings.length) {
      const full = this.crossings;
      this.crossings = new Int32Array(2 * at);
      this.crossings.set(full);
    }
    const crossings = this.crossings;
    crossings[at] = column;
    crossings[at + 1] = cover - beyond;
    crossings[at + 2] = beyond;
    crossings[at + 3] = this.latest[row] as number;
    this.latest[row] = at;
    this.end = at + CROSSING;
  }

  /** Hands over the shape, and forgets it. A pixel's strength is from 0 to `most`. */
  sweep(most: number, paint: PaintRow): void {
    for (let row = this.top; row < this.bottom; row++)
      if (this.latest[row]) paint(row, this.steps, this.sweepRow(row, most));
    this.end = CROSSING;
    this.top = this.height;
    this.bottom = 0;
  }

  private sweepRow(row: number, most: number): number {
    const steps = this.steps;
    const crossings = this.crossings;
    const changes = this.changes;
    const changed = this.changed;
    let left = this.width;
    let right = 0;
    for (let at = this.latest[row] as number; at > 0; at = crossings[at + 3] as number) {
      const column = crossings[at] as number;
      (changes[column] as number) += crossings[at + 1] as number;
      (changes[column + 1] as number) += crossings[at + 2] as number;
      (changed[column >> 5] as number) |= 1 << column;
      (changed[(column + 1) >> 5] as number) |= 1 << (column + 1);
      left = Math.min(left, column);
      right = Math.max(right, column + 1);
    }
    this.latest[row] = 0;
    let count = 0;
    let sum = 0;
    let last = 0;
    for (let word = left >> 5; word <= right >> 5; word++) {
      for (let bits = changed[word] as number; bits !== 0; bits &= bits - 1) {
        const column = (word << 5) + 31 - Math.clz32(bits & -bits);
        sum += changes[column] as number;
        changes[column] = 0;
        const strength = Math.min(most, (Math.imul(Math.abs(sum), most) + FINE / 2) >> 16);
        if (strength === last) continue;
        steps[count++] = column;
        steps[count++] = strength;
        last = strength;
      }
      changed[word] = 0;
    }
    return count;
  }
}
