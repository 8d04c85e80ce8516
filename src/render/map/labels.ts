import { isPresent } from '../../rules/battle/ship.ts';
import type { Condition } from '../../rules/battle/state.ts';
import { oneLine } from '../text.ts';
import type { Token } from './crowd.ts';
import type { Box } from './geometry.ts';
import { INK, type Livery, liveryOf, mixed } from './palette.ts';
import { fill, type Pen, polygon, stroke, write } from './pen.ts';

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
  notched: [
    [0, 0],
    [0.24, 0.5],
    [0, 1],
  ],
} as const;

/** Starts a path in a side's shape. In a square, it is the side's emoji: disc, triangle, diamond or square. */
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
  pen: Pen,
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

export function paintLabel(pen: Pen, { ship, label, note }: Token): void {
  const { colour, shape } = liveryOf(ship.seat);
  const { x, y, width, height, idWidth, textSize: size } = label;
  const plate = { x, y, width: idWidth, height };
  const centre = x + idWidth / 2;
  if (note) {
    pen.beginPath();
    pen.roundRect(centre, y + height * 0.1, width - idWidth / 2, height * 0.8, 10);
    fill(pen, INK.flash);
    const at = { x: x + (idWidth + width) / 2 - size * 0.06, y: y + height / 2 };
    write(pen, note, at, { size: Math.round(size * 0.84), colour: '#a31500' });
  }
  // A ship that cannot act has a hollow label.
  const active = ship.status === 'active';
  const [ink, paper] = active ? [INK.space, colour] : [colour, INK.space];
  tracePlate(pen, plate, shape);
  fill(pen, paper);
  stroke(pen, ink, 4);
  const maxWidth = idWidth - size * 0.7;
  const text = { x: centre, y: y + height * (isPresent(ship) ? 0.41 : 0.5) };
  write(pen, oneLine(ship.id), text, { size, colour: ink, maxWidth });
  if (isPresent(ship)) {
    const bar = { x: centre - size * 0.6, y: y + height * 0.77, width: size * 1.2, height: height * 0.14 };
    paintPips(pen, bar, ship.condition, ink, paper);
  }
}
