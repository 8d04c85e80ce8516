import { type Canvas, createCanvas } from 'canvas';
import type { Board } from '../../rules/hex/hex.ts';
import { boardBox, type Camera, centreOf, FIELD, PICTURE } from './camera.ts';
import { encloses, grown } from './geometry.ts';
import { faded, INK } from './palette.ts';
import { circle, fill, type Pen, stroke, trace } from './pen.ts';
import { cornersOf, traceRegion } from './region.ts';

/** From top to bottom. A sky that changes along a row would double the size of the file. */
const SKY = ['#060a17', '#0b1730', '#0e1530', '#150f2a', '#0a0818'];

function starfield(): Canvas {
  const canvas = createCanvas(PICTURE.width, PICTURE.height);
  const pen = canvas.getContext('2d', { alpha: false });
  const glow = pen.createLinearGradient(0, 0, 0, PICTURE.height);
  for (const [nth, colour] of SKY.entries()) glow.addColorStop(nth / (SKY.length - 1), colour);
  pen.fillStyle = glow;
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
  // The same sky every time.
  const scatter = (nth: number, salt: number): number => Math.abs(Math.sin(nth * salt) * 9973) % 1;
  for (let nth = 1; nth <= 620; nth++) {
    const brightness = scatter(nth, 5.31) ** 4;
    circle(
      pen,
      { x: scatter(nth, 1.73) * PICTURE.width, y: scatter(nth, 3.19) * PICTURE.height },
      1 + 1.7 * brightness,
    );
    fill(pen, faded(nth % 5 === 0 ? '#ffe2bd' : '#cfe0ff', 0.22 + 0.55 * brightness));
  }
  return canvas;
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

/** Space and its grid. It keeps the sky, and a tile for each of the camera's few pitches. */
export class Backdrop {
  readonly #sky = starfield();
  readonly #tiles = new Map<number, Canvas>();

  paintSky(pen: Pen): void {
    pen.drawImage(this.#sky, 0, 0);
  }

  paintGrid(pen: Pen, camera: Camera, board: Board): void {
    const tile = this.#tiles.get(camera.colPitch) ?? gridTile(camera);
    this.#tiles.set(camera.colPitch, tile);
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
}
