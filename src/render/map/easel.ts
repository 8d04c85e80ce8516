import { createCanvas } from 'canvas';
import { Backdrop } from './backdrop.ts';
import { PICTURE } from './camera.ts';
import { paintPlans, paintTrails } from './courses.ts';
import { paintFocus } from './focus.ts';
import { paintFrame } from './frame.ts';
import { paintGround } from './ground.ts';
import { paintLabel } from './labels.ts';
import { layOut } from './layout.ts';
import { paintLegend } from './legend.ts';
import type { MapRequest } from './scene.ts';
import { paintBerths, paintShips } from './ships.ts';
import { paintImpacts, paintShots } from './shots.ts';

/** A canvas and its backdrop, which are slow to make and so are kept from one map to the next. */
export class Easel {
  readonly canvas = createCanvas(PICTURE.width, PICTURE.height);
  readonly pen = this.canvas.getContext('2d', { alpha: false });
  readonly #backdrop = new Backdrop();

  /** Paints every pixel, and leaves the pen as it found it. */
  paint(request: MapRequest): void {
    const { pen } = this;
    const { view } = request;
    const layout = layOut(request);
    pen.save();
    try {
      pen.lineCap = 'round';
      pen.lineJoin = 'round';
      this.#backdrop.paintSky(pen);
      paintGround(pen, layout.camera, view);
      const focusKeys = paintFocus(pen, layout, request);
      this.#backdrop.paintGrid(pen, layout.camera, view.scenario.board);
      paintTrails(pen, layout, request);
      paintBerths(pen, layout, view);
      paintShots(pen, layout, request);
      const planKeys = paintPlans(pen, layout, request);
      paintShips(pen, layout, view);
      paintImpacts(pen, layout, request);
      paintFrame(pen, layout, request);
      for (const token of layout.tokens) paintLabel(pen, token);
      paintLegend(pen, request, [...focusKeys, ...planKeys]);
    } finally {
      pen.restore();
    }
  }
}
