import { createCanvas } from 'canvas';
import { newPen } from '../../../../ui/canvas/pen.ts';
import { PICTURE } from '../../../../ui/canvas/picture.ts';
import { layOut } from '../layout/layout.ts';
import type { MapRequest } from '../layout/scene.ts';
import { paintSky, paintVoid } from './backdrop.ts';
import { paintPlans, paintTrails } from './courses.ts';
import { paintFocus } from './focus.ts';
import { paintFrame } from './frame.ts';
import { paintGround } from './ground.ts';
import { paintLabel } from './labels.ts';
import { paintLegend, vergeKeys } from './legend.ts';
import { liveryIn } from './livery.ts';
import { paintBerths, paintShips } from './ships.ts';
import { paintImpacts, paintShots } from './shots.ts';

/** A canvas and the stamps made for it, which are slow to make and so are kept from one map to the next. */
export class Easel {
  readonly canvas = createCanvas(PICTURE.width, PICTURE.height);
  readonly pen = newPen(this.canvas);

  /** Paints every pixel, and leaves the pen as it found it. */
  paint(request: MapRequest): void {
    const { pen } = this;
    const { view } = request;
    const layout = layOut(request);
    pen.save();
    try {
      paintSky(pen, layout.camera, view.scenario.board);
      paintVoid(pen, layout.camera, view.scenario.board);
      paintGround(pen, layout.camera, view);
      const focusKeys = paintFocus(pen, layout, request);
      const trailKeys = paintTrails(pen, layout, request);
      paintBerths(pen, layout, view);
      paintShots(pen, layout, request);
      const planKeys = paintPlans(pen, layout, request);
      paintShips(pen, layout, request);
      paintImpacts(pen, layout, request);
      paintFrame(pen, layout, request);
      for (const token of layout.tokens) paintLabel(pen, token, liveryIn(request.view, token.ship.seat));
      paintLegend(pen, request, [...focusKeys, ...vergeKeys(layout), ...planKeys, ...trailKeys]);
    } finally {
      pen.restore();
    }
  }
}
