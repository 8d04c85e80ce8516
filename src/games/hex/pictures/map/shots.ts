import {
  along,
  apart,
  bearing,
  between,
  clamp,
  type Disc,
  FULL_TURN,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { faded, INK, type Livery } from '../../../../ui/canvas/palette.ts';
import { circle, dart, fill, line, type MapPen, polygon, stroke, wedge } from '../../../../ui/canvas/pen.ts';
import { hasSheet } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { centreOf } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { inFlight, type MapRequest, type Shot, type ShotKind, shotsIn } from '../layout/scene.ts';
import { liveryIn } from './livery.ts';
import { paintBurst } from './ships.ts';

/** Where a ship is drawn or, out of view, where it would be. */
export function placeOf({ tokens, camera }: Layout, view: BattleView, id: string): (Disc & { seat: number }) | null {
  const ship = view.ships.find((seen) => seen.id === id);
  if (!ship) return null;
  const hull = tokens.find((token) => token.ship === ship)?.hull ?? { ...centreOf(camera, ship.at), radius: 40 };
  return { ...hull, seat: ship.seat };
}

function paintCraft(pen: MapPen, at: Point, angle: number, colour: string): void {
  dart(pen, at, angle, 30);
  stroke(pen, INK.space, 6);
  fill(pen, colour);
}

/** What flies along the line, if it is more than light. */
export function paintMissile(pen: MapPen, kind: ShotKind, at: Point, angle: number, colour: string): void {
  const spot = (forward: number, aside: number): Point => along(along(at, angle, forward), angle + Math.PI / 2, aside);
  if (kind === 'wing') {
    for (const craft of [spot(26, 0), spot(4, -19), spot(4, 19)]) paintCraft(pen, craft, angle, colour);
  } else if (kind === 'torpedo') {
    const side = (by: number): Point[] => [spot(16, 8 * by), spot(-14, 8 * by), spot(-28, 17 * by), spot(-24, 0)];
    polygon(pen, [spot(30, 0), ...side(1), ...side(-1).toReversed()]);
    stroke(pen, INK.space, 7);
    fill(pen, colour);
  } else if (kind === 'boarding') {
    circle(pen, at, 20);
    fill(pen, INK.space);
    stroke(pen, colour, 5);
    for (const by of [1, -1]) line(pen, [spot(9, 9 * by), spot(-9, -9 * by)], colour, 5);
  }
}

export function paintBeam(pen: MapPen, from: Point, to: Point, colour: string, hit: boolean): void {
  if (!hit) {
    line(pen, [from, to], faded(colour, 0.6), 4, [16, 18]);
    return;
  }
  // It widens towards the target, which shows who fired.
  for (const [width, ink] of [
    [6, faded(colour, 0.8)],
    [2, INK.flash],
  ] as const) {
    wedge(pen, from, to, width * 0.3, width);
    fill(pen, ink);
  }
}

/** Each kind keeps to its own lane, on its right, so that an exchange of fire shows as two lines. */
const LANES: Record<ShotKind, number> = { gun: 0.16, torpedo: 0.45, wing: 0.7, boarding: -0.45 };

type Flight = Shot & { from: Point; to: Point; burst: number; livery: Livery };

function flights(layout: Layout, { view, events = [] }: MapRequest): Flight[] {
  return shotsIn(events).flatMap((shot) => {
    const [ship, target] = [placeOf(layout, view, shot.ship), placeOf(layout, view, shot.target)];
    if (!ship || !target) return [];
    const angle = bearing(ship, target);
    const from = along(ship, angle + Math.PI / 2, ship.radius * 0.16);
    const beside = along(target, angle + Math.PI / 2, target.radius * LANES[shot.kind]);
    const to = along(beside, angle, -target.radius * (shot.hit ? 0.8 : 1));
    return [{ ...shot, from, to, burst: clamp(target.radius * 0.36, 14, 28), livery: liveryIn(view, ship.seat) }];
  });
}

/** In an animation, they have `flown` only a share of the way. */
export function paintShots(pen: MapPen, layout: Layout, request: MapRequest, flown = 1): void {
  const all = flights(layout, request).map(({ to, ...flight }) => ({
    ...flight,
    to: flown < 1 ? between(flight.from, to, flown) : to,
  }));
  for (const { kind, hit, from, to, livery } of all) {
    if (kind === 'gun' || !hit) paintBeam(pen, from, to, livery.colour, hit);
    else line(pen, [from, to], livery.colour, 7, [1, 15]);
  }
  for (const { kind, from, to, livery } of all) {
    const angle = bearing(from, to);
    // At close quarters there is no room for it between the hulls.
    if (kind !== 'boarding' && apart(from, to) < 130) continue;
    paintMissile(pen, kind, inFlight(from, to), angle, livery.light);
  }
}

/** Wings on guard: all that the sheets show, and any just launched. */
export function guardedShips({ view, events = [] }: MapRequest): Set<string> {
  return new Set([
    ...events.flatMap((event) => (event.type === 'guarding' ? [event.target] : [])),
    ...view.ships.flatMap((ship) =>
      hasSheet(ship) ? ship.wings.flatMap(({ out }) => (out?.guarding && out.craft > 0 ? [out.guarding] : [])) : [],
    ),
  ]);
}

/** Over the ships: where hits struck, and the fighters that circle a guarded ship. */
export function paintImpacts(pen: MapPen, layout: Layout, request: MapRequest): void {
  for (const { hit, to, burst } of flights(layout, request)) if (hit) paintBurst(pen, to, burst);
  const guarded = guardedShips(request);
  for (const { hull, ship } of layout.tokens.filter((token) => guarded.has(token.ship.id))) {
    const { light } = liveryIn(request.view, ship.seat);
    circle(pen, hull, hull.radius);
    stroke(pen, faded(light, 0.55), 3);
    for (const third of [0.1, 1.1, 2.1]) {
      const angle = (third * FULL_TURN) / 3;
      paintCraft(pen, along(hull, angle, hull.radius), angle + 1.3, light);
    }
  }
}
