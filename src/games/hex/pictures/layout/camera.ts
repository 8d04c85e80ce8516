import { type Box, clamp, FULL_TURN, grown, middle, type Point } from '../../../../ui/canvas/geometry.ts';
import { FIELD } from '../../../../ui/canvas/picture.ts';
import type { BoardSize, Hex } from '../../rules/board/hex.ts';
import { FACINGS, type Facing } from '../../rules/board/hex.ts';

export const TITLE_HEIGHT = 116;

/** Whole pixels from one column to the next, so that the grid is one small tile, repeated. */
const PITCHES = [156, 130, 111, 97, 85, 76, 69, 62, 57, 52, 47, 43, 40, 36, 33, 31, 28, 26, 24, 21, 19, 16, 14, 12, 9];
const WIDEST = PITCHES.at(-1) as number;
/** Room at the edge for a ship and its label. */
const MARGIN = 110;

export interface Grid {
  /** Where column 0 and row 0 would be. */
  origin: Point;
  colPitch: number;
  rowPitch: number;
}

export interface Camera extends Grid {
  /** The part of the picture that shows the board. */
  field: Box;
}

export function lens(colPitch: number): Camera {
  return { origin: { x: 0, y: 0 }, colPitch, rowPitch: 2 * Math.round(colPitch / Math.sqrt(3)), field: FIELD };
}

export function centreOf({ origin, colPitch, rowPitch }: Grid, { col, row }: Hex): Point {
  return { x: origin.x + col * colPitch, y: origin.y + (row + (col % 2 === 0 ? 0.5 : 0)) * rowPitch };
}

export function spread(camera: Grid, hexes: readonly Hex[]): Box {
  const points = hexes.map((hex) => centreOf(camera, hex));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function boardBox(camera: Grid, { cols, rows }: BoardSize): Box {
  const { origin, colPitch, rowPitch } = camera;
  const [x, y] = [origin.x + colPitch / 3, origin.y + rowPitch / 2];
  return { x, y, width: (cols + 1 / 3) * colPitch, height: (rows + 0.5) * rowPitch };
}

/** Moves the middle of the window along one axis, so that it shows as little as it can beyond the board. */
function slide(wanted: number, start: number, length: number, window: number): number {
  return length <= window ? start + length / 2 : clamp(wanted, start + window / 2, start + length - window / 2);
}

/** The closest pitch that shows all of `hexes`. */
export function pitchFor(hexes: readonly Hex[], margin = MARGIN): number {
  const unit = { origin: { x: 0, y: 0 }, colPitch: 1, rowPitch: 1 };
  const { width, height } = spread(unit, hexes);
  const room = grown(FIELD, -margin);
  return PITCHES.find((pitch) => width * pitch <= room.width && height * lens(pitch).rowPitch <= room.height) ?? WIDEST;
}

/** Cameras that show all of `hexes`, from the closest to the widest. A `zoom` above 1 gives up showing them all. */
export function camerasOn(hexes: readonly Hex[], board: BoardSize, zoom: number): Camera[] {
  const wanted = pitchFor(hexes) * zoom;
  return PITCHES.filter((pitch) => pitch <= wanted || pitch === WIDEST).map((pitch) => {
    const [from, to] = [middle(spread(lens(pitch), hexes)), middle(FIELD)];
    const edges = grown(boardBox(lens(pitch), board), MARGIN);
    const x = slide(from.x, edges.x, edges.width, FIELD.width);
    const y = slide(from.y, edges.y, edges.height, FIELD.height);
    return { ...lens(pitch), origin: { x: Math.round(to.x - x), y: Math.round(to.y - y) } };
  });
}

/** The whole board, as large as it will go. */
export function cameraOnAll(board: BoardSize): Camera {
  const corners = [
    { col: 1, row: 1 },
    { col: board.cols, row: board.rows },
  ];
  const camera = lens(pitchFor(corners, 30));
  const [from, to] = [middle(boardBox(camera, board)), middle(FIELD)];
  return { ...camera, origin: { x: Math.round(to.x - from.x), y: Math.round(to.y - from.y) } };
}

/** The first and last hexes of the board that show, even in part. */
export function inView({ origin, colPitch, rowPitch, field }: Camera, board: BoardSize): { first: Hex; last: Hex } {
  const [left, top] = [(field.x - origin.x) / colPitch, (field.y - origin.y) / rowPitch];
  return {
    first: { col: Math.max(1, Math.floor(left) - 1), row: Math.max(1, Math.floor(top) - 1) },
    last: {
      col: Math.min(board.cols, Math.ceil(left + field.width / colPitch) + 1),
      row: Math.min(board.rows, Math.ceil(top + field.height / rowPitch) + 1),
    },
  };
}

/** Clockwise from the top of the picture, like every angle on the map. */
export function heading(facing: Facing): number {
  return (FACINGS.indexOf(facing) * FULL_TURN) / 6;
}
