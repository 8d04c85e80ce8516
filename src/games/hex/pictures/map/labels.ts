import { oneLine } from '../../../../lib/wording.ts';
import { type Box, boxAround, grown, middle } from '../../../../ui/canvas/geometry.ts';
import { INK, type Livery, mixed } from '../../../../ui/canvas/palette.ts';
import { fill, type MapPen, type Pen, polygon, stroke, write } from '../../../../ui/canvas/pen.ts';
import { stamp } from '../../../../ui/canvas/stamps.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { Condition, Sighting } from '../../rules/state.ts';
import type { Token } from '../layout/crowd.ts';

/** The right half of each outline, from the top: how far in from the side, and how far down, in heights. */
const ENDS = {
  peaked: [
    [0.3, 0],
    [0, 1],
  ],
  pointed: [
    [0.4, 0],
    [0, 0.5],
    [0.4, 1],
  ],
  square: [
    [0.06, 0],
    [0.06, 1],
  ],
  crossed: [
    [0.24, 0],
    [0.24, 0.3],
    [0, 0.3],
    [0, 0.7],
    [0.24, 0.7],
    [0.24, 1],
  ],
  starred: [
    [0.4, 0],
    [0.28, 0.25],
    [0.02, 0.23],
    [0.18, 0.5],
    [0.02, 0.77],
    [0.28, 0.75],
    [0.4, 1],
  ],
  keeled: [
    [0, 0],
    [0, 0.3],
    [0.4, 1],
  ],
  domed: [
    [0.4, 0.02],
    [0.2, 0.16],
    [0.07, 0.38],
    [0, 0.7],
    [0, 0.94],
  ],
  notched: [
    [0, 0],
    [0.24, 0.5],
    [0, 1],
  ],
} as const;

/** Starts a path in a side's shape. In a square, it is the outline of the side's emoji. */
export function tracePlate(pen: Pen, { x, y, width, height }: Box, shape: Livery['shape']): void {
  if (shape === 'round') {
    pen.beginPath();
    pen.roundRect(x, y, width, height, height / 2);
    return;
  }
  const reach = width > height ? height : height * (shape === 'peaked' ? 1.66 : 1.25);
  const right = ENDS[shape].map(([inward, down]) => ({ x: x + width - inward * reach, y: y + down * height }));
  polygon(pen, [...right, ...right.toReversed().map((point) => ({ x: 2 * x + width - point.x, y: point.y }))]);
}

const PIPS: Record<Condition, number> = { intact: 3, damaged: 2, crippled: 1 };

export function paintPips(
  pen: MapPen,
  { x, y, width, height }: Box,
  condition: Condition,
  colour: string,
  paper: string,
): void {
  for (const pip of [0, 1, 2]) {
    pen.fillStyle = pip < PIPS[condition] ? colour : mixed(paper, colour, 0.2);
    pen.fillRect(x + pip * width * 0.35, y, width * 0.3, height);
  }
}

/** A ship that cannot act has a hollow plate. */
export function drawPlate(pen: Pen, ship: Sighting, { colour, shape }: Livery, plate: Box, size: number): void {
  const [ink, paper] = ship.status === 'active' ? [INK.space, colour] : [colour, INK.space];
  const { y, height } = plate;
  const { x } = middle(plate);
  tracePlate(pen, plate, shape);
  fill(pen, paper);
  stroke(pen, ink, 4);
  const lettering = { size, colour: ink, maxWidth: plate.width - size * 0.56 };
  write(pen, oneLine(ship.id), { x, y: y + height * (isPresent(ship) ? 0.41 : 0.5) }, lettering);
  const bar = boxAround({ x, y: y + height * 0.84 }, size * 1.2, height * 0.14);
  if (isPresent(ship)) paintPips(pen, bar, ship.condition, ink, paper);
}

/** A note tucked behind the right end of what comes before it. */
function paintNote(pen: MapPen, text: string, box: Box, size: number, ink: string, paper: string): void {
  if (!text) return;
  const tuck = size * 0.5;
  const { width, height } = box;
  stamp(pen, `note ${text}`, { ...box, x: box.x - tuck, width: width + tuck + 2 }, (own) => {
    own.roundRect(0, height * 0.12, width + tuck, height * 0.76, size / 5);
    fill(own, paper);
    stroke(own, INK.space, 3);
    write(own, text, { x: tuck + width / 2 - size * 0.04, y: height / 2 }, { size: size * 0.8, colour: ink });
  });
}

export function paintLabel(pen: MapPen, { ship, label, wound, post, worth }: Token, livery: Livery): void {
  const { x, y, width, height, idWidth, woundWidth, textSize: size } = label;
  const postWidth = width - idWidth - woundWidth;
  const [ink, paper] = post ? [INK.text, INK.rule] : [INK.space, INK.objective];
  paintNote(pen, post || worth, { x: x + width - postWidth, y, width: postWidth, height }, size, ink, paper);
  paintNote(pen, wound, { x: x + idWidth, y, width: woundWidth, height }, size, INK.flash, INK.wound);
  const plate = { x: 3, y: 3, width: idWidth, height };
  const key = JSON.stringify([ship.id, livery.colour, ship.status, ship.condition]);
  stamp(pen, key, grown({ ...plate, x, y }, 3), (own) => drawPlate(own, ship, livery, plate, size));
}
