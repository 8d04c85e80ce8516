import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { apart, type Box, boxAround, holds, type Point } from '../../../../ui/canvas/geometry.ts';
import { INK, SKY } from '../../../../ui/canvas/palette.ts';
import { circle, type Pen, stroke } from '../../../../ui/canvas/pen.ts';
import { GRAIN, Layer, Surface, ZoomButtons } from '../../../../ui/web/page/surface.tsx';
import { boxOf, type Sight, Viewport } from '../../../../ui/web/page/viewport.ts';
import { type Chart, chartOf, ORBIT, PLOT, type Site, SPACE } from '../../pictures/chart.ts';
import { paintChart } from '../../pictures/paint.ts';
import type { SystemRequest } from '../../pictures/scene.ts';
import { systemAlt } from '../../pictures/words.ts';
import { type Table, tapPlace } from './table.ts';

/** CSS pixels to each of the posted map's. At the second, it fills the width of a phone. */
const SCALES = [0.16, 0.2, 0.26, 0.34, 0.44, 0.56, 0.72];

const plotOf = (site: Site, { scale }: Chart) => boxAround(site, PLOT.width * scale, PLOT.height * scale);

/** A place's labels count as the place. */
function siteAt(chart: Chart, at: Point): Site | undefined {
  return chart.sites.filter((site) => holds(plotOf(site, chart), at)).sort((a, b) => apart(a, at) - apart(b, at))[0];
}

/** The posted map's sky, carried on past its edges. */
function paintSky(pen: Pen, { x, y, width, height }: Box): void {
  const sky = pen.createLinearGradient(0, SPACE.y, 0, SPACE.y + SPACE.height);
  for (const [nth, colour] of SKY.entries()) sky.addColorStop((nth + 0.5) / SKY.length, colour);
  pen.fillStyle = sky;
  pen.fillRect(x, y, width, height);
}

function paintRings(pen: Pen, { sites, scale }: Chart, picked: string | undefined, reached: string[]): void {
  for (const site of sites) {
    const isPicked = site.place.id === picked;
    if (!isPicked && !reached.includes(site.place.id)) continue;
    circle(pen, site, (ORBIT + 14) * scale);
    stroke(pen, isPicked ? INK.text : INK.plan, 16, isPicked ? [] : [14, 30]);
  }
}

export function SystemMap({ table }: { table: Table }): JSX.Element {
  const { state, now, chosen, moves, pointing, point } = table;
  const request: SystemRequest = pointing.past ?? { view: state.view, planned: now?.planned };
  const chart = useMemo(() => chartOf(request.view.system), [request.view]);
  const viewport = useMemo(() => new Viewport(SPACE, SCALES), []);
  const picked = chosen?.at ?? pointing.place;
  const reached = moves.map(({ to }) => to);
  useEffect(() => {
    const site = chart.sites.find(({ place }) => place.id === picked);
    if (site) viewport.reveal(plotOf(site, chart));
  }, [picked]);

  function tap(at: Point): void {
    const site = siteAt(chart, at);
    if (site && !pointing.past) tapPlace(table, site.place.id);
    else point({});
  }

  function layer(sight: Sight): JSX.Element {
    const { x, y, width, height } = boxOf(sight);
    const grain = sight.scale * GRAIN;
    const field = { x: x * grain, y: y * grain, width: width * grain, height: height * grain };
    const paint = (pen: Pen): void => {
      pen.scale(grain, grain);
      paintSky(pen, boxOf(sight));
      paintChart(pen, chart, request, () => paintRings(pen, chart, picked, reached));
    };
    return <Layer field={field} shows={[request.view, request.planned, picked, reached.join()]} paint={paint} />;
  }

  return (
    <div class="map">
      <Surface
        viewport={viewport}
        label={systemAlt(request)}
        opened={() => viewport.look(viewport.fitting(SPACE))}
        tap={tap}
      >
        {layer}
      </Surface>
      <ZoomButtons viewport={viewport} fit={() => viewport.glideTo(viewport.fitting(SPACE))} />
    </div>
  );
}
