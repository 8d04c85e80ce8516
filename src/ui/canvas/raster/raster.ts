import { type Canvas, createCanvas } from 'canvas';
import { clamp, type Point } from '../geometry.ts';
import type { MapPen } from '../pen.ts';
import { Coverage } from './coverage.ts';
import { entryOf, PIXELS, pixelOf, SOLID, washed, washOf } from './entries.ts';
import { type Sheet, Sprite, sheetOf } from './sprite.ts';
import { arcStep, dashed, outlinesOf } from './strokes.ts';

/** A sprite that is laid from the origin. */
interface Tiling {
  tile: Sprite;
  repeats: boolean;
}

type PaintSpan = (row: number, from: number, to: number) => void;

const ruler = createCanvas(1, 1).getContext('2d');

/**
 * A picture of palette entries, and the pen that paints it. node-canvas draws the stamps and all text; this lays them
 * out, with lines and areas, in the bytes that a PNG compresses. Colours have six hex digits, and lines have round ends.
 */
export class Raster implements MapPen {
  fillStyle: string | Tiling = '#000000';
  strokeStyle = '#000000';
  lineWidth = 1;
  lineJoin: MapPen['lineJoin'] = 'round';
  font = '';
  /** Rows of entries, each after a zero, which tells a PNG's reader that the row is not filtered. */
  readonly scanlines: Uint8Array;
  private readonly sheet: Sheet;
  private readonly coverage: Coverage;
  private origin: Point = { x: 0, y: 0 };
  private path: Point[][] = [];
  private dashes: number[] = [];

  /** `grain` is how many of its pixels there are to a unit that the pen moves. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly grain = 1,
  ) {
    this.scanlines = new Uint8Array((width + 1) * height);
    this.sheet = sheetOf(this.scanlines);
    this.coverage = new Coverage(width, height);
  }

  private placed(x: number, y: number): Point {
    return { x: this.origin.x + x * this.grain, y: this.origin.y + y * this.grain };
  }

  private snapped(x: number, y: number): Point {
    const at = this.placed(x, y);
    return { x: Math.round(at.x), y: Math.round(at.y) };
  }

  translate(x: number, y: number): void {
    this.origin = this.placed(x, y);
  }

  beginPath(): void {
    this.path = [];
  }

  moveTo(x: number, y: number): void {
    this.path.push([]);
    this.lineTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.path.at(-1)?.push(this.placed(x, y));
  }

  closePath(): void {
    const line = this.path.at(-1);
    line?.push(line[0] as Point);
  }

  /** Starts a line of its own. */
  arc(x: number, y: number, radius: number, start: number, end: number): void {
    const pieces = Math.ceil((end - start) / Math.min(0.7, arcStep(radius * this.grain)));
    this.path.push([]);
    for (let nth = 0; nth <= pieces; nth++) {
      const angle = start + ((end - start) * nth) / pieces;
      this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }

  setLineDash(dashes: number[]): void {
    this.dashes = dashes.map((length) => length * this.grain);
  }

  fill(): void {
    this.paint(this.path, this.fillStyle);
  }

  stroke(): void {
    const lines = this.dashes.length > 0 ? this.path.flatMap((line) => dashed(line, this.dashes)) : this.path;
    this.paint(
      lines.flatMap((line) => outlinesOf(line, this.lineWidth * this.grain)),
      this.strokeStyle,
    );
  }

  /** To the nearest whole pixels. */
  fillRect(x: number, y: number, width: number, height: number): void {
    const [from, to] = [this.snapped(x, y), this.snapped(x + width, y + height)];
    const [left, right] = [clamp(from.x, 0, this.width) | 0, clamp(to.x, 0, this.width) | 0];
    const paint = this.solid(this.fillStyle);
    for (let row = Math.max(0, from.y) | 0; row < Math.min(to.y, this.height); row++) paint(row, left, right);
  }

  adopt(canvas: Canvas): Sprite {
    const sprite = new Sprite(canvas);
    canvas.width = 0;
    return sprite;
  }

  /** At the nearest whole pixel. */
  drawImage(sprite: Sprite, x: number, y: number): void {
    const at = this.snapped(x, y);
    const [left, top] = [at.x | 0, at.y | 0];
    if (left >= this.width || left + sprite.width <= 0) return;
    const bottom = Math.min(this.height, top + sprite.height);
    for (let row = Math.max(0, top); row < bottom; row++) {
      const start = this.startOf(row);
      sprite.copyRow(row - top, this.sheet, start + left, start, start + this.width);
    }
  }

  createPattern(tile: Sprite, repetition: string): Tiling {
    return { tile, repeats: repetition === 'repeat' };
  }

  measureText(text: string): { width: number } {
    ruler.font = this.font;
    return ruler.measureText(text);
  }

  /** Its pixels, as a canvas gives them. */
  toBuffer(_: 'raw'): Buffer {
    const { width, height, scanlines } = this;
    const pixels = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      const start = this.startOf(y);
      for (let x = 0; x < width; x++) pixels[y * width + x] = PIXELS[scanlines[start + x] as number] as number;
    }
    return Buffer.from(pixels.buffer);
  }

  private startOf(row: number): number {
    return row * (this.width + 1) + 1;
  }

  private solid(style: string | Tiling): PaintSpan {
    if (typeof style !== 'string') return this.tiled(style);
    const entry = entryOf(pixelOf(style));
    return (row, from, to) => this.scanlines.fill(entry, this.startOf(row) + from, this.startOf(row) + to);
  }

  private tiled({ tile, repeats }: Tiling): PaintSpan {
    const origin = this.snapped(0, 0);
    const [across, down] = [origin.x | 0, origin.y | 0];
    const sheet = this.sheet;
    return (row, from, to) => {
      const start = this.startOf(row);
      if (!repeats) {
        if (row >= down && row < down + tile.height)
          tile.copyRow(row - down, sheet, start + across, start + from, start + to);
        return;
      }
      // An opaque tile is laid once, and then what has been laid is doubled.
      const laid = tile.isOpaque ? Math.min(to, from + tile.width) : to;
      for (let left = from - past(from - across, tile.width); left < laid; left += tile.width)
        tile.copyRow(past(row - down, tile.height), sheet, start + left, start + from, start + laid);
      for (let done = laid; done < to; done += done - from)
        sheet.bytes.copyWithin(start + done, start + from, start + from + Math.min(done - from, to - done));
    };
  }

  /** A colour has soft edges, and a tiling has hard ones. */
  private paint(loops: readonly Point[][], style: string | Tiling): void {
    for (const loop of loops) this.coverage.add(loop);
    if (typeof style === 'string') {
      const entry = entryOf(pixelOf(style));
      this.coverage.sweep(SOLID, (row, steps, count) => inkRow(this.scanlines, this.startOf(row), steps, count, entry));
      return;
    }
    const paint = this.tiled(style);
    this.coverage.sweep(1, (row, steps, count) => {
      for (let nth = 0; nth < count; nth += 4) paint(row, steps[nth] as number, steps[nth + 2] as number);
    });
  }
}

function inkRow(bytes: Uint8Array, start: number, steps: Int32Array, count: number, entry: number): void {
  for (let nth = 2; nth < count; nth += 2) {
    const strength = steps[nth - 1] as number;
    if (strength === 0) continue;
    const end = start + (steps[nth] as number);
    let at = start + (steps[nth - 2] as number);
    if (strength < SOLID) for (; at < end; at++) bytes[at] = washed(washOf(entry, strength), bytes[at] as number);
    else if (end - at > 32) bytes.fill(entry, at, end);
    else for (; at < end; at++) bytes[at] = entry;
  }
}

/** How far a number is past a multiple of `step`. */
function past(value: number, step: number): number {
  const rest = value % step;
  return rest < 0 ? rest + step : rest;
}
