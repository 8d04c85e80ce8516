import type { Canvas, CanvasRenderingContext2D } from 'canvas';
import { LRUCache } from 'lru-cache';
import { along, bearing, FULL_TURN, type Point } from './geometry.ts';
import { fontOf, withoutBoxes } from './typeface.ts';

export type Pen = CanvasRenderingContext2D;

/** A picture that a pen has made ready to copy. */
export interface Stamp {
  width: number;
  height: number;
  /** The memory that it takes, unless it is a canvas. */
  bytes?: number;
}

type Shapes = 'beginPath' | 'moveTo' | 'lineTo' | 'closePath' | 'fillRect' | 'stroke' | 'setLineDash' | 'translate';

/** The little that a battle map asks of its pen, so that a `Raster` can paint one. All else is drawn in a stamp. */
export interface MapPen extends Pick<Pen, Shapes | 'lineWidth' | 'lineJoin' | 'font'> {
  /** The pixels of a stamp to a unit that the pen moves, if not 1. */
  grain?: number;
  fillStyle: string | object;
  strokeStyle: string | object;
  arc(x: number, y: number, radius: number, start: number, end: number): void;
  fill(): void;
  measureText(text: string): { width: number };
  /** Turns a canvas into a stamp of its own kind. A pen without this copies the canvas itself. */
  adopt?(canvas: Canvas): Stamp;
  drawImage(stamp: Stamp, x: number, y: number): void;
  createPattern(stamp: Stamp, repetition: 'repeat' | 'no-repeat'): object;
}

export function newPen(canvas: Canvas, isOpaque = false): Pen {
  const pen = canvas.getContext('2d', { alpha: !isOpaque });
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

export function trace(pen: MapPen, points: readonly Point[]): void {
  for (const [index, { x, y }] of points.entries()) {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
}

export function polygon(pen: MapPen, points: readonly Point[]): void {
  pen.beginPath();
  trace(pen, points);
  pen.closePath();
}

export function circle(pen: MapPen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
}

export function fill(pen: MapPen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: MapPen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

/** Like `stroke`, for a path of many corners, which would be slow to round. */
export function outline(pen: MapPen, colour: string, width: number): void {
  pen.lineJoin = 'miter';
  stroke(pen, colour, width);
  pen.lineJoin = 'round';
}

export function line(pen: MapPen, points: readonly Point[], colour: string, width: number, dashes?: number[]): void {
  pen.beginPath();
  trace(pen, points);
  stroke(pen, colour, width, dashes);
}

/** A line whose half width changes from `start` to `end`. */
export function wedge(pen: MapPen, from: Point, to: Point, start: number, end: number): void {
  const across = bearing(from, to) + FULL_TURN / 4;
  polygon(pen, [
    along(from, across, start),
    along(to, across, end),
    along(to, across, -end),
    along(from, across, -start),
  ]);
}

/** An arrowhead with its point at `tip`. */
export function dart(pen: MapPen, tip: Point, angle: number, length: number): void {
  const barb = (side: number): Point => along(tip, angle + side * 0.48, -length);
  polygon(pen, [tip, barb(1), along(tip, angle, -length * 0.66), barb(-1)]);
}

export function star(pen: MapPen, centre: Point, radius: number, rays: number, waist = 0.42): void {
  const corner = (_: unknown, nth: number): Point =>
    along(centre, 0.3 + (nth * Math.PI) / rays, radius * (nth % 2 ? waist : nth % 4 ? 0.75 : 1));
  polygon(pen, Array.from({ length: rays * 2 }, corner));
}

export interface Lettering {
  size: number;
  colour: string;
  align?: 'left' | 'center' | 'right';
  /** Longer text is squeezed. */
  maxWidth?: number;
}

const widths = new LRUCache<string, number>({ max: 2000 });

export function textWidth(pen: MapPen, text: string, size: number): number {
  const key = `${size} ${text}`;
  const known = widths.get(key);
  if (known !== undefined) return known;
  pen.font = fontOf(size);
  const { width } = pen.measureText(withoutBoxes(text));
  widths.set(key, width);
  return width;
}

/** The text, cut short if it is wider than `room`. A letter keeps its accents. */
export function shortened(pen: Pen, text: string, size: number, room: number): string {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  let shown = text;
  while (letters.length > 1 && textWidth(pen, shown, size) > room) {
    letters.pop();
    shown = `${letters.join('').trimEnd()}…`;
  }
  return shown;
}

/** `y` is the middle of the capitals. */
export function write(pen: Pen, text: string, { x, y }: Point, lettering: Lettering): void {
  const { size, colour, align = 'center', maxWidth = 4096 } = lettering;
  pen.font = fontOf(size);
  pen.textAlign = align;
  pen.fillStyle = colour;
  // When node-canvas squeezes text, it squeezes the text's distance from the origin too.
  pen.translate(x, 0);
  pen.fillText(withoutBoxes(text), 0, y + size * 0.365, maxWidth);
  pen.translate(-x, 0);
}
