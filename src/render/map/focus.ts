import { obstacle } from '../../rules/battle/aim.ts';
import { isWorking, sensorRange } from '../../rules/battle/equipment.ts';
import { reachable } from '../../rules/battle/path.ts';
import { hasSheet, isPresent, type Ship } from '../../rules/battle/ship.ts';
import { ARCS, type Board, distance, type Hex, hexName } from '../../rules/hex/hex.ts';
import { oneLine } from '../text.ts';
import { batteries } from './batteries.ts';
import { type Camera, centreOf, FIELD } from './camera.ts';
import { along, FULL_TURN, grown, heading, nearestIn } from './geometry.ts';
import type { Layout } from './layout.ts';
import { areaKey, type Key, lineKey } from './legend.ts';
import { faded, INK } from './palette.ts';
import { circle, fill, line, type Pen, polygon, stroke, write } from './pen.ts';
import { cornersOf, traceRegion } from './region.ts';
import { focusedShip, type MapRequest } from './scene.ts';

/** More bands than this cannot be told apart. */
const BAND_COLOURS = ['#ffc857', '#ff7ad9', '#6fe7ff'];
const SENSOR_DASHES = [2, 14];

/** Each band is an outline, with its optimum range filled. */
function paintBands(pen: Pen, camera: Camera, board: Board, ship: Ship): Key[] {
  const bands = batteries(ship)
    .slice(0, BAND_COLOURS.length)
    .map((aim, nth) => ({
      aim,
      colour: BAND_COLOURS[nth] as string,
      covers: (at: Hex): boolean => !obstacle(ship, aim, { ...ship, at }),
    }));
  for (const { aim, colour, covers } of bands) {
    traceRegion(pen, camera, board, (at) => distance(ship.at, at) === aim.range[1] && covers(at));
    fill(pen, faded(colour, 0.24));
  }
  for (const [nth, { colour, covers }] of bands.entries()) {
    // Narrower each time, so that a shared edge shows every colour.
    traceRegion(pen, camera, board, covers);
    stroke(pen, faded(colour, 0.8), 3 + 3 * (bands.length - nth - 1));
  }
  return bands.map(({ aim, colour }) => areaKey(`${oneLine(aim.id)} ${aim.range.join('·')}`, colour));
}

function paintArcs(pen: Pen, camera: Camera, ship: Ship): void {
  const centre = centreOf(camera, ship.at);
  for (const [nth, arc] of ARCS.entries()) {
    const angle = heading(ship.facing) + (nth * FULL_TURN) / 6;
    line(pen, [centre, along(centre, angle + FULL_TURN / 12, 2400)], faded(INK.text, 0.4), 3);
    const at = nearestIn(grown(FIELD, -48), along(centre, angle, 440));
    write(pen, arc, at, { size: 56, colour: faded(INK.text, 0.7) });
  }
}

function paintReach(pen: Pen, camera: Camera, board: Board, ship: Ship): Key[] {
  if (ship.status !== 'active' || ship.move === 0 || !isWorking(ship, 'engines')) return [];
  for (const hex of new Map(reachable(board, ship).map(({ at }) => [hexName(at), at])).values()) {
    circle(pen, centreOf(camera, hex), Math.max(3, camera.rowPitch * 0.09));
    fill(pen, INK.reach);
  }
  const paint: Key['paint'] = (_, at) => {
    circle(pen, at, 12);
    fill(pen, INK.reach);
  };
  return [{ text: 'can reach', paint }];
}

/** Marks the focus and, if its sheet is open, what it can hit, sense and reach. Returns their part of the legend. */
export function paintFocus(pen: Pen, { camera }: Layout, request: MapRequest): Key[] {
  const { board } = request.view.scenario;
  const ship = focusedShip(request);
  const hex = typeof request.focus === 'object' ? request.focus : ship?.at;
  if (!hex) return [];
  polygon(pen, cornersOf(camera, hex));
  stroke(pen, INK.text, 8);
  if (!ship || !isPresent(ship) || !hasSheet(ship)) return [];
  const bands = paintBands(pen, camera, board, ship);
  const sensors = sensorRange(ship);
  traceRegion(pen, camera, board, (at) => distance(ship.at, at) <= sensors);
  stroke(pen, INK.quiet, 6, SENSOR_DASHES);
  paintArcs(pen, camera, ship);
  return [...bands, ...paintReach(pen, camera, board, ship), lineKey(`sensors ${sensors}`, INK.quiet, SENSOR_DASHES)];
}
