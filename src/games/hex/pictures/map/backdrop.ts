import { cornersOfBox, encloses, grown } from '../../../../ui/canvas/geometry.ts';
import { gridOn, INK, SKY } from '../../../../ui/canvas/palette.ts';
import { fill, type MapPen, outline, polygon, type Stamp, trace } from '../../../../ui/canvas/pen.ts';
import { FIELD, paintStars } from '../../../../ui/canvas/picture.ts';
import { fillWith, kept } from '../../../../ui/canvas/stamps.ts';
import type { BoardSize } from '../../rules/board/hex.ts';
import { boardBox, type Camera, centreOf } from '../layout/camera.ts';
import { cornersOf, traceRegion } from '../layout/region.ts';

/** Two columns of the grid on bands of colour, from the centre of a hex in an odd column. */
function gridStrip(pen: MapPen, { colPitch, rowPitch }: Camera, rows: number, bands: readonly string[]): Stamp {
  const [width, height] = [2 * colPitch, rows * rowPitch];
  return kept(pen, `grid ${bands}`, { width, height, isOpaque: true }, (own) => {
    // Even, so that bands meet on whole pixels at half size.
    const depth = 2 * Math.ceil(height / bands.length / 2);
    for (const [nth, colour] of bands.entries()) {
      own.fillStyle = colour;
      own.fillRect(0, nth * depth, width, depth);
    }
    const camera = { colPitch, rowPitch, origin: { x: -colPitch, y: 0 } };
    for (const col of [1, 2, 3]) {
      // Three sides of each hex: its neighbours draw the rest.
      for (let row = -1; row <= rows + 1; row++) trace(own, cornersOf(camera, { col, row }).slice(0, 4));
    }
    outline(own, gridOn(bands[bands.length >> 1] as string), Math.min(3, 0.8 + colPitch / 45));
  });
}

/** The sky, the grid and the stars. */
export function paintSky(pen: MapPen, camera: Camera): void {
  const { rowPitch, field } = camera;
  const first = centreOf(camera, { col: 1, row: 1 });
  const before = (edge: number, from: number, step: number): number => from + Math.floor((edge - from) / step) * step;
  const strip = gridStrip(pen, camera, Math.ceil(field.height / rowPitch) + 1, SKY);
  polygon(pen, cornersOfBox(field));
  fillWith(pen, strip, { x: first.x, y: before(field.y, first.y, rowPitch) }, 'repeat');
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
export function tint(pen: MapPen, camera: Camera, colour: string): void {
  fillWith(pen, gridStrip(pen, camera, 1, [colour]), centreOf(camera, { col: 1, row: 1 }), 'repeat');
}

/** Rules the path with slanting lines, which leave what is under them showing. */
export function hatch(pen: MapPen, colour: string): void {
  const tile = kept(pen, `hatch ${colour}`, { width: 24, height: 24 }, (own) => {
    own.fillStyle = colour;
    for (let y = 0; y < 24; y++) for (const x of [-y, 24 - y]) own.fillRect(x, y, 7, 1);
  });
  fillWith(pen, tile, { x: 0, y: 0 }, 'repeat');
}

/** The darkness beyond the board's edge. */
export function paintVoid(pen: MapPen, camera: Camera, board: BoardSize): void {
  const { field } = camera;
  if (encloses(grown(boardBox(camera, board), -camera.rowPitch), field)) return;
  traceRegion(pen, camera, board, () => true);
  // Against the way round of the board's edge, which makes the board a hole.
  trace(pen, cornersOfBox(field).reverse());
  fill(pen, INK.space);
}
