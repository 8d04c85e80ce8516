import { along, FULL_TURN, type Point } from '../../../ui/canvas/geometry.ts';
import { faded, INK, liveryOf } from '../../../ui/canvas/palette.ts';
import { circle, fill, type Pen, star, stroke } from '../../../ui/canvas/pen.ts';
import { paintBands } from '../../../ui/canvas/picture.ts';
import { scatter } from '../../../ui/canvas/scenery.ts';
import { paintSideMark } from '../../hex/pictures/map/frame.ts';
import { paintBurst } from '../../hex/pictures/map/ships.ts';
import { isContested, sideOf } from '../rules/realms.ts';
import { paintBody } from './bodies.ts';
import { type Chart, ORBIT, SPACE } from './chart.ts';
import { capturesIn, isDark, type SystemRequest } from './scene.ts';

const CENTRE: Point = { x: 0, y: 0 };

/** The sky, and a glow round each place that is held. */
export function paintSpace(pen: Pen, { sites, scale }: Chart, { view }: SystemRequest): void {
  paintBands(pen, SPACE);
  for (const [reach, strength] of [
    [1.9, 0.1],
    [1.3, 0.2],
  ] as const) {
    for (const site of sites) {
      const owner = view.owners[site.place.id];
      if (owner === undefined) continue;
      circle(pen, site, ORBIT * scale * reach);
      fill(pen, faded(liveryOf(sideOf(view, owner)).colour, strength));
    }
  }
  for (let nth = 0; nth < 420; nth++) {
    const brightness = scatter(1, nth) ** 4;
    const size = brightness > 0.7 ? 4 : 2;
    pen.fillStyle = faded(INK.text, 0.3 + brightness / 2);
    const [x, y] = [scatter(2, nth) * SPACE.width, SPACE.y + scatter(3, nth) * SPACE.height];
    pen.fillRect(Math.floor(x), Math.floor(y), size, size);
  }
}

export function paintBattle(pen: Pen, at: Point, radius: number): void {
  star(pen, at, radius, 8);
  stroke(pen, INK.space, 6);
  fill(pen, INK.blast);
  paintBurst(pen, at, radius * 0.72);
}

/** Rays round a place that has just changed hands. */
export function paintCapture(pen: Pen, at: Point, radius: number, colour: string): void {
  star(pen, at, radius * 1.45, 16, 0.68);
  fill(pen, colour);
  circle(pen, at, radius);
  fill(pen, INK.space);
}

/** Round 0,0. */
export function paintPlace(pen: Pen, request: SystemRequest, { place }: Chart['sites'][number]): void {
  const { view } = request;
  const owner = view.owners[place.id];
  const colour = owner === undefined ? faded(INK.quiet, 0.5) : liveryOf(sideOf(view, owner)).colour;
  const dark = isDark(view, place.id);
  const radius = ORBIT - 4;
  if (capturesIn(request).includes(place.id)) paintCapture(pen, CENTRE, radius, colour);
  circle(pen, CENTRE, radius);
  fill(pen, INK.space);
  stroke(pen, colour, owner === undefined ? 4 : 7, dark ? [10, 18] : []);
  paintBody(pen, view.system, place, dark);
  if (isContested(view, place.id)) {
    paintBattle(pen, { x: 26, y: -20 }, 62);
    paintBattle(pen, { x: -38, y: 22 }, 36);
  }
  if (owner === undefined) return;
  const seal = along(CENTRE, FULL_TURN * 0.62, radius);
  circle(pen, seal, 28);
  fill(pen, INK.space);
  paintSideMark(pen, liveryOf(sideOf(view, owner)), seal, 38);
}
