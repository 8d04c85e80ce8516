import type { Canvas } from 'canvas';
import { type Painting, portable } from '../../../../ui/canvas/painting.ts';
import type { DrawnMap } from '../../../../ui/canvas/picture.ts';
import { pngOf } from '../../../../ui/canvas/print.ts';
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

export const mapPainting = (request: MapRequest): Painting => portable(import.meta.url, paintMap, request);

/** The same request always gives the same bytes. Rejects with `TooManyMaps` while the queue is full. */
export async function drawMap(request: MapRequest): Promise<DrawnMap> {
  const { view, focus } = request;
  const words = (): string[] => rangesAndBearings(view, typeof focus === 'string' ? focus : undefined);
  return { png: await pngOf(mapPainting(request)), alt: altText(request), words };
}
