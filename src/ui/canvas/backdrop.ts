import { type Canvas, createCanvas } from 'canvas';
import { boardBox, type Camera, centreOf, FIELD, PICTURE } from '../../games/hex/pictures/layout/camera.ts';
import { cornersOf, traceRegion } from '../../games/hex/pictures/layout/region.ts';
import type { BoardSize } from '../../games/hex/rules/board/hex.ts';
import { grouped } from '../../lib/grouped.ts';
import { encloses, grown } from './geometry.ts';
import { faded, gridOn, INK, SKY } from './palette.ts';
import { type Pen, stroke, trace } from './pen.ts';
import { kept } from './stamps.ts';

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

/**
 * Two columns of the grid on bands of colour, from the centre of a hex in an odd column. It is opaque, so that copying
 * it blends nothing.
 */
function gridStrip({ colPitch, rowPitch }: Camera, rows: number, bands: readonly string[]): Canvas {
  const strip = createCanvas(2 * colPitch, rows * rowPitch);
  const pen = strip.getContext('2d', { alpha: false });
  const depth = Math.ceil(strip.height / bands.length);
  for (const [nth, colour] of bands.entries()) {
    pen.fillStyle = colour;
    pen.fillRect(0, nth * depth, strip.width, depth);
  }
  const camera = { colPitch, rowPitch, origin: { x: -colPitch, y: 0 } };
  for (const col of [1, 2, 3]) {
    // Three sides of each hex: its neighbours draw the rest.
    for (let row = -1; row <= rows + 1; row++) trace(pen, cornersOf(camera, { col, row }).slice(0, 4));
  }
  stroke(pen, gridOn(bands[bands.length >> 1] as string), Math.min(3, 0.8 + colPitch / 45));
  return strip;
}

/** The sky, the grid and the stars. */
export function paintSky(pen: Pen, camera: Camera, board: BoardSize): void {
  const { colPitch, rowPitch } = camera;
  const strip = kept(pen, `sky ${colPitch}`, () => gridStrip(camera, Math.ceil(FIELD.height / rowPitch) + 1, SKY));
  const first = centreOf(camera, { col: 1, row: 1 });
  const before = (edge: number, from: number, step: number): number => from + Math.floor((edge - from) / step) * step;
  const y = before(FIELD.y, first.y, rowPitch);
  // The void covers the rest.
  const { x: left, width } = grown(boardBox(camera, board), 2);
  const right = Math.min(PICTURE.width, left + width);
  for (let x = before(Math.max(FIELD.x, left), first.x, strip.width); x < right; x += strip.width)
    pen.drawImage(strip, x, y);
  paintStars(pen);
}

export function paintStars(pen: Pen): void {
  for (const [colour, stars] of STARS) {
    pen.fillStyle = colour;
    for (const { x, y, ray } of stars) {
      pen.fillRect(x - ray, y, 2 + 2 * ray, 2);
      if (ray > 0) pen.fillRect(x, y - ray, 2, 2 + 2 * ray);
    }
  }
}

/** Fills the path with a colour that the grid shows through. */
export function tint(pen: Pen, camera: Camera, colour: string): void {
  const tile = kept(pen, `tint ${camera.colPitch} ${colour}`, () => gridStrip(camera, 1, [colour]));
  const { x, y } = centreOf(camera, { col: 1, row: 1 });
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = pen.createPattern(tile, 'repeat');
  pen.fill();
  pen.restore();
}

/** The darkness beyond the board's edge. */
export function paintVoid(pen: Pen, camera: Camera, board: BoardSize): void {
  if (encloses(grown(boardBox(camera, board), -camera.rowPitch), FIELD)) return;
  traceRegion(pen, camera, board, () => true);
  pen.rect(FIELD.x, FIELD.y, FIELD.width, FIELD.height);
  pen.fillStyle = INK.space;
  pen.fill('evenodd');
}
