import { along, apart, bearing } from '../../../../ui/canvas/geometry.ts';
import { faded, INK } from '../../../../ui/canvas/palette.ts';
import { circle, dart, fill, line, type Pen, polygon, stroke, wedge } from '../../../../ui/canvas/pen.ts';
import type { Order } from '../../rules/orders/order.ts';
import { centreOf, heading } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { cornersOf } from '../layout/region.ts';
import { plannedRoutes, trails } from '../layout/routes.ts';
import type { MapRequest } from '../layout/scene.ts';
import { type Key, lineKey } from './legend.ts';
import { liveryIn } from './livery.ts';
import { placeOf } from './shots.ts';

const AIM_DASHES = [2, 14];

/** Wakes, which narrow towards where each ship began. Returns their part of the legend. */
export function paintTrails(pen: Pen, layout: Layout, request: MapRequest): Key[] {
  const moves = trails(request).filter(({ hexes }) => hexes.length > 1);
  for (const { ship, hexes } of moves) {
    const place = placeOf(layout, request.view, ship);
    if (!place) continue;
    const points = hexes.map((hex) => centreOf(layout.camera, hex));
    // Each straight leg is one wedge.
    const turns = points.flatMap((point, step) => {
      const [before, after] = [points[step - 1], points[step + 1]];
      const isStraight = before && after && apart(before, after) > apart(before, point) * 1.9;
      return isStraight ? [] : [{ ...point, width: 2 + (7 * step) / (points.length - 1) }];
    });
    for (const [leg, to] of turns.slice(1).entries()) {
      const from = turns[leg] as typeof to;
      wedge(pen, from, to, from.width, to.width);
      fill(pen, faded(liveryIn(request.view, place.seat).colour, 0.3));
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
