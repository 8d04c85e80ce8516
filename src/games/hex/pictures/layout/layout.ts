import { sizeRank } from '../../../../lib/ships.ts';
import { type Box, clamp, grown, holds, nearestIn, type Point } from '../../../../ui/canvas/geometry.ts';
import { FIELD } from '../../../../ui/canvas/picture.ts';
import { ARCS, ahead, FACINGS, type Hex, hexName, isOnBoard } from '../../rules/board/hex.ts';
import { isInArc } from '../../rules/combat/aim.ts';
import { findShip } from '../../rules/field.ts';
import type { Area } from '../../rules/scenario.ts';
import { hasSheet, isPresent } from '../../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../../rules/state.ts';
import { batteries } from '../map/batteries.ts';
import { heartOf, theAction } from './action.ts';
import { type Camera, camerasOn, centreOf } from './camera.ts';
import { arrange, type Piece, type Token } from './crowd.ts';
import { plannedRoutes } from './routes.ts';
import { focusedShip, hullLost, inFlight, type MapRequest, shotsIn } from './scene.ts';

/** Where everything goes, before anything is painted. */
export interface Layout {
  camera: Camera;
  /** The small picture of the whole board. */
  inset: Box;
  tokens: Token[];
}

const INSET_SIDE = 250;
/** How many hexes show around a focus, at least. */
const SURROUNDINGS = 5;
/** A fast ship's whole reach would leave the ships too small. */
const MOST_REACH = 7;
/** Where a ship beyond the crop is shown, leaving room for its pointer. */
const VERGE = grown(FIELD, -110);

function rim({ at, radius }: Area): Hex[] {
  return FACINGS.map((facing) => ahead(at, facing, radius));
}

/** Ships on the board, and those that have only just left it. */
function shipsShown(request: MapRequest): Sighting[] {
  const { view, events = [], focus } = request;
  const changed = new Set(events.flatMap((event) => (event.type === 'status' ? [event.ship] : [])));
  return view.ships.filter((ship) => isPresent(ship) || changed.has(ship.id) || ship.id === focus);
}

/** Around the focus, with a ship's planned move and its best ranges. A zoom keeps the focus in the middle. */
function aroundFocus(request: MapRequest): Hex[] | null {
  const ship = focusedShip(request);
  const at = typeof request.focus === 'object' ? request.focus : ship?.at;
  if (!at) return null;
  const around = rim({ at, radius: SURROUNDINGS });
  if (!ship || !hasSheet(ship) || (request.zoom ?? 1) > 1) return around;
  const { cols, rows } = request.view.scenario.board;
  const reach = batteries(ship).flatMap(({ range, arc = ARCS }) =>
    rim({ at, radius: Math.min(range[1] + 1, range[2]) }).filter((hex) => isInArc(ship, arc, hex)),
  );
  const route = plannedRoutes(request).find((course) => course.ship === ship.id)?.hexes ?? [];
  const hexes = [...around, ...rim({ at, radius: Math.min(ship.move, MOST_REACH) }), ...reach, ...route];
  return hexes.map(({ col, row }) => ({ col: clamp(col, 1, cols), row: clamp(row, 1, rows) }));
}

/** Whoever is deploying needs their own zone large. The inset shows the rest. */
function deploymentAreas({ scenario, seat }: BattleView): Area[] {
  const zones = scenario.seats
    .filter(({ neutral }, nth) => !neutral && (seat === null || seat === nth))
    .map(({ zone }) => zone);
  return scenario.objective
    ? [...zones, seat === null ? scenario.objective : { ...scenario.objective, radius: 0 }]
    : zones;
}

/** The hexes that the picture must show. */
function subject(request: MapRequest, ships: readonly Sighting[]): Hex[] {
  const { view } = request;
  const { board } = view.scenario;
  if (request.steadyOn?.length) return [...request.steadyOn];
  const focus = aroundFocus(request);
  if (focus) return focus;
  const zones = view.step === 'deploy' ? deploymentAreas(view) : [];
  const hexes = [
    ...(view.step === 'deploy' || (request.zoom ?? 1) < 1 ? ships.map(({ at }) => at) : theAction(ships)),
    ...zones.flatMap(rim).filter((hex) => isOnBoard(hex, board)),
    ...plannedRoutes(request).flatMap((route) => route.hexes),
  ];
  const { heart } = heartOf((request.zoom ?? 1) > 1 ? ships : []);
  if (heart) return rim({ at: heart, radius: SURROUNDINGS + 2 });
  return hexes.length > 0
    ? hexes
    : [
        { col: 1, row: 1 },
        { col: board.cols, row: board.rows },
      ];
}

function insetCorners({ view }: MapRequest): Box[] {
  const { cols, rows } = view.scenario.board;
  const scale = INSET_SIDE / Math.max(cols * Math.cos(Math.PI / 6), rows);
  const [width, height] = [Math.round(cols * Math.cos(Math.PI / 6) * scale), Math.round(rows * scale)];
  const room = grown(FIELD, -18);
  return [room.y + room.height - height, room.y].flatMap((y) =>
    [room.x + room.width - width, room.x].map((x) => ({ x, y, width, height })),
  );
}

/** A ship's hex or, if that is beyond the crop, the nearest place within it. A focus or a close zoom leaves such ships out. */
function anchorOf(request: MapRequest, camera: Camera, ship: Sighting): { anchor: Point; beyond: boolean } | null {
  const centre = centreOf(camera, ship.at);
  if (holds(grown(FIELD, -20), centre)) return { anchor: centre, beyond: false };
  return request.focus || (request.zoom ?? 1) > 1 ? null : { anchor: nearestIn(VERGE, centre), beyond: true };
}

/** The closest crop that leaves a corner free for the inset. */
function frame(request: MapRequest, ships: readonly Sighting[]): { camera: Camera; inset: Box } {
  const cameras = camerasOn(subject(request, ships), request.view.scenario.board, request.zoom ?? 1);
  const corners = insetCorners(request);
  const isFree = (corner: Box, points: Point[], by: number): boolean =>
    !points.some((point) => holds(grown(corner, by), point));
  for (const camera of cameras.slice(0, 3)) {
    const points =
      request.steadyOn?.map((hex) => centreOf(camera, hex)) ??
      ships.flatMap((ship) => anchorOf(request, camera, ship)?.anchor ?? []);
    for (const by of [240, 60]) {
      const inset = corners.find((corner) => isFree(corner, points, by));
      if (inset) return { camera, inset };
    }
  }
  return { camera: cameras[0] as Camera, inset: corners[0] as Box };
}

/** What labels should leave showing: the ends of planned moves, and whatever is in flight. */
function marksOf(request: MapRequest, camera: Camera): Point[] {
  const ends = plannedRoutes(request).flatMap(({ hexes }) => hexes.slice(-2).map((hex) => centreOf(camera, hex)));
  const missiles = shotsIn(request.events ?? []).flatMap(({ kind, ship, target }) => {
    const [from, to] = [ship, target].map((id) => findShip(request.view, id));
    return kind !== 'gun' && from && to ? [inFlight(centreOf(camera, from.at), centreOf(camera, to.at))] : [];
  });
  return [...ends, ...missiles];
}

export function layOut(request: MapRequest): Layout {
  const ships = shipsShown(request);
  const { camera, inset } = frame(request, ships);
  const lost = hullLost(request.events ?? []);
  // Ships outgrow their hexes on a wide map, or a phone could not show them.
  const largest = clamp(camera.rowPitch * 0.66, 68, 100);
  const pieces = ships.flatMap((ship): Piece[] => {
    const place = anchorOf(request, camera, ship);
    if (!place) return [];
    const radius = largest * (0.52 + 0.08 * sizeRank(ship.size)) * (ship.dockedTo || place.beyond ? 0.8 : 1);
    const wound = isPresent(ship) && lost.get(ship.id) ? `−${lost.get(ship.id)}` : '';
    return [{ ship, anchor: place.anchor, radius, wound, post: place.beyond ? hexName(ship.at) : '' }];
  });
  const marks = marksOf(request, camera);
  return { camera, inset, tokens: arrange(pieces, { inset, marks }, Math.max(50, camera.rowPitch * 0.8)) };
}
