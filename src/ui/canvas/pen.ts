import type { Canvas, CanvasRenderingContext2D } from 'canvas';
import { LRUCache } from 'lru-cache';
import { along, bearing, FULL_TURN, type Point } from './geometry.ts';
import { fontOf, withoutBoxes } from './typeface.ts';

export type Pen = CanvasRenderingContext2D;

export function newPen(canvas: Canvas): Pen {
  const pen = canvas.getContext('2d');
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  return pen;
}

export function trace(pen: Pen, points: readonly Point[]): void {
  for (const [index, { x, y }] of points.entries()) {
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
}

export function polygon(pen: Pen, points: readonly Point[]): void {
  pen.beginPath();
  trace(pen, points);
  pen.closePath();
}

export function circle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, FULL_TURN);
}

export function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, dashes: number[] = []): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

/** Like `stroke`, for a path of many corners, which would be slow to round. */
export function outline(pen: Pen, colour: string, width: number): void {
  pen.lineJoin = 'miter';
  stroke(pen, colour, width);
  pen.lineJoin = 'round';
}

export function line(pen: Pen, points: readonly Point[], colour: string, width: number, dashes?: number[]): void {
  pen.beginPath();
  trace(pen, points);
  stroke(pen, colour, width, dashes);
}

/** A line whose half width changes from `start` to `end`. */
export function wedge(pen: Pen, from: Point, to: Point, start: number, end: number): void {
  const across = bearing(from, to) + FULL_TURN / 4;
  polygon(pen, [
    along(from, across, start),
    along(to, across, end),
    along(to, across, -end),
    along(from, across, -start),
  ]);
}

/** An arrowhead with its point at `tip`. */
export function dart(pen: Pen, tip: Point, angle: number, length: number): void {
  const barb = (side: number): Point => along(tip, angle + side * 0.48, -length);
  polygon(pen, [tip, barb(1), along(tip, angle, -length * 0.66), barb(-1)]);
}

export function star(pen: Pen, centre: Point, radius: number, rays: number, waist = 0.42): void {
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

export function textWidth(pen: Pen, text: string, size: number): number {
  const key = `${size} ${text}`;
  const known = widths.get(key);
  if (known !== undefined) return known;
  pen.font = fontOf(size);
  const { width } = pen.measureText(withoutBoxes(text));
  widths.set(key, width);
  return width;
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
