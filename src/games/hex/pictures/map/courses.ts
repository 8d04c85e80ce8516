import { along, apart, bearing, boxAround } from '../../../../ui/canvas/geometry.ts';
import { faded, INK } from '../../../../ui/canvas/palette.ts';
import { circle, dart, fill, line, type MapPen, polygon, stroke, wedge, write } from '../../../../ui/canvas/pen.ts';
import { stamp } from '../../../../ui/canvas/stamps.ts';
import type { Hex } from '../../rules/board/hex.ts';
import { shipOf } from '../../rules/field.ts';
import type { Order } from '../../rules/orders/order.ts';
import type { BattleView } from '../../rules/state.ts';
import { centreOf, heading } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { cornersOf } from '../layout/region.ts';
import { plannedRoutes, targetsOf, trails } from '../layout/routes.ts';
import type { MapRequest } from '../layout/scene.ts';
import { type Key, lineKey } from './legend.ts';
import { liveryIn } from './livery.ts';
import { placeOf } from './shots.ts';

export const AIM_DASHES = [2, 14];
/** In hexes, with the one that it starts in. */
const SHORT_COURSE = 4;
const ARRIVAL = { width: 68, height: 46 };

/** Wakes, which narrow towards where each ship began. Returns their part of the legend. */
export function paintTrails(pen: MapPen, layout: Layout, request: MapRequest): Key[] {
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

export function paintOrders(
  pen: MapPen,
  layout: Layout,
  view: BattleView,
  orders: readonly Order[],
  ink: string,
): void {
  const { camera } = layout;
  for (const { ship, hexes, facing } of plannedRoutes({ view, orders })) {
    const points = hexes.map((hex) => centreOf(camera, hex));
    const [hex, end, hull] = [hexes.at(-1), points.at(-1), placeOf(layout, view, ship)];
    if (!hex || !end || !hull) continue;
    polygon(pen, cornersOf(camera, hex));
    stroke(pen, ink, 3);
    line(pen, points, ink, 7);
    // A turn on the spot shows beyond the hull.
    const tip = points.length > 1 ? along(end, heading(facing), 34) : along(hull, heading(facing), hull.radius + 44);
    dart(pen, tip, heading(facing), 58);
    stroke(pen, INK.space, 8);
    fill(pen, ink);
  }
  const aims = orders.flatMap((order) =>
    [...new Set(targetsOf(order))].map((target) => [order.ship, target].map((id) => placeOf(layout, view, id))),
  );
  for (const [from, to] of aims) {
    if (!from || !to) continue;
    line(pen, [from, along(to, bearing(to, from), to.radius)], ink, 7, AIM_DASHES);
    circle(pen, to, to.radius);
    stroke(pen, ink, 5);
  }
}

/** Long courses cross and merge, so their arrowheads say whose they are. */
function paintArrivals(pen: MapPen, { camera }: Layout, view: BattleView, orders: readonly Order[]): void {
  const routes = plannedRoutes({ view, orders });
  if (routes.length < 2) return;
  for (const { ship, hexes, facing } of routes.filter(({ hexes }) => hexes.length > SHORT_COURSE)) {
    const end = centreOf(camera, hexes.at(-1) as Hex);
    const { width, height } = ARRIVAL;
    stamp(pen, `arrival ${ship}`, boxAround(along(end, heading(facing), -44), width, height), (own) => {
      own.roundRect(2, 2, width - 4, height - 4, 10);
      fill(own, INK.plan);
      stroke(own, INK.space, 3);
      write(own, ship, { x: width / 2, y: height / 2 }, { size: 38, colour: INK.space, maxWidth: width - 12 });
    });
  }
}

/** The viewer's orders in white, over the enemy's in its colour. Returns their part of the legend. */
export function paintPlans(pen: MapPen, layout: Layout, request: MapRequest): Key[] {
  const { view, orders = [], answering = [], offered } = request;
  for (const { hexes } of plannedRoutes({ view, orders: offered })) {
    const points = hexes.map((hex) => centreOf(layout.camera, hex));
    line(pen, points, faded(INK.plan, 0.4), 6);
  }
  const inkOf = ({ ship }: Order): string => liveryIn(view, shipOf(view, ship).seat).colour;
  for (const order of answering) paintOrders(pen, layout, view, [order], inkOf(order));
  paintOrders(pen, layout, view, orders, INK.plan);
  paintArrivals(pen, layout, view, orders);
  return [
    ...(orders.some(({ kind }) => kind === 'move') ? [lineKey('planned move', INK.plan)] : []),
    ...(orders.flatMap(targetsOf).length > 0 ? [lineKey('target', INK.plan, AIM_DASHES)] : []),
    ...answering.slice(0, 1).map((order) => lineKey('enemy order', inkOf(order))),
  ];
}
