import { type Canvas, createCanvas } from 'canvas';
import { type Painting, portable } from '../../../ui/canvas/painting.ts';
import { newPen } from '../../../ui/canvas/pen.ts';
import type { DrawnMap } from '../../../ui/canvas/picture.ts';
import { pngOf } from '../../../ui/canvas/print.ts';
import { chartOf, SHEET } from './chart.ts';
import { paintFrame } from './frame.ts';
import { paintChart } from './paint.ts';
import type { SystemRequest } from './scene.ts';
import { systemAlt, systemText } from './words.ts';

let sheet: Canvas | undefined;

/** Only for a job of the drawing queue, since the next map is painted on the same canvas. */
export function paintSystem(request: SystemRequest): Canvas {
  sheet ??= createCanvas(SHEET.width, SHEET.height);
  const pen = newPen(sheet);
  pen.resetTransform();
  paintChart(pen, chartOf(request.view.system), request);
  paintFrame(pen, request);
  return sheet;
}

export const systemPainting = (request: SystemRequest): Painting => portable(import.meta.url, paintSystem, request);

/** The same request always gives the same bytes. Rejects with `TooManyMaps` while the queue is full. */
export async function drawSystem(request: SystemRequest): Promise<DrawnMap> {
  const words = (): string[] => systemText(request.view, request.planned);
  return { png: await pngOf(systemPainting(request)), alt: systemAlt(request), words };
}
