import { grouped } from '../../../lib/grouped.ts';
import { along, apart, type Box, bearing, clearance, FULL_TURN, type Point } from '../../../ui/canvas/geometry.ts';
import { faded, INK, liveryOf } from '../../../ui/canvas/palette.ts';
import { dart, fill, line, type Pen, stroke } from '../../../ui/canvas/pen.ts';
import { sideOf } from '../rules/realms.ts';
import { type Chart, ORBIT } from './chart.ts';
import { type Course, coursesIn, isDark, type SystemRequest } from './scene.ts';

/** A lane between two places of one side is in its colour. */
export function paintLanes(pen: Pen, { lanes }: Chart, { view }: SystemRequest): void {
  for (const { from, to, path } of lanes) {
    const owner = view.owners[from];
    const colour = owner !== undefined && owner === view.owners[to] ? liveryOf(sideOf(view, owner)).colour : INK.quiet;
    line(pen, path, faded(colour, 0.1), 20);
    line(pen, path, faded(colour, isDark(view, from) && isDark(view, to) ? 0.4 : 0.6), 6);
  }
}

export function paintArrow(pen: Pen, path: readonly Point[], head: number, kind: Course['kind'], side: number): void {
  const colour = kind === 'planned' ? INK.plan : liveryOf(side).colour;
  const shaft = path.slice(0, head + 1);
  const [before, last] = shaft.slice(-2) as [Point, Point];
  const angle = bearing(before, last);
  line(pen, shaft, INK.space, 22);
  line(pen, shaft, colour, 13, kind === 'fell-back' ? [2, 22] : []);
  dart(pen, along(last, angle, 34), angle, 62);
  stroke(pen, INK.space, 8);
  fill(pen, colour);
}

/** Courses on one lane run side by side. Each arrowhead is as far along as it can be without a label hiding it. */
export function paintCourses(pen: Pen, chart: Chart, request: SystemRequest, labels: readonly Box[]): void {
  const laneOf = ({ from, to }: Course) =>
    chart.lanes.find((lane) => [from, to].includes(lane.from) && [from, to].includes(lane.to));
  for (const [lane, courses] of grouped(coursesIn(request), laneOf)) {
    // A GM may move a force where no lane leads.
    if (!lane) continue;
    const across = bearing(lane.path[0] as Point, lane.path.at(-1) as Point) + FULL_TURN / 4;
    for (const [nth, { kind, seat, from }] of courses.entries()) {
      const beside = lane.path.map((point) => along(point, across, (nth - (courses.length - 1) / 2) * 40));
      const path = from === lane.from ? beside : beside.reverse();
      const rooms = path.map((point) =>
        Math.min(
          40,
          ...labels.map((box) => clearance(box, { ...point, radius: 0 })),
          ...chart.sites.map((site) => apart(site, point) - ORBIT * chart.scale),
        ),
      );
      paintArrow(pen, path, Math.max(1, rooms.lastIndexOf(Math.max(...rooms))), kind, sideOf(request.view, seat));
    }
  }
}
