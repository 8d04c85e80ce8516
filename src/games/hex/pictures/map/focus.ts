import { oneLine } from '../../../../lib/wording.ts';
import { along, boxAround, FULL_TURN, grown, holds, nearestIn } from '../../../../ui/canvas/geometry.ts';
import { BAND_COLOURS, faded, INK } from '../../../../ui/canvas/palette.ts';
import { circle, fill, line, outline, type Pen, polygon, stroke, write } from '../../../../ui/canvas/pen.ts';
import { FIELD } from '../../../../ui/canvas/picture.ts';
import { stamp } from '../../../../ui/canvas/stamps.ts';
import { boardOf } from '../../rules/board/board.ts';
import { ARCS, distance, type Hex, hexName } from '../../rules/board/hex.ts';
import { reachable } from '../../rules/board/path.ts';
import { obstacle } from '../../rules/combat/aim.ts';
import { isWorking, sensorRange } from '../../rules/ships/equipment.ts';
import { hasSheet, isPresent, type Ship } from '../../rules/ships/ship.ts';
import type { Field } from '../../rules/state.ts';
import { type Camera, centreOf, heading, inView } from '../layout/camera.ts';
import type { Layout } from '../layout/layout.ts';
import { cornersOf, traceRegion } from '../layout/region.ts';
import { focusedShip, type MapRequest } from '../layout/scene.ts';
import { tint } from './backdrop.ts';
import { batteries } from './batteries.ts';
import { areaKey, type Key, lineKey } from './legend.ts';

const SENSOR_DASHES = [2, 14];

/** Each band is an outline, with its optimum range filled. More than three cannot be told apart. */
function paintBands(pen: Pen, camera: Camera, view: Field, ship: Ship): Key[] {
  const bands = batteries(ship)
    .slice(0, BAND_COLOURS.length)
    .map((aim, nth) => ({
      aim,
      colour: BAND_COLOURS[nth] as string,
      covers: (at: Hex): boolean => !obstacle(view, ship, aim, { ...ship, at }),
    }));
  for (const { aim, colour, covers } of bands) {
    traceRegion(pen, camera, boardOf(view), (at) => distance(ship.at, at) === aim.range[1] && covers(at));
    tint(pen, camera, faded(colour, 0.25));
  }
  for (const [nth, { colour, covers }] of bands.entries()) {
    // Narrower each time, so that a shared edge shows every colour.
    traceRegion(pen, camera, boardOf(view), covers);
    outline(pen, faded(colour, 0.75), 4 + 2 * (bands.length - nth - 1));
  }
  return bands.map(({ aim, colour }) => areaKey(`${oneLine(aim.id)} ${aim.range.join('·')}`, colour));
}

/** Nothing is drawn if the sensors cover all that is in view. */
function paintSensors(pen: Pen, camera: Camera, view: Field, ship: Ship): void {
  const board = boardOf(view);
  const senses = (at: Hex): boolean => board.hasLock(ship, at);
  const { first, last } = inView(camera, board);
  if ([first, last, { ...first, row: last.row }, { ...last, row: first.row }].every(senses)) return;
  traceRegion(pen, camera, board, senses);
  stroke(pen, INK.quiet, 6, SENSOR_DASHES);
}

function paintArcs(pen: Pen, camera: Camera, ship: Ship): void {
  const centre = centreOf(camera, ship.at);
  for (const [nth, arc] of ARCS.entries()) {
    const angle = heading(ship.facing) + (nth * FULL_TURN) / 6;
    line(pen, [centre, along(centre, angle + FULL_TURN / 12, 2400)], faded(INK.text, 0.4), 3);
    const at = nearestIn(grown(FIELD, -56), along(centre, angle, 520));
    stamp(pen, `arc ${arc}`, boxAround(at, 96, 96), (own) => {
      circle(own, { x: 48, y: 48 }, 44);
      fill(own, INK.panel);
      stroke(own, faded(INK.text, 0.4), 3);
      write(own, arc, { x: 48, y: 48 }, { size: 46, colour: INK.text });
    });
  }
}

function paintReach(pen: Pen, camera: Camera, view: Field, ship: Ship): Key[] {
  if (ship.status !== 'active' || ship.move === 0 || !isWorking(ship, 'engines')) return [];
  const radius = Math.max(3, Math.round(camera.rowPitch * 0.06));
  for (const hex of new Map(reachable(boardOf(view), ship).map(({ at }) => [hexName(at), at])).values()) {
    const centre = centreOf(camera, hex);
    if (!holds(FIELD, centre)) continue;
    stamp(pen, 'reach', boxAround(centre, 2 * radius, 2 * radius), (own) => {
      circle(own, { x: radius, y: radius }, radius);
      fill(own, faded(INK.reach, 0.75));
    });
  }
  const paint: Key['paint'] = (_, at) => {
    circle(pen, at, 12);
    fill(pen, INK.reach);
  };
  return [{ text: 'can reach', paint }];
}

/** Marks the focus and, if its sheet is open, what it can hit, sense and reach. Returns their part of the legend. */
export function paintFocus(pen: Pen, { camera }: Layout, request: MapRequest): Key[] {
  const { view } = request;
  const ship = focusedShip(request);
  const hex = typeof request.focus === 'object' ? request.focus : ship?.at;
  if (!hex) return [];
  polygon(pen, cornersOf(camera, hex));
  stroke(pen, INK.text, 8);
  if (!ship || !isPresent(ship) || !hasSheet(ship)) return [];
  const bands = paintBands(pen, camera, view, ship);
  const sensors = sensorRange(ship);
  paintSensors(pen, camera, view, ship);
  const reach = paintReach(pen, camera, view, ship);
  paintArcs(pen, camera, ship);
  return [...bands, ...reach, lineKey(`sensors ${sensors}`, INK.quiet, SENSOR_DASHES)];
}
