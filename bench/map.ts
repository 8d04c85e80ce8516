import { setImmediate } from 'node:timers/promises';
import { createCanvas } from 'canvas';
import { layOut } from '../src/games/hex/pictures/layout/layout.ts';
import { drawMap, type MapRequest } from '../src/games/hex/pictures/map/map.ts';
import { paintBattle } from '../src/games/hex/pictures/map/paint.ts';
import { withTerrain } from '../src/games/hex/rules/board/random-terrain.ts';
import { hexBattle } from '../src/games/hex/rules/rules.ts';
import { isPresent } from '../src/games/hex/rules/ships/ship.ts';
import { progressOf } from '../src/hosts/cli/simulate/progress.ts';
import { newPen } from '../src/ui/canvas/pen.ts';
import { PICTURE } from '../src/ui/canvas/picture.ts';
import type { Benchmark, Figures } from './benchmark.ts';
import { mustered, positionsOf } from './positions.ts';
import { rounded } from './rig/stats.ts';

const SHIPS = 48;
const FULL = { battles: 24, soak: 2000 };
const SHORT = { battles: 4, soak: 160 };
const READINGS = 8;

/**
 * From second-edition four-way battles, each on a random map of its own, every step or those that began with all 48 ships: as
 * the channel sees it, and as a player sees one of their ships, at the usual zoom and closer.
 */
function requestsFrom(seed: string, battles: number, steps: 'full strength' | 'all'): MapRequest[] {
  return Array.from({ length: battles }).flatMap((_, number) => {
    const start = mustered('four-way', SHIPS / 4, number, 2);
    const scenario = withTerrain({ ...start.scenario, terrain: undefined, randomTerrain: true }, `${seed} ${number}`);
    const positions = positionsOf({ ...start, scenario }, `${seed} ${number}`);
    const firstLoss = positions.findIndex(({ battle }) => !battle.ships.every(isPresent));
    return positions.slice(0, steps === 'all' ? undefined : firstLoss + 1).flatMap(({ battle, events }, step) => {
      const seat = (number + step) % 4;
      const focus = battle.ships.filter((ship) => ship.seat === seat)[number % 12]?.id;
      return [
        { view: hexBattle.view(battle, 'public'), events },
        { view: hexBattle.view(battle, seat), focus, zoom: 1 + (number % 2) },
      ];
    });
  });
}

/** The same painting on a new canvas, with nothing kept from the last map, and node-canvas's default PNG. */
export function drawAfresh(request: MapRequest): Buffer {
  const canvas = createCanvas(PICTURE.width, PICTURE.height);
  paintBattle(newPen(canvas), request);
  return canvas.toBuffer('image/png');
}

async function timed(requests: MapRequest[], draw: (request: MapRequest) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const request of requests) {
    const start = performance.now();
    await draw(request);
    times.push(performance.now() - start);
  }
  return times;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function compared(timings: { ours: number; afresh: number }[]): Figures {
  const [ours, afresh] = [mean(timings.map(({ ours }) => ours)), mean(timings.map(({ afresh }) => afresh))];
  return { ratio: rounded(afresh / ours), maps: timings.length, meanMs: rounded(ours), afreshMeanMs: rounded(afresh) };
}

/** Resident memory after a collection, at even intervals through a long run. */
async function soak(requests: MapRequest[], maps: number): Promise<Figures> {
  const progress = progressOf(maps, 'maps');
  const residentMb: number[] = [];
  let largest = 0;
  for (let count = 1; count <= maps; count++) {
    const { png } = await drawMap(requests[count % requests.length] as MapRequest);
    largest = Math.max(largest, png.length);
    progress();
    if ((count + maps / READINGS / 2) % (maps / READINGS) > 0) continue;
    globalThis.gc?.();
    await setImmediate();
    residentMb.push(Math.round(process.memoryUsage.rss() / 1e6));
  }
  return { maps, largestKb: Math.round(largest / 1000), residentMb };
}

/** The soak warms up on other battles, so that each timed map is drawn for the first time. */
export const run: Benchmark = async ({ short, seed }) => {
  const size = short ? SHORT : FULL;
  const requests = requestsFrom(`timed ${seed}`, size.battles, 'full strength');
  const memory = await soak(requestsFrom(`soak ${seed}`, size.battles, 'all'), size.soak);
  // Taking turns would charge `drawMap` for collecting the other way's canvases.
  const [ours, afresh] = [await timed(requests, drawMap), await timed(requests, drawAfresh)];
  const timings = requests.map(({ focus }, nth) => ({
    ours: ours[nth] as number,
    afresh: afresh[nth] as number,
    whole: !focus,
  }));
  const crops = new Set(requests.map((request) => JSON.stringify(layOut(request).camera))).size;
  return { ...compared(timings), crops, wholeBattle: compared(timings.filter(({ whole }) => whole)), memory };
};
