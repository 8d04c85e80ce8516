import { grouped } from '../../../../lib/grouped.ts';
import {
  along,
  apart,
  type Box,
  boxAround,
  boxFrom,
  cornersOfBox,
  FULL_TURN,
  nearestIn,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { NEBULA, TERRAIN_INKS } from '../../../../ui/canvas/palette.ts';
import { type MapPen, outline, type Pen } from '../../../../ui/canvas/pen.ts';
import { cloud, drawPlanet, drawRock, eased, scatter, shade } from '../../../../ui/canvas/scenery.ts';
import { fillWith, kept, stamp } from '../../../../ui/canvas/stamps.ts';
import { type Board, boardOf } from '../../rules/board/board.ts';
import { ahead, FACINGS, type Hex, hexName, isOnBoard } from '../../rules/board/hex.ts';
import { isInside, TERRAIN_KINDS, type Terrain, type TerrainKind } from '../../rules/scenario.ts';
import type { Field } from '../../rules/state.ts';
import { type Camera, centreOf, heading } from '../layout/camera.ts';
import { hexesInView, traceHexes } from '../layout/region.ts';
import { tint } from './backdrop.ts';
import { areaKey, type Key } from './legend.ts';

// Each planet, and each hex of rocks or cloud, is a stamp. It is drawn once for a zoom, and every game's maps copy it.

/** The cloud repeats after this many hexes. */
const CLOUD = { cols: 6, rows: 5 };
const UNIT_GRID = { origin: { x: 0, y: 0 }, colPitch: 1, rowPitch: 1 };
const ROCK_LOOKS = 12;
const PLANET_LOOKS = 4;
/** In pixels. Of a wider planet, only the part in view is drawn. */
const WIDEST_STAMP = 2000;

/** The hexes of each kind that are in view. */
export type Scenery = Map<TerrainKind | null, Hex[]>;

export function sceneryIn(camera: Camera, field: Field): Scenery {
  const board = boardOf(field);
  const hexes = field.scenario.terrain ? hexesInView(camera, board, (hex) => board.kindAt(hex) !== null) : [];
  return grouped(hexes, (hex) => board.kindAt(hex));
}

/** `paint` is given the middle of the hex. */
function stampHex(pen: MapPen, camera: Camera, hex: Hex, key: string, paint: (own: Pen, middle: Point) => void): void {
  const middle = { x: Math.ceil(camera.colPitch / 1.5) + 1, y: camera.rowPitch / 2 + 1 };
  stamp(pen, key, boxAround(centreOf(camera, hex), 2 * middle.x, 2 * middle.y), (own) => paint(own, middle));
}

/** One large rock, and smaller ones round it. */
function drawRocks(pen: Pen, middle: Point, height: number, look: number): void {
  const turn = scatter(look) * FULL_TURN;
  for (const [nth, size] of [0.035, 0.12, 0.05, 0.085, 0.03].entries()) {
    const at = along(middle, turn + 1.35 + nth * 0.9, height * (0.27 + 0.11 * scatter(look, nth)));
    drawRock(pen, at, height * size * (0.8 + 0.4 * scatter(nth, look)), look * 8 + nth);
  }
  drawRock(pen, along(middle, turn, height * 0.16), height * (0.17 + 0.09 * scatter(look, 7)), look * 8 + 7);
}

/**
 * The cloud runs on from hex to hex, and thins towards each neighbour that is clear. It is laid out from the middle of its
 * nebula, so that nebulae of one size share their stamps.
 */
function paintCloud(pen: MapPen, camera: Camera, board: Board, hex: Hex, isDim: boolean): void {
  const { colPitch, rowPitch } = camera;
  const clear = FACINGS.filter((facing) => {
    const next = ahead(hex, facing);
    return isOnBoard(next, board) && board.kindAt(next) !== 'nebula';
  });
  const { terrain = [] } = board.ground.scenario;
  const { at, radius } = terrain.findLast((area) => isInside(area, hex)) as Terrain;
  const [from, to] = [centreOf(UNIT_GRID, at), centreOf(UNIT_GRID, hex)];
  const start = { x: (to.x - from.x + 2 * radius) % CLOUD.cols, y: (to.y - from.y + radius) % CLOUD.rows };
  stampHex(pen, camera, hex, `cloud ${start.x} ${start.y} ${clear} ${isDim}`, (own, middle) => {
    const gaps = clear.map((facing) => along({ x: 0, y: 0 }, heading(facing), 1));
    shade(own, NEBULA, (across, down) => {
      const x = (across - middle.x) / colPitch;
      const y = (down - middle.y) / rowPitch;
      // 1 on the sides of the hex.
      const out = Math.max(2 * Math.abs(y), 1.5 * Math.abs(x) + Math.abs(y));
      // Neighbours overlap, so that no seam shows.
      if (out > 1 + 2 / rowPitch) return null;
      let depth = 1;
      for (const gap of gaps) depth *= eased((apart({ x: x * 0.866, y }, gap) - 0.35) / 0.8);
      const thickness = cloud((start.x + x) / CLOUD.cols, (start.y + y) / CLOUD.rows);
      const grid = out > 1 - 2.4 / rowPitch ? 0.09 : 0;
      return (0.07 + (0.22 + 0.78 * depth) * (0.14 + 1.25 * thickness * thickness)) * (isDim ? 0.28 : 1) + grid;
    });
  });
}

/** Fills the path with a planet. */
function fillPlanet(pen: MapPen, centre: Point, radius: number, look: number, field: Box): void {
  const width = 2 * Math.round(radius);
  const whole = boxAround(centre, width, width);
  const [from, , to] = cornersOfBox(field).map((corner) => nearestIn(whole, corner)) as [Point, Point, Point];
  const shown = width > WIDEST_STAMP ? boxFrom(from, to) : whole;
  if (shown.width < 1 || shown.height < 1) return;
  const disc = { x: centre.x - shown.x, y: centre.y - shown.y, radius: width / 2 };
  const picture = kept(pen, JSON.stringify(['planet', look, disc]), shown, (own) => drawPlanet(own, disc, look));
  fillWith(pen, picture, shown, 'no-repeat');
}

function paintPlanets(pen: MapPen, camera: Camera, areas: readonly Terrain[], hexes: readonly Hex[]): void {
  const planets = areas.filter(({ kind }) => kind === 'planet');
  for (const [planet, own] of grouped(hexes, (hex) => planets.findLast((area) => isInside(area, hex)) as Terrain)) {
    const { at, radius } = planet;
    // The board's edge, or a later area, may have taken some of its hexes.
    traceHexes(pen, camera, own);
    const reach = (radius === 0 ? 0.46 : 0.866 * radius + 0.28) * camera.rowPitch;
    fillPlanet(pen, centreOf(camera, at), reach, planets.indexOf(planet) % PLANET_LOOKS, camera.field);
  }
}

/** The dust that rocks lie on, which other shading may cover. */
export function paintDust(pen: MapPen, camera: Camera, scenery: Scenery): void {
  const hexes = scenery.get('asteroids');
  if (!hexes) return;
  traceHexes(pen, camera, hexes);
  tint(pen, camera, TERRAIN_INKS.asteroids.ground);
}

/** Each kind is edged along the sides of its hexes, so that there is no doubt which they are. Cloud that is `hidden` is dim. */
export function paintTerrain(
  pen: MapPen,
  camera: Camera,
  field: Field,
  scenery: Scenery,
  hidden: readonly Hex[],
): void {
  const dim = new Set(hidden.map(hexName));
  const board = boardOf(field);
  for (const [kind, hexes] of scenery) {
    if (!kind) continue;
    if (kind === 'nebula') for (const hex of hexes) paintCloud(pen, camera, board, hex, dim.has(hexName(hex)));
    for (const hex of kind === 'asteroids' ? hexes : []) {
      const look = Math.floor(scatter(hex.col, hex.row) * ROCK_LOOKS);
      stampHex(pen, camera, hex, `rocks ${look}`, (own, middle) => drawRocks(own, middle, camera.rowPitch, look));
    }
    traceHexes(pen, camera, hexes);
    if (kind === 'planet') tint(pen, camera, TERRAIN_INKS.planet.ground);
    outline(pen, TERRAIN_INKS[kind].edge, Math.min(4, 1 + camera.colPitch / 24));
    if (kind === 'planet') paintPlanets(pen, camera, field.scenario.terrain ?? [], hexes);
  }
}

const SAMPLES: Record<TerrainKind, Key['paint']> = {
  planet: (pen, at) =>
    stamp(pen, 'planet', boxAround(at, 60, 60), (own) => drawPlanet(own, { x: 30, y: 30, radius: 30 }, 0)),
  asteroids: (pen, at) => stamp(pen, 'rocks', boxAround(at, 76, 76), (own) => drawRocks(own, { x: 38, y: 38 }, 76, 1)),
  nebula(pen, at) {
    areaKey('', TERRAIN_INKS.nebula.edge).paint(pen, at);
    stamp(pen, 'cloud', boxAround(at, 48, 48), (own) =>
      shade(own, NEBULA, (x, y) => {
        const out = Math.hypot(x - 24, y - 24) / 24;
        return out > 1 ? null : 0.25 + (1 - out) * cloud(x / 150, y / 150) * 1.3;
      }),
    );
  },
};

export function terrainKeys(scenery: Scenery): Key[] {
  return TERRAIN_KINDS.filter((kind) => scenery.has(kind)).map((kind) => ({ text: kind, paint: SAMPLES[kind] }));
}
