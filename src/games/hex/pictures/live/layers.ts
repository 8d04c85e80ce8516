// The board page's map, in layers that are painted apart. It has no frame, and its camera's field moves over the board.
import { boxAround, clamp, grown } from '../../../../ui/canvas/geometry.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import type { BattleView } from '../../rules/state.ts';
import { boardBox, type Camera, centreOf, lens } from '../layout/camera.ts';
import { type Layout, layOutFor } from '../layout/layout.ts';
import type { MapRequest } from '../layout/scene.ts';
import { paintSky, paintVoid } from '../map/backdrop.ts';
import { paintTrails } from '../map/courses.ts';
import { paintBadge, paintBorders, paintGround } from '../map/ground.ts';
import { paintLabel } from '../map/labels.ts';
import { liveryIn } from '../map/livery.ts';
import { paintBerths, paintShips } from '../map/ships.ts';
import { paintImpacts, paintShots } from '../map/shots.ts';
import { paintDust, paintTerrain, sceneryIn } from '../map/terrain.ts';
import { momentOf } from './motion.ts';

/** Even, so that tiles meet on whole pixels at half size. Each gives a row pitch within 1% of a true hex's. */
export const LIVE_PITCHES = [14, 26, 38, 52, 64, 78, 90, 104, 116, 130, 156, 182, 208, 260];
/** Room for labels beyond the board's edge. */
const VERGE = 400;

/** Lays out the whole board, so that nothing shifts as the field moves. */
export function liveLayout(request: MapRequest, pitch: number): Layout {
  const grid = lens(pitch);
  const field = grown(boardBox(grid, request.view.scenario.board), VERGE);
  const noInset = { x: field.x, y: field.y, width: 0, height: 0 };
  return layOutFor(request, { ...grid, field }, noInset, clamp(grid.rowPitch * 0.72, 68, 170));
}

export function paintGroundLayer(pen: Pen, camera: Camera, request: MapRequest): void {
  const { view } = request;
  const scenery = sceneryIn(camera, view);
  paintSky(pen, camera);
  paintVoid(pen, camera, view.scenario.board);
  paintGround(pen, camera, view);
  paintDust(pen, camera, scenery);
  paintTerrain(pen, camera, view, scenery, []);
  paintBorders(pen, camera, request);
}

/** Paints each area of terrain alone, which makes its stamps for a pitch. */
export function terrainPainters(view: BattleView, pitch: number): ((pen: Pen) => void)[] {
  const grid = lens(pitch);
  return (view.scenario.terrain ?? []).map(({ at, radius }) => (pen) => {
    const side = 2 * radius * grid.rowPitch;
    const camera = { ...grid, field: boxAround(centreOf(grid, at), side, side) };
    paintTerrain(pen, camera, view, sceneryIn(camera, view), []);
  });
}

/** The ships, once a `share` of the request's events has played. */
export function paintShipLayer(pen: Pen, atRest: Layout, whole: MapRequest, share: number): void {
  const { layout, request, flown } = momentOf(atRest, whole, share);
  const { view } = request;
  paintTrails(pen, layout, request);
  if (flown > 0) {
    paintBerths(pen, layout, view, true);
    paintShots(pen, layout, request, flown);
  }
  for (const badge of layout.badges) paintBadge(pen, view, badge);
  paintShips(pen, layout, request);
  if (flown === 1) paintImpacts(pen, layout, request);
  for (const token of layout.tokens) paintLabel(pen, token, liveryIn(view, token.ship.seat));
}
