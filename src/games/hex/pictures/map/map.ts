import type { Canvas } from 'canvas';
import type { DrawnMap } from '../../../../ui/canvas/picture.ts';
import { encode } from '../../../../ui/canvas/png.ts';
import { drawings } from '../../../../ui/canvas/queue.ts';
import type { Numbers } from '../../rules/numbers.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { newBattle, noFleet } from '../../rules/setup.ts';
import { view } from '../../rules/view.ts';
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
  return drawings.run(async () => ({ png: encode(paintMap(request)), alt: altText(request) }));
}

/** A scenario's whole board, with no ships. `seed` lays out a random map, as it does for the battle. */
export function drawScenario(scenario: Scenario, numbers: Numbers, seed = ''): Promise<DrawnMap> {
  const fleets = scenario.seats.map(noFleet);
  const battle = newBattle({ scenario, numbers, seed, fleets, mode: 'sealed', fog: true });
  return drawMap({ view: view(battle, 'public'), overview: true });
}
