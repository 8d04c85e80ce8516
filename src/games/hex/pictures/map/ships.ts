import { grouped } from '../../../../lib/grouped.ts';
import { along, apart, bearing, boxAround, clamp, type Disc, type Point } from '../../../../ui/canvas/geometry.ts';
import { paintHull } from '../../../../ui/canvas/hulls.ts';
import { DERELICT, faded, INK, NEUTRAL } from '../../../../ui/canvas/palette.ts';
import { circle, dart, fill, line, type MapPen, polygon, star, stroke, wedge } from '../../../../ui/canvas/pen.ts';
import { stamp } from '../../../../ui/canvas/stamps.ts';
import { boardOf } from '../../rules/board/board.ts';
import { hexName } from '../../rules/board/hex.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';
import { centreOf, heading } from '../layout/camera.ts';
import { rootOf, type Token } from '../layout/crowd.ts';
import type { Layout } from '../layout/layout.ts';
import { cornersOf } from '../layout/region.ts';
import type { MapRequest } from '../layout/scene.ts';
import { liveryIn } from './livery.ts';

export function paintWreck(pen: MapPen, { radius, ...centre }: Disc, colour: string): void {
  for (const [shard, size] of [1, 0.6, 0.85, 0.5, 0.7].entries()) {
    const angle = 0.5 + shard * 1.26;
    const corner = (turn: number, out: number): Point => along(centre, angle + turn, radius * out);
    polygon(pen, [corner(0, 0.18), corner(-0.42, size * 0.75), corner(0.05, size), corner(0.4, size * 0.6)]);
    fill(pen, colour);
  }
}

export function paintBurst(pen: MapPen, centre: Point, size: number): void {
  const radius = 2 * Math.round(size / 2);
  const own = { x: radius, y: radius };
  stamp(pen, 'burst', boxAround(centre, 2 * radius, 2 * radius), (pen) => {
    star(pen, own, radius, 8);
    fill(pen, INK.fire);
    star(pen, own, radius * 0.62, 8);
    fill(pen, INK.plan);
  });
}

/** The ring round a ship that the scenario says must be kept safe. */
export function paintConvoyRing(pen: MapPen, { radius, ...centre }: Disc): void {
  circle(pen, centre, radius);
  fill(pen, faded(INK.objective, 0.25));
  stroke(pen, INK.objective, 7);
}

/** Under the shots: old wrecks, each ship's hex, and the tether to a ship that stands aside from it. */
export function paintBerths(pen: MapPen, { camera, tokens }: Layout, view: BattleView, isShaded: boolean): void {
  for (const ship of view.ships) {
    if (ship.status !== 'destroyed' || tokens.some((token) => token.ship === ship)) continue;
    paintWreck(
      pen,
      { ...centreOf(camera, ship.at), radius: clamp(camera.rowPitch * 0.42, 20, 44) },
      faded(liveryIn(view, ship.seat).light, 0.4),
    );
  }
  const present = tokens.filter(({ ship, post }) => isPresent(ship) && !post);
  for (const sharers of grouped(present, ({ ship }) => hexName(ship.at)).values()) {
    const { seat, at } = (sharers[0] as Token).ship;
    const { colour } = sharers.every(({ ship }) => ship.seat === seat) ? liveryIn(view, seat) : NEUTRAL;
    const box = boxAround(centreOf(camera, at), 2 * Math.ceil(camera.colPitch / 1.5) + 4, camera.rowPitch + 4);
    // Terrain and a ship's shading must show through.
    const isHollow = isShaded || boardOf(view).kindAt(at) !== null;
    stamp(pen, `berth ${colour} ${isHollow}`, box, (own) => {
      polygon(
        own,
        cornersOf(camera, at).map(({ x, y }) => ({ x: x - box.x, y: y - box.y })),
      );
      if (!isHollow) fill(own, faded(colour, 0.2));
      stroke(own, faded(colour, 0.5), 3);
    });
  }
  for (const { ship, hull, anchor } of present) {
    const { colour } = liveryIn(view, ship.seat);
    const host = tokens.find((token) => token.ship.id === ship.dockedTo);
    if (host) {
      line(pen, [hull, host.hull], INK.text, 22);
      line(pen, [hull, host.hull], INK.space, 12);
    } else if (apart(hull, anchor) > camera.rowPitch * 0.4) {
      wedge(pen, hull, anchor, 1, 4);
      fill(pen, faded(colour, 0.7));
    }
  }
}

function paintShip(pen: MapPen, { ship, hull }: Token, view: BattleView): void {
  const livery = liveryIn(view, ship.seat);
  const angle = heading(ship.facing);
  if (ship.status === 'destroyed') {
    star(pen, hull, hull.radius * 1.25, 12, 0.55);
    fill(pen, faded(INK.blast, 0.75));
    paintBurst(pen, hull, hull.radius * 0.95);
    paintWreck(pen, hull, DERELICT.dark);
  } else if (ship.status === 'withdrawn') {
    circle(pen, hull, hull.radius * 0.7);
    stroke(pen, livery.colour, 5, [4, 14]);
    star(pen, hull, hull.radius, 4, 0.16);
    fill(pen, livery.light);
  } else {
    const underWay = ship.status === 'active';
    const { light, dark } = underWay ? livery : DERELICT;
    const style = view.sides[ship.seat]?.navy.hull ?? '';
    paintHull(pen, hull, { style, size: ship.size, angle, light, dark, underWay });
  }
}

export function paintShips(pen: MapPen, { camera, tokens }: Layout, { view, focus }: MapRequest): void {
  for (const { ship, hull } of tokens) {
    if (isPresent(ship) && view.scenario.escort?.ships.includes(ship.id)) paintConvoyRing(pen, hull);
    if (ship.id !== focus) continue;
    circle(pen, hull, hull.radius + 8);
    stroke(pen, INK.plan, 8);
  }
  for (const { ship, hull, label, post } of tokens) {
    const plate = rootOf(label);
    // A tail like a speech bubble's, which cannot be taken for a shot.
    const angle = bearing(hull, plate);
    const root = [1, -1].map((side) => along(plate, angle + Math.PI / 2, side * label.height * 0.17));
    polygon(pen, [along(hull, angle, hull.radius * 0.25), ...root]);
    fill(pen, liveryIn(view, ship.seat).light);
    if (!post) continue;
    const away = bearing(hull, centreOf(camera, ship.at));
    circle(pen, hull, hull.radius + 4);
    fill(pen, INK.rule);
    stroke(pen, INK.text, 4);
    dart(pen, along(hull, away, hull.radius + 46), away, 48);
    fill(pen, INK.text);
  }
  for (const token of tokens) paintShip(pen, token, view);
}
