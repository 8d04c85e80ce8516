import { grouped } from '../../lib/grouped.ts';
import type { Box } from './geometry.ts';
import { faded, INK, SKY } from './palette.ts';
import type { MapPen } from './pen.ts';

export const PICTURE: Box = { x: 0, y: 0, width: 1920, height: 1440 };
/** The window on the board. The rulers lie above it and to its left. */
export const FIELD: Box = { x: 80, y: 172, width: 1840, height: 1124 };

export interface DrawnMap {
  png: Buffer;
  alt: string;
  /** The board as lines of Markdown, for a server that takes no pictures. By default, `alt` stands in. */
  words?(): string[];
}

export function paintBands(pen: MapPen, { x, y, width, height }: Box): void {
  const depth = Math.ceil(height / SKY.length);
  for (const [nth, colour] of SKY.entries()) {
    pen.fillStyle = colour;
    pen.fillRect(x, y + nth * depth, width, depth);
  }
}

/** The same stars every time, by colour. */
const STARS = grouped(
  Array.from({ length: 200 }, (_, nth) => {
    const scatter = (salt: number): number => Math.abs(Math.sin((nth + 1) * salt) * 9973) % 1;
    const brightness = scatter(5.31) ** 3;
    return {
      x: FIELD.x + Math.floor(scatter(1.73) * FIELD.width),
      y: FIELD.y + Math.floor(scatter(3.19) * FIELD.height),
      ray: brightness > 0.85 ? 4 : 0,
      colour: faded(INK.text, brightness > 0.3 ? 0.7 : 0.4),
    };
  }),
  (star) => star.colour,
);

export function paintStars(pen: MapPen): void {
  for (const [colour, stars] of STARS) {
    pen.fillStyle = colour;
    for (const { x, y, ray } of stars) {
      pen.fillRect(x - ray, y, 2 + 2 * ray, 2);
      if (ray > 0) pen.fillRect(x, y - ray, 2, 2 + 2 * ray);
    }
  }
}
