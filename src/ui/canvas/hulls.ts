import { type Size, sizeRank } from '../../lib/ships.ts';
import { boxAround, type Disc, FULL_TURN, type Point } from './geometry.ts';
import { faded, INK, mixed } from './palette.ts';
import { circle, fill, type MapPen, type Pen, polygon, stroke } from './pen.ts';
import { stamp } from './stamps.ts';

/** The starboard half of a shape, bow first, as x,y in hundredths of the ship's radius. */
type Half = string;

interface Silhouette {
  outline: Half;
  /** Dark plating, laid over the hull. */
  deck: Half;
  /** Where the starboard flame starts, and its half width. */
  engine: readonly [x: number, y: number, width: number];
}

/** For each style of hull: escorts, ships of the line, and capital ships. */
const STYLES: Record<string, readonly [Silhouette, Silhouette, Silhouette]> = {
  line: [
    { outline: '0,-100 20,-52 22,4 48,34 48,66 22,56 0,60', deck: '0,-50 9,-28 9,30 0,36', engine: [0, 58, 20] },
    {
      outline: '0,-100 22,-62 24,-22 40,-12 40,16 30,24 52,44 52,70 0,66',
      deck: '0,-62 10,-44 10,8 18,20 18,46 0,46',
      engine: [26, 68, 17],
    },
    {
      outline: '0,-100 28,-66 28,-44 44,-34 44,-6 36,0 58,16 58,56 46,72 0,72',
      deck: '0,-68 12,-52 12,0 26,16 26,50 0,50',
      engine: [25, 72, 19],
    },
  ],
  wing: [
    { outline: '0,-100 12,-66 20,-18 70,50 64,66 22,40 0,56', deck: '0,-52 8,-16 0,26', engine: [0, 50, 18] },
    {
      outline: '0,-100 14,-72 24,-34 56,-2 78,36 78,62 50,34 26,38 16,64 0,64',
      deck: '0,-60 10,-24 36,14 10,8 0,44',
      engine: [0, 64, 18],
    },
    {
      outline: '0,-100 18,-78 30,-48 64,-20 86,18 82,56 62,30 40,34 34,68 0,62',
      deck: '0,-66 12,-36 48,2 14,-2 12,44 0,48',
      engine: [19, 65, 15],
    },
  ],
  claw: [
    {
      outline: '0,-100 16,-30 30,-2 42,-18 40,-56 64,-10 50,34 20,44 14,62 0,62',
      deck: '0,-36 12,12 0,40',
      engine: [0, 62, 16],
    },
    {
      outline: '0,-100 16,-44 20,-8 40,-20 40,-72 70,-18 60,22 36,36 48,68 16,54 0,62',
      deck: '0,-48 10,6 30,16 0,42',
      engine: [0, 58, 18],
    },
    {
      outline: '0,-100 20,-52 22,-18 42,-30 42,-78 76,-28 74,12 52,32 66,66 30,54 0,68',
      deck: '0,-56 12,-2 44,4 16,24 0,48',
      engine: [18, 58, 14],
    },
  ],
  crystal: [
    { outline: '0,-100 46,26 22,62 0,48', deck: '0,-30 16,20 0,36', engine: [0, 52, 16] },
    { outline: '0,-100 30,-14 52,-26 62,42 28,34 0,70', deck: '0,-42 16,8 0,44', engine: [0, 60, 16] },
    {
      outline: '0,-100 32,-34 54,-48 56,2 80,44 38,40 26,70 0,58',
      deck: '0,-52 24,6 0,42',
      engine: [0, 60, 20],
    },
  ],
};

/** A chevron ahead of every hull, whatever its shape. */
const BOW_MARK: Half = '0,-134 30,-96 0,-112';

function points(half: Half): Point[] {
  return half.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.split(',').map(Number);
    return { x, y };
  });
}

function whole(half: Point[]): Point[] {
  return [...half, ...half.toReversed().map(({ x, y }) => ({ x: -x, y }))];
}

export interface Hull {
  /** A navy with a style that is not known here flies `line` hulls. */
  style: string;
  size: Size;
  angle: number;
  light: string;
  dark: string;
  underWay: boolean;
}

function drawHull(pen: Pen, place: Disc, { style, size, angle, light, dark, underWay }: Hull): void {
  const classes = STYLES[Object.hasOwn(STYLES, style) ? style : 'line'] as readonly Silhouette[];
  const { outline, deck, engine } = classes[(sizeRank(size) - 1) >> 1] as Silhouette;
  const half = points(outline);
  pen.translate(place.x, place.y);
  pen.rotate(angle);
  pen.scale(place.radius / 100, place.radius / 100);
  polygon(pen, whole(half));
  stroke(pen, INK.space, 16);
  const [across, y, width] = engine;
  for (const x of underWay ? new Set([across, 0 - across]) : []) {
    // Round, so that the bow is the only end with a point.
    for (const [share, colour] of [
      [1, faded(INK.fire, 0.75)],
      [0.62, INK.flash],
    ] as const) {
      pen.beginPath();
      pen.ellipse(x, y + 2, width * share, 28 * share, 0, 0, FULL_TURN);
      fill(pen, colour);
    }
  }
  polygon(pen, whole(points(BOW_MARK)));
  stroke(pen, INK.space, 8);
  fill(pen, underWay ? INK.text : light);
  polygon(pen, whole(half));
  fill(pen, light);
  // The light comes from the left of the picture.
  const shade = Math.cos(angle) >= 0 ? 1 : -1;
  polygon(
    pen,
    half.map((point) => ({ x: point.x * shade, y: point.y })),
  );
  fill(pen, dark);
  polygon(pen, whole(points(deck)));
  fill(pen, mixed(dark, INK.space, 0.62));
  if (underWay) {
    circle(pen, { x: 0, y: 16 }, 6.5);
    fill(pen, '#ffffff');
  }
}

export function paintHull(pen: MapPen, place: Disc, hull: Hull): void {
  const radius = Math.max(3, 3 * Math.floor(place.radius / 3));
  // With room for the chevron.
  const reach = Math.ceil(radius * 1.4);
  const centred = { x: reach, y: reach, radius };
  stamp(pen, JSON.stringify(hull), boxAround(place, 2 * reach, 2 * reach), (own) => drawHull(own, centred, hull));
}
