import { along, bearing, holds } from '../../../../ui/canvas/geometry.ts';
import { paintHull } from '../../../../ui/canvas/hulls.ts';
import { INK } from '../../../../ui/canvas/palette.ts';
import { circle, fill, line, outline, type Pen, polygon, stroke } from '../../../../ui/canvas/pen.ts';
import { stampText } from '../../../../ui/canvas/stamps.ts';
import type { Hex, Pose } from '../../rules/board/hex.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { BattleView, Sighting } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { cornersOf, traceHexes } from '../layout/region.ts';
import { plannedRoutes } from '../layout/routes.ts';
import { hatch } from '../map/backdrop.ts';
import { AIM_DASHES, paintOrders } from '../map/courses.ts';
import { type Outlook, paintDot, paintOutlook } from '../map/focus.ts';
import { liveryIn } from '../map/livery.ts';
import { placeOf } from '../map/shots.ts';

/** Some orders, from where `view` has their ships. */
export interface Intentions {
  view: BattleView;
  orders: readonly Order[];
  ink: string;
  /** Written on the ghost at the end of each move. */
  tag?: string;
  /** Those of a phase that is not the one shown. */
  isFaint?: boolean;
}

export interface Ghost extends Pose {
  ship: Sighting;
  tag?: string;
}

/** What the board draws between the ground and the ships, as the player points and plans. */
export interface Marks {
  reaches: { hexes: Hex[]; ink: string }[];
  intentions: Intentions[];
  ghosts: Ghost[];
  /** Shots that an enemy would have. */
  threats: { from: Hex; to: Hex; ink: string }[];
  rings: { ship: string; ink: string }[];
  cursor?: Hex;
}

export const NO_MARKS: Marks = { reaches: [], intentions: [], ghosts: [], threats: [], rings: [] };

function paintGhost(pen: Pen, layout: Layout, view: BattleView, { ship, at, facing, tag }: Ghost): void {
  const centre = centreOf(layout.camera, at);
  const radius = layout.tokens.find((token) => token.ship.id === ship.id)?.hull.radius ?? 40;
  const { light, dark } = liveryIn(view, ship.seat);
  const hull = { style: view.sides[ship.seat]?.navy.hull ?? '', size: ship.size, angle: heading(facing) };
  const strength = pen.globalAlpha;
  pen.globalAlpha = strength * 0.7;
  paintHull(pen, { ...centre, radius }, { ...hull, light, dark, underWay: false });
  if (tag) {
    pen.globalAlpha = 1;
    const corner = along(centre, heading(facing) + 2.2, radius + 12);
    circle(pen, corner, 28);
    fill(pen, light);
    stampText(pen, tag, corner, { size: 42, colour: INK.space });
  }
  pen.globalAlpha = strength;
}

function paintIntentions(pen: Pen, layout: Layout, { view, orders, ink, tag, isFaint }: Intentions): void {
  pen.globalAlpha = isFaint ? 0.55 : 1;
  const voyages = plannedRoutes({ view, orders }).filter(({ hexes }) => hexes.length > 1);
  const others = orders.filter((order) => !voyages.some(({ ship }) => ship === order.ship));
  if (!isFaint) paintOrders(pen, layout, view, others, ink);
  for (const { ship: id, hexes, facing } of voyages) {
    const points = hexes.map((hex) => centreOf(layout.camera, hex));
    line(pen, points, ink, isFaint ? 5 : 7, isFaint ? [14, 14] : []);
    const ship = view.ships.find((each) => each.id === id) as Sighting;
    paintGhost(pen, layout, view, { ship, at: hexes.at(-1) as Hex, facing, tag });
  }
  pen.globalAlpha = 1;
}

/** A posted map shades beneath its terrain. This layer lies over it, so the terrain must show through. */
function paintVeils(pen: Pen, camera: Camera, { inRange, covered, hidden }: Outlook): void {
  traceHexes(pen, camera, hidden);
  fill(pen, `${INK.shadow}88`);
  traceHexes(pen, camera, inRange);
  fill(pen, `${INK.fire}1e`);
  traceHexes(pen, camera, covered);
  hatch(pen, `${INK.aim}50`);
}

export function paintMarks(pen: Pen, layout: Layout, view: BattleView, marks: Marks, outlook: Outlook | null): void {
  const { camera } = layout;
  // Hatching and dots are many times quicker to copy unsmoothed, and look the same.
  pen.imageSmoothingEnabled = false;
  if (outlook) {
    paintVeils(pen, camera, outlook);
    paintOutlook(pen, camera, outlook);
  }
  for (const { hexes, ink } of marks.reaches) {
    traceHexes(pen, camera, hexes);
    outline(pen, ink, 5);
    const radius = 2 * Math.ceil(camera.rowPitch * 0.03);
    for (const centre of hexes.map((hex) => centreOf(camera, hex))) {
      if (holds(camera.field, centre)) paintDot(pen, centre, radius, ink);
    }
  }
  pen.imageSmoothingEnabled = true;
  for (const { ink, ...ends } of marks.threats) {
    const [from, to] = [centreOf(camera, ends.from), centreOf(camera, ends.to)];
    line(pen, [from, along(to, bearing(to, from), camera.rowPitch / 2)], ink, 7, AIM_DASHES);
  }
  for (const intentions of marks.intentions) paintIntentions(pen, layout, intentions);
  for (const ghost of marks.ghosts) paintGhost(pen, layout, view, ghost);
  for (const { ship, ink } of marks.rings) {
    const hull = placeOf(layout, view, ship);
    if (!hull) continue;
    circle(pen, hull, hull.radius + 14);
    fill(pen, INK.space);
    stroke(pen, ink, 9);
  }
  if (!marks.cursor) return;
  polygon(pen, cornersOf(camera, marks.cursor));
  stroke(pen, INK.text, 8);
}
