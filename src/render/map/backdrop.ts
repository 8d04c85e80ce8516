import { type Canvas, createCanvas } from 'canvas';
import { grouped } from '../../rules/grouped.ts';
import type { Board } from '../../rules/hex/hex.ts';
import { boardBox, type Camera, centreOf, FIELD, PICTURE } from './camera.ts';
import { encloses, grown } from './geometry.ts';
import { faded, INK, mixed } from './palette.ts';
import { type Pen, stroke, trace } from './pen.ts';
import { cornersOf, traceRegion } from './region.ts';

/** From top to bottom. A sky that changes along a row would double the size of the file. */
const SKY = ['#060a17', '#0b1730', '#0e1530', '#150f2a', '#0a0818'];

const BAND_HEIGHT = 12;
const BANDS = Array.from({ length: PICTURE.height / BAND_HEIGHT }, (_, nth) => {
  const depth = (nth * BAND_HEIGHT * (SKY.length - 1)) / PICTURE.height;
  return mixed(SKY[Math.floor(depth)] as string, SKY[Math.ceil(depth)] as string, depth % 1);
});

/** The same stars every time. */
const STARS = Array.from({ length: 520 }, (_, nth) => {
  const scatter = (salt: number): number => Math.abs(Math.sin((nth + 1) * salt) * 9973) % 1;
  const brightness = scatter(5.31) ** 4;
  return {
    x: Math.floor(scatter(1.73) * PICTURE.width),
    y: Math.floor(scatter(3.19) * PICTURE.height),
    ray: brightness > 0.85 ? 4 : Number(brightness > 0.3),
    colour: faded(nth % 5 === 0 ? '#ffe2bd' : '#cfe0ff', brightness > 0.3 ? 0.7 : 0.36),
  };
});

export function paintSky(pen: Pen): void {
  for (const [nth, colour] of BANDS.entries()) {
    pen.fillStyle = colour;
    pen.fillRect(0, nth * BAND_HEIGHT, PICTURE.width, BAND_HEIGHT);
  }
}

export function paintStars(pen: Pen): void {
  for (const [colour, stars] of grouped(STARS, (star) => star.colour)) {
    pen.fillStyle = colour;
    for (const { x, y, ray } of stars) {
      pen.fillRect(x - ray, y, 2 + 2 * ray, 2);
      if (ray > 0) pen.fillRect(x, y - ray, 2, 2 + 2 * ray);
    }
  }
}

/** Two columns by one row of the grid, from the centre of a hex in an odd column. */
function gridTile({ colPitch, rowPitch }: Camera): Canvas {
  const tile = createCanvas(2 * colPitch, rowPitch);
  const pen = tile.getContext('2d');
  const camera = { colPitch, rowPitch, origin: { x: -colPitch, y: 0 } };
  for (const col of [1, 2, 3]) {
    for (const row of [-1, 0, 1]) {
      trace(pen, cornersOf(camera, { col, row }));
      pen.closePath();
    }
  }
  stroke(pen, INK.grid, Math.min(3, 0.8 + colPitch / 45));
  return tile;
}

/** A small one for each of the camera's few pitches. */
const tiles = new Map<number, Canvas>();

/** The grid, and the darkness beyond the board's edge. */
export function paintGrid(pen: Pen, camera: Camera, board: Board): void {
  const tile = tiles.get(camera.colPitch) ?? gridTile(camera);
  tiles.set(camera.colPitch, tile);
  const { x, y } = centreOf(camera, { col: 1, row: 1 });
  pen.save();
  pen.translate(x, y);
  pen.fillStyle = pen.createPattern(tile, 'repeat');
  pen.fillRect(FIELD.x - x, FIELD.y - y, FIELD.width, FIELD.height);
  pen.restore();
  if (encloses(grown(boardBox(camera, board), -camera.rowPitch), FIELD)) return;
  traceRegion(pen, camera, board, () => true);
  pen.rect(-8, -8, PICTURE.width + 16, PICTURE.height + 16);
  pen.fillStyle = INK.space;
  pen.fill('evenodd');
  stroke(pen, faded(INK.quiet, 0.45), 4);
}
