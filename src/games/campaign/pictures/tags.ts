import { oneLine } from '../../../lib/wording.ts';
import { type Box, boxAround, FULL_TURN, middle, type Point } from '../../../ui/canvas/geometry.ts';
import { paintHull } from '../../../ui/canvas/hulls.ts';
import { faded, INK, liveryOf } from '../../../ui/canvas/palette.ts';
import { fill, line, type Pen, polygon, shortened, stroke, textWidth, write } from '../../../ui/canvas/pen.ts';
import { nameOr } from '../../../ui/canvas/typeface.ts';
import { tracePlate } from '../../hex/pictures/map/labels.ts';
import { realmOf, sideOf } from '../rules/realms.ts';
import type { Place } from '../rules/system.ts';
import { ORBIT, PLOT } from './chart.ts';
import { isDark, type Presence, presencesAt, type SystemRequest, slipsAt } from './scene.ts';

/** A label, measured from the middle of its place. It paints only within its box. */
export interface Tag {
  box: Box;
  paint(): void;
}

const PLATE_HEIGHT = 60;
const SIZE = 46;
const HULL_WIDTH = 84;
/** Beside the ring. */
const WING = PLOT.width / 2 - ORBIT - 6;

function paintBacking(pen: Pen, { x, y, width, height }: Box, colour: string = INK.space): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, 12);
  fill(pen, colour);
}

/** Text is squeezed by a quarter at most, and then cut short. */
export const fitted = (pen: Pen, text: string, size: number, width: number): string =>
  shortened(pen, text, size, width / 0.75);

/** A held place's name is edged with its owner's colour, in their shape. */
function nameTag(pen: Pen, name: string, owner: number | undefined): Tag {
  const most = PLOT.width - 60;
  const size = [54, SIZE, 38].find((each) => textWidth(pen, name, each) * 0.8 <= most) ?? 30;
  const text = fitted(pen, name, size, most);
  const maxWidth = Math.min(most, Math.max(size, textWidth(pen, text, size)));
  const box = boxAround({ x: 0, y: ORBIT + 34 }, maxWidth + (owner === undefined ? 20 : 56), PLATE_HEIGHT);
  const paint = (): void => {
    if (owner === undefined) paintBacking(pen, box);
    else {
      const { colour, shape } = liveryOf(owner);
      tracePlate(pen, box, shape);
      fill(pen, faded(colour, 0.2));
      stroke(pen, colour, 4);
    }
    write(pen, text, middle(box), { size, colour: INK.text, maxWidth });
  };
  return { box, paint };
}

/** A gantry with a hull in it. */
export function paintShipyard(pen: Pen, { x, y }: Point, colour: string): void {
  const at = (dx: number, dy: number): Point => ({ x: x + dx, y: y + dy });
  for (const side of [-1, 1]) {
    line(pen, [at(side * 15, -22), at(side * 26, -22), at(side * 26, 22), at(side * 15, 22)], colour, 6);
    line(pen, [at(side * 26, 0), at(side * 17, 0)], colour, 5);
  }
  polygon(pen, [at(0, -21), at(12, 18), at(0, 11), at(-12, 18)]);
  fill(pen, colour);
}

function wingTag(pen: Pen, at: Point, text: string, colour: string, paper?: string): Tag {
  const maxWidth = Math.min(WING - 8, textWidth(pen, text, 42));
  const box = boxAround(at, maxWidth + 8, 48);
  const paint = (): void => {
    paintBacking(pen, box, paper);
    write(pen, text, at, { size: 42, colour, maxWidth });
  };
  return { box, paint };
}

function shipyardTags(pen: Pen, request: SystemRequest, { id, shipyard }: Place): Tag[] {
  const slips = slipsAt(request, id);
  const x = ORBIT + 6 + WING / 2;
  const box = boxAround({ x: x - 8, y: slips.length > 0 ? -26 : 0 }, 68, 60);
  const paint = (): void => {
    paintBacking(pen, box);
    paintShipyard(pen, middle(box), slips.length > 0 ? INK.plan : INK.quiet);
  };
  return [
    ...(shipyard > 0 ? [{ box, paint }] : []),
    ...(slips.length > 0 ? [wingTag(pen, { x, y: 32 }, `+${slips.length}`, INK.space, INK.plan)] : []),
  ];
}

/** A friend's task force and its points, as in AF1·480. A plus stands for more task forces. */
function noteOn({ forces: [first, ...more], cost }: Presence): string {
  return cost === null ? '' : `${first}${more.length > 0 ? '+' : ''}·${cost}`;
}

/** The sides at a place share one row. Each shows its ships, and the fewer they are, the more besides. */
function forceTags(pen: Pen, request: SystemRequest, place: string): Tag[] {
  const presences = presencesAt(request, place);
  const room = (PLOT.width - 4) / presences.length - 4;
  const hull = presences.length <= 2 ? HULL_WIDTH : 0;
  const parts = presences.map((presence) => {
    const note = presences.length === 1 ? noteOn(presence) : '';
    const plateWidth = Math.min(room - hull, textWidth(pen, String(presence.ships), SIZE) + 48);
    const width = Math.min(room, hull + plateWidth + (note ? textWidth(pen, note, 42) + 16 : 0));
    return { presence, note, plateWidth, width };
  });
  let x = -parts.reduce((sum, { width }) => sum + width + 4, -4) / 2;
  return parts.map(({ presence, note, plateWidth, width }) => {
    const box = { x, y: -ORBIT - PLATE_HEIGHT - 4, width, height: PLATE_HEIGHT };
    x += width + 4;
    const { y } = middle(box);
    const { colour, shape, light, dark } = liveryOf(sideOf(request.view, presence.seat));
    const plate = { ...box, x: box.x + hull, width: plateWidth };
    const paint = (): void => {
      if (note) {
        const rest = width - hull - plateWidth;
        paintBacking(pen, { x: middle(plate).x, y: y - 25, width: rest + plateWidth / 2, height: 50 });
        write(pen, note, { x: box.x + width - rest / 2, y }, { size: 42, colour: light, maxWidth: rest - 16 });
      }
      tracePlate(pen, plate, shape);
      fill(pen, colour);
      stroke(pen, INK.space, 4);
      const maxWidth = Math.max(36, plateWidth - 36);
      write(pen, String(presence.ships), middle(plate), { size: SIZE, colour: INK.space, maxWidth });
      if (!hull) return;
      const { hull: style } = realmOf(request.view, presence.seat).navy;
      const berth = { x: box.x + hull * 0.4, y, radius: 36 };
      paintHull(pen, berth, { style, size: presence.largest, angle: FULL_TURN / 4, light, dark, underWay: true });
    };
    return { box, paint };
  });
}

/** They keep apart, and within the place's plot. */
export function tagsOf(pen: Pen, request: SystemRequest, place: Place): Tag[] {
  const { view } = request;
  const forces = forceTags(pen, request, place.id);
  const owner = view.owners[place.id];
  const isUnknown = forces.length === 0 && isDark(view, place.id);
  return [
    nameTag(pen, nameOr(oneLine(place.name), place.id), owner === undefined ? owner : sideOf(view, owner)),
    ...(place.income > 0
      ? [wingTag(pen, { x: -ORBIT - 6 - WING / 2, y: 0 }, String(place.income), INK.objective)]
      : []),
    ...shipyardTags(pen, request, place),
    ...forces,
    ...(isUnknown ? [wingTag(pen, { x: 0, y: -ORBIT - 30 }, '?', INK.quiet)] : []),
  ];
}
