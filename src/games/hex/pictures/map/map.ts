import { type Painting, portable } from '../../../../ui/canvas/painting.ts';
import { type DrawnMap, PICTURE } from '../../../../ui/canvas/picture.ts';
import { pngOf } from '../../../../ui/canvas/print.ts';
import { Raster } from '../../../../ui/canvas/raster/raster.ts';
import { rangesAndBearings } from '../bearings.ts';
import type { MapRequest } from '../layout/scene.ts';
import { altText } from './alt.ts';
import { paintBattle } from './paint.ts';

export type { MapRequest };

/** By grain. */
const rasters = new Map<number, Raster>();

/** Only for a job of the drawing queue, since the next map is painted over it. */
export function paintMap(request: MapRequest): Raster {
  const grain = request.isSmall ? 0.5 : 1;
  const raster = rasters.get(grain) ?? new Raster(PICTURE.width * grain, PICTURE.height * grain, grain);
  rasters.set(grain, raster);
  paintBattle(raster, request);
  return raster;
}

export const mapPainting = (request: MapRequest): Painting => portable(import.meta.url, paintMap, request);

/** The same request always gives the same bytes. Rejects with `TooManyMaps` while the queue is full. */
export async function drawMap(request: MapRequest): Promise<DrawnMap> {
  const { view, focus } = request;
  const words = (): string[] => rangesAndBearings(view, typeof focus === 'string' ? focus : undefined);
  return { png: await pngOf(mapPainting(request)), alt: altText(request), words };
}
