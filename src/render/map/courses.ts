import type { Order } from '../../rules/battle/order.ts';
import { centreOf } from './camera.ts';
import { along, bearing, heading } from './geometry.ts';
import type { Layout } from './layout.ts';
import { type Key, lineKey } from './legend.ts';
import { faded, INK, liveryOf } from './palette.ts';
import { circle, dart, fill, line, type Pen, polygon, stroke } from './pen.ts';
import { cornersOf } from './region.ts';
import { plannedRoutes, trails } from './routes.ts';
import type { MapRequest } from './scene.ts';
import { placeOf } from './shots.ts';

const AIM_DASHES = [2, 14];

/** Wakes, which fade and narrow towards where each ship began. Returns their part of the legend. */
export function paintTrails(pen: Pen, layout: Layout, request: MapRequest): Key[] {
  const moves = trails(request).filter(({ hexes }) => hexes.length > 1);
  for (const { ship, hexes } of moves) {
    const place = placeOf(layout, request.view, ship);
    if (!place) continue;
    const points = hexes.map((hex) => centreOf(layout.camera, hex));
    for (let step = 1; step < points.length; step++) {
      const near = step / (points.length - 1);
      line(pen, points.slice(step - 1, step + 1), faded(liveryOf(place.seat).colour, 0.24 + 0.2 * near), 5 + 13 * near);
    }
  }
  return moves.length > 0 ? [lineKey('trail', faded(INK.text, 0.4))] : [];
}

/** The first choice of each attack, and any other ship that the order names. */
function targetsOf(order: Order): string[] {
  switch (order.kind) {
    case 'fire':
      return order.volleys.flatMap((volley) => volley.targets.slice(0, 1));
    case 'wings':
      return order.launch?.targets.slice(0, 1) ?? [];
    case 'board':
      return order.targets.slice(0, 1);
    case 'move':
      return order.dock ? [order.dock] : [];
    default:
      return 'target' in order ? [order.target] : [];
  }
}

/** The viewer's orders, in white. Returns their part of the legend. */
export function paintPlans(pen: Pen, layout: Layout, request: MapRequest): Key[] {
  const { camera } = layout;
  const routes = plannedRoutes(request);
  for (const { ship, hexes, facing } of routes) {
    const points = hexes.map((hex) => centreOf(camera, hex));
    const [hex, end, hull] = [hexes.at(-1), points.at(-1), placeOf(layout, request.view, ship)];
    if (!hex || !end || !hull) continue;
    polygon(pen, cornersOf(camera, hex));
    stroke(pen, INK.plan, 3);
    line(pen, points, INK.plan, 7);
    // A turn on the spot shows beyond the hull.
    const tip = points.length > 1 ? along(end, heading(facing), 34) : along(hull, heading(facing), hull.radius + 44);
    dart(pen, tip, heading(facing), 58);
    stroke(pen, INK.space, 8);
    fill(pen, INK.plan);
  }
  const aims = (request.orders ?? []).flatMap((order) =>
    [...new Set(targetsOf(order))].map((target) => [order.ship, target].map((id) => placeOf(layout, request.view, id))),
  );
  for (const [from, to] of aims) {
    if (!from || !to) continue;
    line(pen, [from, along(to, bearing(to, from), to.radius)], INK.plan, 7, AIM_DASHES);
    circle(pen, to, to.radius);
    stroke(pen, INK.plan, 5);
  }
  return [
    ...(routes.length > 0 ? [lineKey('planned move', INK.plan)] : []),
    ...(aims.length > 0 ? [lineKey('target', INK.plan, AIM_DASHES)] : []),
  ];
}
