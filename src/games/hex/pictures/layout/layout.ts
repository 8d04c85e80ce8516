import { sizeRank } from '../../../../lib/ships.ts';
import {
  along,
  type Box,
  boxAround,
  clamp,
  grown,
  holds,
  middle,
  nearestIn,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { FIELD } from '../../../../ui/canvas/picture.ts';
import { ahead, distance, FACINGS, type Hex, hexName, isOnBoard, sameHex } from '../../rules/board/hex.ts';
import { areFriends, findShip } from '../../rules/field.ts';
import type { Area, Scenario } from '../../rules/scenario.ts';
import { isPresent } from '../../rules/ships/ship.ts';
import type { BattleView, Sighting } from '../../rules/state.ts';
import { heartOf, theAction } from './action.ts';
import { type Camera, cameraOnAll, camerasOn, centreOf, heading, pitchFor } from './camera.ts';
import { arrange, type Piece, type Token } from './crowd.ts';
import { type Badge, landmarksOf, placeBadges } from './landmarks.ts';
import { worthOf } from './missions.ts';
import { plannedRoutes, targetsOf } from './routes.ts';
import { focusedShip, hullLost, inFlight, isOrdering, type MapRequest, shotsIn } from './scene.ts';

/** Where everything goes, before anything is painted. */
export interface Layout {
  camera: Camera;
  /** The small picture of the whole board. */
  inset: Box;
  tokens: Token[];
  badges: Badge[];
  /** One for each of the request's destinations. */
  letters: Box[];
}

const INSET_SIDE = 250;
/** How many hexes show around a focus, at least. */
const SURROUNDINGS = 5;
/** A ship's own map shows this many of its nearest enemies: in frame if they are within `NEARBY`, or else at the edge. */
const NEAREST = 3;
const NEARBY = 16;
/** While a ship is given its order, the nearest enemy is in frame up to this far, and the rest of the crop is tight. */
const ORDERING = { nearest: 36, surroundings: 2 };
/** The camera draws back no farther than these pitches, to take in an objective, and terrain beside the ships. */
const WIDEST_FOR = { objective: 47, terrain: 76 };
const SMALL_PITCH = 69;
const LETTER_SIDE = 104;
/** Where a ship beyond the crop is shown, leaving room for its pointer. */
const VERGE = grown(FIELD, -110);

function rim({ at, radius }: Area): Hex[] {
  return FACINGS.map((facing) => ahead(at, facing, radius));
}

/** Ships on the board, and those that have only just left it. */
function shipsShown(request: MapRequest): Sighting[] {
  const { view, events = [], focus } = request;
  const changed = new Set(
    events.flatMap((event) => (event.type === 'status' || event.type === 'escaped' ? [event.ship] : [])),
  );
  return view.ships.filter((ship) => isPresent(ship) || changed.has(ship.id) || ship.id === focus);
}

function nearestEnemies(request: MapRequest): Sighting[] {
  const { view, zoom = 1 } = request;
  const ship = focusedShip(request);
  if (!ship || zoom > 1) return [];
  return view.ships
    .filter((other) => other.status === 'active' && !areFriends(view, ship, other))
    .sort((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at))
    .slice(0, NEAREST);
}

/** Around the focus, with a ship's moves and its nearest enemies. A zoom keeps the focus in the middle. */
function aroundFocus(request: MapRequest): Hex[] | null {
  const ship = focusedShip(request);
  const at = typeof request.focus === 'object' ? request.focus : ship?.at;
  if (!at) return null;
  if (!ship || (request.zoom ?? 1) > 1) return rim({ at, radius: SURROUNDINGS });
  const { cols, rows } = request.view.scenario.board;
  const { view, orders = [], offered = [] } = request;
  const [farthest, radius] = isOrdering(request) ? [ORDERING.nearest, ORDERING.surroundings] : [NEARBY, SURROUNDINGS];
  const hexes = [
    ...rim({ at, radius }),
    ...nearestEnemies(request).flatMap((enemy, nth) =>
      distance(at, enemy.at) <= (nth === 0 ? farthest : NEARBY) ? enemy.at : [],
    ),
    ...[...orders, ...offered].flatMap(targetsOf).flatMap((id) => findShip(view, id)?.at ?? []),
    ...(plannedRoutes(request).find((course) => course.ship === ship.id)?.hexes ?? []),
    ...(request.destinations ?? []).map((destination) => destination.at),
  ];
  return hexes.map(({ col, row }) => ({ col: clamp(col, 1, cols), row: clamp(row, 1, rows) }));
}

/** Adds the landmarks, nearest first, and then the terrain close by, while the ships stay large enough. */
function withGround(action: readonly Hex[], landmarks: readonly Area[], { terrain = [] }: Scenario): Hex[] {
  const hexes = [...action];
  const gap = ({ at, radius }: Area): number => Math.min(...action.map((hex) => distance(hex, at))) - radius;
  const middleRow = Math.round(action.reduce((sum, { row }) => sum + row, 0) / action.length);
  const takeIn = (areas: readonly Area[], widest: number): void => {
    const least = Math.min(widest, pitchFor(hexes));
    for (const { at } of areas.toSorted((a, b) => gap(a) - gap(b))) {
      // Where hexes are small, the margin that is left for a ship's label holds another row.
      const inward = pitchFor([...hexes, at]) < SMALL_PITCH ? Math.sign(middleRow - at.row) : 0;
      const near = { ...at, row: at.row + inward };
      if (pitchFor([...hexes, near]) >= least) hexes.push(near);
    }
  };
  takeIn(landmarks, WIDEST_FOR.objective);
  takeIn(
    terrain.filter((area) => gap(area) <= 2),
    WIDEST_FOR.terrain,
  );
  return hexes;
}

/** Whoever is deploying needs their own zone large, and the inset shows the rest. The public map has all the terrain. */
function deploymentAreas({ scenario, seat }: BattleView): Area[] {
  const zones = scenario.seats
    .filter(({ neutral }, nth) => !neutral && (seat === null || seat === nth))
    .map(({ zone }) => zone);
  const { objective, terrain = [] } = scenario;
  const centre = (area: Area): Area => ({ ...area, radius: 0 });
  const objectives = objective ? [objective] : [];
  return [...zones, ...(seat === null ? [...objectives, ...terrain.map(centre)] : objectives.map(centre))];
}

/** The hexes that the picture must show. */
function subject(request: MapRequest, ships: readonly Sighting[]): Hex[] {
  const { view } = request;
  const { board } = view.scenario;
  if (request.steadyOn?.length) return withGround(request.steadyOn, view.scenario.objectives ?? [], view.scenario);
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
    ? withGround(hexes, landmarksOf(request), view.scenario)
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

/** A ship's hex or, if that is beyond the crop, the nearest place within it. A focus or a close zoom leaves most such ships out. */
function anchorOf(request: MapRequest, camera: Camera, ship: Sighting): { anchor: Point; beyond: boolean } | null {
  const centre = centreOf(camera, ship.at);
  if (holds(grown(camera.field, -20), centre)) return { anchor: centre, beyond: false };
  const isLeftOut = (request.focus || (request.zoom ?? 1) > 1) && !nearestEnemies(request).includes(ship);
  return isLeftOut ? null : { anchor: nearestIn(VERGE, centre), beyond: true };
}

/** The closest crop that leaves a corner free for the inset. */
function frame(request: MapRequest, ships: readonly Sighting[]): { camera: Camera; inset: Box } {
  const { board, objectives = [], terrain = [] } = request.view.scenario;
  const cameras = request.overview
    ? [cameraOnAll(board)]
    : camerasOn(subject(request, ships), board, request.zoom ?? 1);
  const places = [...objectives, ...(request.destinations ?? [])];
  const corners = insetCorners(request);
  const isFree = (corner: Box, points: Point[], by: number): boolean =>
    !points.some((point) => holds(grown(corner, by), point));
  for (const camera of cameras.slice(0, 3)) {
    const points = [
      ...(request.steadyOn?.map((hex) => centreOf(camera, hex)) ??
        ships.flatMap((ship) => anchorOf(request, camera, ship)?.anchor ?? [])),
      ...places.map(({ at }) => centreOf(camera, at)),
    ];
    const covered = (corner: Box): number =>
      terrain.filter(({ at, radius }) => holds(grown(corner, radius * camera.rowPitch), centreOf(camera, at))).length;
    const barest = corners.toSorted((a, b) => covered(a) - covered(b));
    for (const by of [240, 60]) {
      const inset = barest.find((corner) => isFree(corner, points, by));
      if (inset) return { camera, inset };
    }
  }
  return { camera: cameras[0] as Camera, inset: corners[0] as Box };
}

/** What labels should leave showing: planets, the ends of planned moves, and whatever is in flight. */
function marksOf(request: MapRequest, camera: Camera): Point[] {
  const ends = plannedRoutes(request).flatMap(({ hexes }) => hexes.slice(-2).map((hex) => centreOf(camera, hex)));
  const missiles = shotsIn(request.events ?? []).flatMap(({ kind, ship, target }) => {
    const [from, to] = [ship, target].map((id) => findShip(request.view, id));
    return kind !== 'gun' && from && to ? [inFlight(centreOf(camera, from.at), centreOf(camera, to.at))] : [];
  });
  const planets = (request.view.scenario.terrain ?? []).filter(({ kind }) => kind === 'planet');
  return [...ends, ...missiles, ...planets.map(({ at }) => centreOf(camera, at))];
}

/** Letters that share a hex stand side by side. */
function lettersOf(request: MapRequest, camera: Camera): Box[] {
  const { destinations = [] } = request;
  const ship = focusedShip(request);
  return destinations.map((destination) => {
    const sharers = destinations.filter(({ at }) => sameHex(at, destination.at));
    const { at, facing } = destination;
    // A turn on the spot is lettered beyond the hull.
    const out = ship && facing && sameHex(ship.at, at) ? LETTER_SIDE * 1.3 : 0;
    const { x, y } = along(centreOf(camera, at), heading(facing ?? 'N'), out);
    const aside = (sharers.indexOf(destination) - (sharers.length - 1) / 2) * LETTER_SIDE;
    return boxAround({ x: x + aside, y }, LETTER_SIDE, LETTER_SIDE);
  });
}

export function layOut(request: MapRequest): Layout {
  const { camera, inset } = frame(request, shipsShown(request));
  // Ships outgrow their hexes on a wide map, or a phone could not show them.
  return layOutFor(request, camera, inset, clamp(camera.rowPitch * 0.66, 68, 100));
}

/** `largest` is the radius of the largest size of ship. */
export function layOutFor(request: MapRequest, camera: Camera, inset: Box, largest: number): Layout {
  const ships = shipsShown(request);
  const lost = hullLost(request.events ?? []);
  const pieces = ships.flatMap((ship): Piece[] => {
    const place = anchorOf(request, camera, ship);
    if (!place) return [];
    const radius = largest * (0.52 + 0.08 * sizeRank(ship.size)) * (ship.dockedTo || place.beyond ? 0.8 : 1);
    const wound = isPresent(ship) && lost.get(ship.id) ? `−${lost.get(ship.id)}` : '';
    return [
      {
        ship,
        anchor: place.anchor,
        radius,
        wound,
        worth: worthOf(request.view, ship),
        post: place.beyond ? hexName(ship.at) : '',
      },
    ];
  });
  const marks = marksOf(request, camera);
  const letters = lettersOf(request, camera);
  const taken = [...pieces.map(({ anchor }) => anchor), ...letters.map(middle)];
  const badges = placeBadges(request, camera, taken, inset);
  const fixtures = { field: camera.field, inset, marks, plates: [...badges, ...letters] };
  return { camera, inset, badges, letters, tokens: arrange(pieces, fixtures, Math.max(50, camera.rowPitch * 0.8)) };
}
