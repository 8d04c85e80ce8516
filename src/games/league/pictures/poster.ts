import { type Canvas, createCanvas } from 'canvas';
import type { Box, Point } from '../../../ui/canvas/geometry.ts';
import { paintHull } from '../../../ui/canvas/hulls.ts';
import { DERELICT, INK, liveryOf } from '../../../ui/canvas/palette.ts';
import { fill, newPen, type Pen, shortened, textWidth, write } from '../../../ui/canvas/pen.ts';
import { paintBands, paintStars } from '../../../ui/canvas/picture.ts';
import { nameOr } from '../../../ui/canvas/typeface.ts';
import type { League, Player } from '../rules/state.ts';

/** Three times the size at which a phone shows it. */
export const POSTER = { width: 1400, height: 1050, head: 120, margin: 24 };

/** A league, and what the rules do not know of it. No text is escaped. */
export interface Billing {
  league: League;
  title: string;
  nameOf(seat: number): string;
}

const SQUEEZE = 1.2;

/** Long text is squeezed a little, and then cut. */
export function label(pen: Pen, text: string, at: Point, size: number, colour: string, maxWidth: number): void {
  write(pen, shortened(pen, text, size, maxWidth * SQUEEZE), at, { size, colour, maxWidth, align: 'left' });
}

export function nameIn({ nameOf }: Billing, seat: number): string {
  return nameOr(nameOf(seat), `Player ${seat + 1}`);
}

export function plate(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, 10);
  fill(pen, colour);
}

/** A player's mark is a ship of their navy, and a hulk once they are out. */
export function paintEmblem(pen: Pen, { hull, seed }: Player, at: Point, radius: number, isOut: boolean): void {
  const { light, dark } = isOut ? DERELICT : liveryOf(seed % 4);
  paintHull(pen, { ...at, radius }, { style: hull, size: 'cruiser', angle: 0, light, dark, underWay: false });
}

export function newPoster(title: string, note: string, height = POSTER.height): { canvas: Canvas; pen: Pen } {
  const { width, head, margin } = POSTER;
  const canvas = createCanvas(width, height);
  const pen = newPen(canvas);
  paintBands(pen, { x: 0, y: 0, width, height });
  paintStars(pen);
  pen.fillStyle = INK.space;
  pen.fillRect(0, 0, width, head);
  pen.fillStyle = INK.aim;
  pen.fillRect(0, head - 4, width, 4);
  const room = width - 4 * margin - textWidth(pen, note, 40);
  label(pen, nameOr(title, 'League'), { x: margin + 8, y: head / 2 }, 60, INK.text, room);
  write(pen, note, { x: width - margin - 8, y: head / 2 }, { size: 40, colour: INK.aim, align: 'right' });
  return { canvas, pen };
}
