import {
  along,
  apart,
  type Box,
  bearing,
  boxAround,
  FULL_TURN,
  holds,
  middle,
  nearestIn,
  type Point,
} from '../../../ui/canvas/geometry.ts';
import type { Place, StarSystem } from '../rules/system.ts';

export const SHEET: Box = { x: 0, y: 0, width: 1920, height: 1920 };
export const SPACE: Box = { x: 0, y: 244, width: 1920, height: 1532 };
/** The room for a place and all of its labels, at full scale. */
export const PLOT = { width: 364, height: 304 };
/** How far the ring round a place reaches, at full scale. */
export const ORBIT = 84;

export interface Site extends Point {
  place: Place;
}

/** Where everything lies. It depends on the system alone, so nothing shifts from turn to turn. */
export interface Chart {
  scale: number;
  /** No two of their plots overlap. */
  sites: Site[];
  lanes: { from: string; to: string; path: Point[] }[];
}

type Layout = Pick<Chart, 'scale' | 'sites'>;

/** Where the middle of a plot may be. */
function bounds(scale: number): Box {
  return boxAround(middle(SPACE), SPACE.width - PLOT.width * scale - 24, SPACE.height - PLOT.height * scale - 24);
}

function stretched(places: readonly Place[], { x, y, width, height }: Box): Site[] {
  const share = (place: Place, axis: 'x' | 'y'): number => {
    const all = places.map((each) => each[axis]);
    const [least, most] = [Math.min(...all), Math.max(...all)];
    return most > least ? (place[axis] - least) / (most - least) : 0.5;
  };
  return places.map((place) => ({ place, x: x + share(place, 'x') * width, y: y + share(place, 'y') * height }));
}

/** The places as written, nudged until there is room for a lane between any two, or null if they jam. */
function spread(places: readonly Place[], scale: number): Site[] | null {
  const within = bounds(scale);
  const sites = stretched(places, within);
  const room = { x: (PLOT.width + 16) * scale, y: (PLOT.height + 56) * scale };
  const pairs = sites.flatMap((a, nth) => sites.slice(nth + 1).map((b) => [a, b] as const));
  for (let round = 0; round < 400; round++) {
    let isClear = true;
    for (const [a, b] of pairs) {
      const short = { x: room.x - Math.abs(b.x - a.x), y: room.y - Math.abs(b.y - a.y) };
      if (short.x <= 0 || short.y <= 0) continue;
      isClear = false;
      // The shorter way, except now and then, to free a row that is wedged between the edges.
      const axis = short.x < short.y === round % 25 < 24 ? 'x' : 'y';
      const push = (b[axis] < a[axis] ? -1 : 1) * (Math.min(60, short[axis] / 2) + 1);
      a[axis] -= push;
      b[axis] += push;
      for (const site of [a, b]) Object.assign(site, nearestIn(within, site));
    }
    if (isClear) return sites;
  }
  return null;
}

/** In rows, in the order written down and across. Five rows of five fit at any scale. */
function ranked(places: readonly Place[], scale: number): Site[] {
  const across = Math.ceil(Math.sqrt(places.length));
  const downwards = places.toSorted((a, b) => a.y - b.y);
  const rows = Array.from({ length: across }, (_, row) => downwards.slice(row * across, (row + 1) * across));
  return stretched(
    rows.flatMap((row, y) => row.sort((a, b) => a.x - b.x).map((place, x) => ({ ...place, x, y }))),
    bounds(scale),
  );
}

const STEPS = 32;

function arc(from: Point, to: Point, bow: number): Point[] {
  const angle = bearing(from, to);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS;
    return along(along(from, angle, apart(from, to) * share), angle + FULL_TURN / 4, bow * 4 * share * (1 - share));
  });
}

/** Straight, unless it would seem to call at a place on the way. */
function lane(from: Site, to: Site, sites: readonly Site[], scale: number): Point[] {
  const others = sites.filter((site) => site !== from && site !== to);
  const fault = (point: Point): number => {
    const isOnPlace = others.some((site) => apart(site, point) < ORBIT * scale * 1.3);
    if (isOnPlace || !holds(SPACE, point)) return 10;
    return Number(others.some((site) => holds(boxAround(site, PLOT.width * scale * 0.8, PLOT.height * scale), point)));
  };
  return [0, 60, -60, 110, -110, 160, -160, 220, -220]
    .map((bow) => arc(from, to, bow))
    .map((path) => ({ path, faults: path.reduce((sum, point) => sum + fault(point), 0) }))
    .reduce((best, each) => (each.faults < best.faults ? each : best)).path;
}

/** Whether two lanes that share no place cross. */
function cross([a, b]: [Point, Point], [c, d]: [Point, Point]): boolean {
  const side = (from: Point, to: Point, { x, y }: Point): number =>
    Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** How many lanes would cross another, or run over a place, if they were straight. */
function tangles({ scale, sites }: Layout, lanes: StarSystem['lanes']): number {
  const ends = lanes.map((ids) => sites.filter(({ place }) => ids.includes(place.id)) as [Site, Site]);
  return ends.filter((own) => {
    const others = sites.filter((site) => !own.includes(site));
    const isOverPlace = arc(...own, 0).some((point) => others.some((site) => apart(site, point) < ORBIT * scale * 1.3));
    return isOverPlace || ends.some((other) => cross(own, other));
  }).length;
}

/** The largest of the least tangled. */
function arranged({ places, lanes }: StarSystem): Layout {
  const larger = places.length <= 9 ? [1.3, 1.15] : [];
  let best = { scale: 0.85, sites: ranked(places, 0.85), faults: Number.POSITIVE_INFINITY };
  for (const scale of [...larger, 1, 0.9, 0.85, 0.8]) {
    const sites = best.faults > 0 && spread(places, scale);
    if (!sites) continue;
    const faults = tangles({ scale, sites }, lanes);
    if (faults < best.faults) best = { scale, sites, faults };
  }
  return best;
}

export function chartOf(system: StarSystem): Chart {
  const { lanes } = system;
  const { scale, sites } = arranged(system);
  const site = (id: string): Site => sites.find(({ place }) => place.id === id) as Site;
  return {
    scale,
    sites,
    lanes: lanes.map(([from, to]) => ({ from, to, path: lane(site(from), site(to), sites, scale) })),
  };
}
