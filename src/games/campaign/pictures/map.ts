import { type Canvas, createCanvas } from 'canvas';
import type { Box } from '../../../ui/canvas/geometry.ts';
import { type Painting, portable } from '../../../ui/canvas/painting.ts';
import { newPen, type Pen } from '../../../ui/canvas/pen.ts';
import type { DrawnMap } from '../../../ui/canvas/picture.ts';
import { pngOf } from '../../../ui/canvas/print.ts';
import { type Chart, chartOf, SHEET, type Site } from './chart.ts';
import { paintFrame } from './frame.ts';
import { paintCourses, paintLanes } from './lanes.ts';
import { paintPlace, paintSpace } from './places.ts';
import type { SystemRequest } from './scene.ts';
import { tagsOf } from './tags.ts';
import { systemAlt, systemText } from './words.ts';

export { systemText } from './words.ts';
export type { SystemRequest };

/** Where each label lies on the sheet. */
export function labelsOf(pen: Pen, { sites, scale }: Chart, request: SystemRequest): Box[] {
  return sites.flatMap((site) =>
    tagsOf(pen, request, site.place).map(({ box: { x, y, width, height } }) => ({
      ...{ x: site.x + x * scale, y: site.y + y * scale },
      ...{ width: width * scale, height: height * scale },
    })),
  );
}

function paint(pen: Pen, request: SystemRequest): void {
  const chart = chartOf(request.view.system);
  const atEachSite = (work: (site: Site) => void): void => {
    for (const site of chart.sites) {
      pen.setTransform(chart.scale, 0, 0, chart.scale, Math.round(site.x), Math.round(site.y));
      work(site);
    }
    pen.resetTransform();
  };
  pen.resetTransform();
  paintSpace(pen, chart, request);
  paintLanes(pen, chart, request);
  paintCourses(pen, chart, request, labelsOf(pen, chart, request));
  atEachSite((site) => paintPlace(pen, request, site));
  atEachSite(({ place }) => {
    for (const tag of tagsOf(pen, request, place)) tag.paint();
  });
  paintFrame(pen, request);
}

let sheet: Canvas | undefined;

/** Only for a job of the drawing queue, since the next map is painted on the same canvas. */
export function paintSystem(request: SystemRequest): Canvas {
  sheet ??= createCanvas(SHEET.width, SHEET.height);
  paint(newPen(sheet), request);
  return sheet;
}

export const systemPainting = (request: SystemRequest): Painting => portable(import.meta.url, paintSystem, request);

/** The same request always gives the same bytes. Rejects with `TooManyMaps` while the queue is full. */
export async function drawSystem(request: SystemRequest): Promise<DrawnMap> {
  const words = (): string[] => systemText(request.view, request.planned);
  return { png: await pngOf(systemPainting(request)), alt: systemAlt(request), words };
}
