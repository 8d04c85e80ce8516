import type { MapPen } from '../../../../ui/canvas/pen.ts';
import { layOut } from '../layout/layout.ts';
import type { MapRequest } from '../layout/scene.ts';
import { paintSky, paintVoid } from './backdrop.ts';
import { paintPlans, paintTrails } from './courses.ts';
import { outlookOf, paintFocus, paintLetters, paintOutlook, paintRange } from './focus.ts';
import { paintFrame } from './frame.ts';
import { objectiveKeys, paintBadge, paintBorders, paintGround } from './ground.ts';
import { paintLabel } from './labels.ts';
import { paintLegend, vergeKeys } from './legend.ts';
import { liveryIn } from './livery.ts';
import { paintBerths, paintShips } from './ships.ts';
import { paintImpacts, paintShots } from './shots.ts';
import { paintDust, paintTerrain, sceneryIn, terrainKeys } from './terrain.ts';

/** Paints every pixel. The stamps that it makes are kept with the pen, for the next map. */
export function paintBattle(pen: MapPen, request: MapRequest): void {
  const { view } = request;
  const layout = layOut(request);
  const { camera } = layout;
  const [scenery, outlook] = [sceneryIn(camera, view), outlookOf(camera, request)];
  paintSky(pen, camera);
  paintVoid(pen, camera, view.scenario.board);
  paintGround(pen, camera, view);
  paintDust(pen, camera, scenery);
  if (outlook) paintRange(pen, camera, outlook);
  paintTerrain(pen, camera, view, scenery, outlook?.hidden ?? []);
  const outlookKeys = outlook ? paintOutlook(pen, camera, outlook) : [];
  paintBorders(pen, camera, request);
  const focusKeys = paintFocus(pen, layout, request);
  const trailKeys = paintTrails(pen, layout, request);
  paintBerths(pen, layout, view, outlook !== null);
  paintShots(pen, layout, request);
  const planKeys = paintPlans(pen, layout, request);
  for (const badge of layout.badges) paintBadge(pen, view, badge);
  paintShips(pen, layout, request);
  paintImpacts(pen, layout, request);
  paintLetters(pen, layout, request);
  paintFrame(pen, layout, request);
  for (const token of layout.tokens) paintLabel(pen, token, liveryIn(request.view, token.ship.seat));
  paintLegend(
    pen,
    request,
    [outlookKeys, focusKeys, objectiveKeys(request), terrainKeys(scenery), vergeKeys(layout), planKeys].flat(),
    trailKeys,
  );
}
