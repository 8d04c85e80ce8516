import type { Box } from '../../../ui/canvas/geometry.ts';
import type { Pen } from '../../../ui/canvas/pen.ts';
import type { Chart, Site } from './chart.ts';
import { paintCourses, paintLanes } from './lanes.ts';
import { paintPlace, paintSpace } from './places.ts';
import type { SystemRequest } from './scene.ts';
import { tagsOf } from './tags.ts';

/** Where each label lies on the sheet. */
export function labelsOf(pen: Pen, { sites, scale }: Chart, request: SystemRequest): Box[] {
  return sites.flatMap((site) =>
    tagsOf(pen, request, site.place).map(({ box: { x, y, width, height } }) => ({
      ...{ x: site.x + x * scale, y: site.y + y * scale },
      ...{ width: width * scale, height: height * scale },
    })),
  );
}

/** All of the map but its frame. A board's `marks` go under the labels. */
export function paintChart(pen: Pen, chart: Chart, request: SystemRequest, marks?: () => void): void {
  const atEachSite = (work: (site: Site) => void): void => {
    for (const site of chart.sites) {
      pen.save();
      pen.transform(chart.scale, 0, 0, chart.scale, Math.round(site.x), Math.round(site.y));
      work(site);
      pen.restore();
    }
  };
  paintSpace(pen, chart, request);
  paintLanes(pen, chart, request);
  paintCourses(pen, chart, request, labelsOf(pen, chart, request));
  atEachSite((site) => paintPlace(pen, request, site));
  marks?.();
  atEachSite(({ place }) => {
    for (const tag of tagsOf(pen, request, place)) tag.paint();
  });
}
