import type { Canvas } from 'canvas';
import type { DrawnMap } from '../../../../ui/canvas/picture.ts';
import { encode } from '../../../../ui/canvas/png.ts';
import { drawings } from '../../../../ui/canvas/queue.ts';
import { rangesAndBearings } from '../bearings.ts';
import type { MapRequest } from '../layout/scene.ts';
import { altText } from './alt.ts';
import { Easel } from './easel.ts';

export type { MapRequest };

let easel: Easel | undefined;

/** Only for a job of the drawing queue, since the next map is painted on the same canvas. */
export function paintMap(request: MapRequest): Canvas {
  easel ??= new Easel();
  easel.paint(request);
  return easel.canvas;
}

/** The same request always gives the same bytes. Rejects with `TooManyMaps` while the queue is full. */
export function drawMap(request: MapRequest): Promise<DrawnMap> {
  const { view, focus } = request;
  const words = (): string[] => rangesAndBearings(view, typeof focus === 'string' ? focus : undefined);
  return drawings.run(async () => ({ png: encode(paintMap(request)), alt: altText(request), words }));
}
