import {
  along,
  type Box,
  boxAround,
  FULL_TURN,
  grown,
  holds,
  middle,
  nearestIn,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { faded, INK } from '../../../../ui/canvas/palette.ts';
import { circle, dart, fill, line, type MapPen, outline, polygon, stroke, write } from '../../../../ui/canvas/pen.ts';
import { stamp, stampText } from '../../../../ui/canvas/stamps.ts';
import { boardOf } from '../../rules/board/board.ts';
import { ARCS, type Hex, hexName } from '../../rules/board/hex.ts';
import { reachable } from '../../rules/board/path.ts';
import { obstacle } from '../../rules/combat/aim.ts';
import type { Aim } from '../../rules/ships/design.ts';
import { checkOffensive, isWorking, shotsOf } from '../../rules/ships/equipment.ts';
import { hasSheet, isPresent, type Ship } from '../../rules/ships/ship.ts';
import type { Field } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { cornersOf, hexesInView, traceHexes } from '../layout/region.ts';
import { focusedShip, isOrdering, type MapRequest } from '../layout/scene.ts';
import { hatch, tint } from './backdrop.ts';
import { areaKey, type Key, lineKey, traceSample } from './legend.ts';

const SORTIE_DASHES = [2, 16];
const [IN_RANGE, COVER] = [faded(INK.aim, 0.25), faded(INK.aim, 0.375)];

/** The hexes in view, as a ship sees them from where it is. */
export interface Outlook {
  /** In range and arc of a weapon, and those of them where a target has cover. */
  inRange: Hex[];
  covered: Hex[];
  /** In range of a wing or of boarders. */
  sorties: Hex[];
  /** With no lock. */
  hidden: Hex[];
}

/** Weapons that are out of order or of ammunition are left out. One that is only charging is not. */
export function outlookOf(camera: Camera, request: MapRequest): Outlook | null {
  const { view, destinations, steered } = request;
  const focus = focusedShip(request);
  if (destinations || !focus || !isPresent(focus) || !hasSheet(focus)) return null;
  const ship = { ...focus, ...steered };
  const board = boardOf(view);
  const open = hexesInView(camera, board, (hex) => board.isOpen(hex));
  const target = { ...ship };
  const within = (aims: readonly Aim[]): Hex[] =>
    open.filter((at) => aims.some((aim) => !obstacle(view, ship, aim, Object.assign(target, { at }))));
  const { weapons, wings, boarding } = ship.design;
  const inRange = within(weapons.filter((weapon) => !checkOffensive(ship, weapon) && shotsOf(ship, weapon) > 0));
  const covered = inRange.filter((at) => board.givesCover(ship.at, at));
  if (steered) return { inRange, covered, sorties: [], hidden: [] };
  return {
    inRange,
    covered,
    sorties: within([...wings.filter(({ id }) => isWorking(ship, id)), ...(boarding ? [boarding] : [])]),
    hidden: open.filter((at) => !board.hasLock(ship, at)),
  };
}

/** Under the terrain. */
export function paintRange(pen: MapPen, camera: Camera, { inRange, covered, hidden }: Outlook): void {
  const hatched = new Set(covered);
  traceHexes(pen, camera, hidden);
  fill(pen, INK.shadow);
  outline(pen, INK.rule, 3);
  traceHexes(
    pen,
    camera,
    inRange.filter((hex) => !hatched.has(hex)),
  );
  tint(pen, camera, IN_RANGE);
  traceHexes(pen, camera, covered);
  hatch(pen, COVER);
}

/** Over the terrain. Returns its part of the legend. */
export function paintOutlook(pen: MapPen, camera: Camera, { inRange, covered, sorties, hidden }: Outlook): Key[] {
  traceHexes(pen, camera, sorties);
  stroke(pen, faded(INK.text, 0.7), 6, SORTIE_DASHES);
  traceHexes(pen, camera, inRange);
  outline(pen, faded(INK.aim, 0.875), 5);
  const sample = (text: string, edge: string, finish: () => void): Key => ({
    text,
    paint(_, at) {
      traceSample(pen, at);
      finish();
      stroke(pen, edge, 4);
    },
  });
  const keys: [Hex[], Key][] = [
    [inRange, areaKey('in range', INK.aim)],
    [covered, sample('has cover', INK.aim, () => hatch(pen, INK.aim))],
    [hidden, sample('hidden', faded(INK.quiet, 0.6), () => fill(pen, INK.shadow))],
    [sorties, lineKey('wings or pods', INK.text, SORTIE_DASHES)],
  ];
  return keys.flatMap(([hexes, key]) => (hexes.length > 0 ? key : []));
}

function paintArcs(pen: MapPen, camera: Camera, ship: Ship): void {
  const centre = centreOf(camera, ship.at);
  for (const [nth, arc] of ARCS.entries()) {
    const angle = heading(ship.facing) + (nth * FULL_TURN) / 6;
    line(pen, [centre, along(centre, angle + FULL_TURN / 12, 2400)], faded(INK.text, 0.4), 3);
    const at = nearestIn(grown(camera.field, -56), along(centre, angle, 520));
    stamp(pen, `arc ${arc}`, boxAround(at, 96, 96), (own) => {
      circle(own, { x: 48, y: 48 }, 44);
      fill(own, INK.panel);
      stroke(own, faded(INK.text, 0.4), 3);
      write(own, arc, { x: 48, y: 48 }, { size: 46, colour: INK.text });
    });
  }
}

/** Marks a hex that a ship can reach. */
export function paintDot(pen: MapPen, centre: Point, radius: number, ink: string): void {
  stamp(pen, `reach ${ink}`, boxAround(centre, 2 * radius, 2 * radius), (own) => {
    circle(own, { x: radius, y: radius }, radius);
    fill(own, faded(ink, 0.75));
  });
}

function paintReach(pen: MapPen, camera: Camera, view: Field, ship: Ship): Key[] {
  if (ship.status !== 'active' || ship.move === 0 || !isWorking(ship, 'engines')) return [];
  const radius = Math.max(3, Math.round(camera.rowPitch * 0.06));
  for (const hex of new Map(reachable(boardOf(view), ship).map(({ at }) => [hexName(at), at])).values()) {
    const centre = centreOf(camera, hex);
    if (holds(camera.field, centre)) paintDot(pen, centre, radius, INK.reach);
  }
  const paint: Key['paint'] = (_, at) => {
    circle(pen, at, 12);
    fill(pen, INK.reach);
  };
  return [{ text: 'can reach', paint }];
}

/** Marks the focus. Close up, a ship whose sheet is open shows its arcs and its reach. Returns their part of the legend. */
export function paintFocus(pen: MapPen, { camera }: Layout, request: MapRequest): Key[] {
  const ship = focusedShip(request);
  const hex = typeof request.focus === 'object' ? request.focus : ship?.at;
  if (!hex || isOrdering(request)) return [];
  polygon(pen, cornersOf(camera, hex));
  stroke(pen, INK.text, 8);
  if (!ship || !isPresent(ship) || !hasSheet(ship) || (request.zoom ?? 1) <= 1) return [];
  const reach = paintReach(pen, camera, request.view, ship);
  paintArcs(pen, camera, ship);
  return reach;
}

/** Each destination's letter, with a point the way that the ship would face. */
export function paintLetters(pen: MapPen, { letters }: Layout, { destinations = [] }: MapRequest): void {
  for (const [nth, { letter, facing }] of destinations.entries()) {
    const box = letters[nth] as Box;
    const [at, radius] = [middle(box), box.width / 2 - 4];
    if (facing) {
      dart(pen, along(at, heading(facing), radius + 36), heading(facing), 64);
      stroke(pen, INK.space, 8);
      fill(pen, INK.plan);
    }
    circle(pen, at, radius);
    stroke(pen, INK.space, 8);
    fill(pen, INK.plan);
    stampText(pen, letter, at, { size: 72, colour: INK.space });
  }
}
