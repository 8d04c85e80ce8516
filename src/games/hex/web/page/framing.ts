// The viewport measures the board in columns, so that a place on it is the same at every zoom.
import { apart, type Box, boxAround, grown, nearestIn, type Point } from '../../../../ui/canvas/geometry.ts';
import { GRAIN } from '../../../../ui/web/page/surface.tsx';
import { type Sight, Viewport } from '../../../../ui/web/page/viewport.ts';
import { boardBox, type Camera, centreOf, type Grid, lens, spread } from '../../pictures/layout/camera.ts';
import { LIVE_PITCHES } from '../../pictures/live/layers.ts';
import { type Hex, hexesAround } from '../../rules/board/hex.ts';
import { deploymentZone } from '../../rules/field.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { BattleView } from '../../rules/state.ts';

const COLUMNS: Grid = { origin: { x: 0, y: 0 }, colPitch: 1, rowPitch: 2 / Math.sqrt(3) };
/** In CSS pixels to a column: the least at which a finger can pick a hex, and the most that is chosen unasked. */
export const FINGER_SCALE = 26;
const CLOSEST = 45.5;
/** In CSS pixels: the room left round a ship, and the height of the tabs that lie over the map. */
const [MARGIN, TABS] = [52, 40];

export function viewportFor({ scenario }: BattleView): Viewport {
  const scales = LIVE_PITCHES.map((pitch) => pitch / GRAIN);
  return new Viewport(boardBox(COLUMNS, scenario.board), scales);
}

export const placeOfHex = (hex: Hex): Point => centreOf(COLUMNS, hex);

export function hexAt(point: Point): Hex {
  const near = hexesAround({ col: Math.round(point.x), row: Math.round(point.y / COLUMNS.rowPitch) }, 1);
  return near.reduce((best, hex) => (apart(placeOfHex(hex), point) < apart(placeOfHex(best), point) ? hex : best));
}

/** A place on the board, in the painter's pixels. */
export function painted({ colPitch, rowPitch }: Grid, { x, y }: Point): Point {
  return { x: x * colPitch, y: (y * rowPitch) / COLUMNS.rowPitch };
}

export function cameraFor({ centre, scale, width, height }: Sight): Camera {
  const grid = lens(scale * GRAIN);
  const { x, y, ...size } = boxAround(painted(grid, centre), width * GRAIN, height * GRAIN);
  return { ...grid, field: { ...size, x: 2 * Math.round(x / 2), y: 2 * Math.round(y / 2) } };
}

const around = (hexes: readonly Hex[], by: number): Box => grown(spread(COLUMNS, hexes), by);

/** The player's zone while they deploy, and otherwise every ship. */
export function overview(viewport: Viewport, view: BattleView): Pick<Sight, 'centre' | 'scale'> {
  const zones = view.step === 'deploy' ? [...view.sides.keys()].filter((seat) => seat === (view.seat ?? seat)) : [];
  const hexes = [
    ...zones.flatMap((seat) => deploymentZone(view, seat) ?? []).flatMap(({ at, radius }) => hexesAround(at, radius)),
    ...(zones.length > 0 ? [] : view.ships.filter(isPresent).map(({ at }) => at)),
  ];
  const box = hexes.length > 0 ? around(hexes, 2) : boardBox(COLUMNS, view.scenario.board);
  return viewport.fitting(box, 0, CLOSEST);
}

/** Brings hexes into sight, drawing back if it must. */
export function showHexes(viewport: Viewport, hexes: readonly Hex[], margin = MARGIN): void {
  const { scale } = viewport.sight;
  const fit = viewport.fitting(around(hexes, 2), 0, scale);
  if (fit.scale < scale) viewport.glideTo(fit);
  else {
    const box = around(hexes, margin / scale);
    viewport.reveal({ ...box, y: box.y - TABS / scale, height: box.height + TABS / scale });
  }
}

/** Like `showHexes`, but it also closes in if they would be small. */
export function showScene(viewport: Viewport, hexes: readonly Hex[]): void {
  const fit = viewport.fitting(around(hexes, 2), 0, FINGER_SCALE);
  if (fit.scale > viewport.sight.scale * 1.3) viewport.glideTo(fit);
  else showHexes(viewport, hexes, 24);
}

/** Brings a ship and its reach into sight, near enough to pick a hex. */
export function closeIn(viewport: Viewport, at: Hex, reach: readonly Hex[]): void {
  const { scale, width, height } = viewport.sight;
  if (scale >= FINGER_SCALE || reach.length < 2) {
    showHexes(viewport, [at]);
    return;
  }
  // The middle of its reach, so far as that leaves the ship well in sight.
  const { centre, scale: closer } = viewport.fitting(around(reach, 1), FINGER_SCALE, FINGER_SCALE);
  const room = boxAround(placeOfHex(at), (width - 2 * MARGIN) / closer, (height - 2 * MARGIN) / closer);
  viewport.glideTo({ centre: nearestIn(room, centre), scale: closer });
}
