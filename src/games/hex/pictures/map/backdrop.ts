import { type Canvas, createCanvas } from 'canvas';
import { encloses, grown } from '../../../../ui/canvas/geometry.ts';
import { gridOn, INK, SKY } from '../../../../ui/canvas/palette.ts';
import { type Pen, stroke, trace } from '../../../../ui/canvas/pen.ts';
import { FIELD, paintStars } from '../../../../ui/canvas/picture.ts';
import { kept } from '../../../../ui/canvas/stamps.ts';
import type { BoardSize } from '../../rules/board/hex.ts';
import { boardBox, type Camera, centreOf } from '../layout/camera.ts';
import { cornersOf, traceRegion } from '../layout/region.ts';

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
  const { colPitch, rowPitch, field } = camera;
  const rows = Math.ceil(field.height / rowPitch) + 1;
  const strip = kept(pen, `sky ${colPitch} ${rows}`, () => gridStrip(camera, rows, SKY));
  const first = centreOf(camera, { col: 1, row: 1 });
  const before = (edge: number, from: number, step: number): number => from + Math.floor((edge - from) / step) * step;
  const y = before(field.y, first.y, rowPitch);
  // The void covers the rest.
  const { x: left, width } = grown(boardBox(camera, board), 2);
  const right = Math.min(field.x + field.width, left + width);
  for (let x = before(Math.max(field.x, left), first.x, strip.width); x < right; x += strip.width)
    pen.drawImage(strip, x, y);
  // The stars of a posted map, repeated to fill a field that lies elsewhere.
  for (let x = before(field.x, FIELD.x, FIELD.width); x < field.x + field.width; x += FIELD.width) {
    for (let y = before(field.y, FIELD.y, FIELD.height); y < field.y + field.height; y += FIELD.height) {
      pen.translate(x - FIELD.x, y - FIELD.y);
      paintStars(pen);
      pen.translate(FIELD.x - x, FIELD.y - y);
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

/** Rules the path with slanting lines, which leave what is under them showing. */
export function hatch(pen: Pen, colour: string): void {
  const tile = kept(pen, `hatch ${colour}`, () => {
    const made = createCanvas(24, 24);
    const own = made.getContext('2d');
    own.fillStyle = colour;
    for (let y = 0; y < 24; y++) for (const x of [-y, 24 - y]) own.fillRect(x, y, 7, 1);
    return made;
  });
  pen.fillStyle = pen.createPattern(tile, 'repeat');
  pen.fill();
}

/** The darkness beyond the board's edge. */
export function paintVoid(pen: Pen, camera: Camera, board: BoardSize): void {
  const { field } = camera;
  if (encloses(grown(boardBox(camera, board), -camera.rowPitch), field)) return;
  traceRegion(pen, camera, board, () => true);
  pen.rect(field.x, field.y, field.width, field.height);
  pen.fillStyle = INK.space;
  pen.fill('evenodd');
}
