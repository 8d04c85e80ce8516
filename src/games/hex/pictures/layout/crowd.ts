import {
  along,
  apart,
  type Box,
  boxAround,
  clearance,
  type Disc,
  encloses,
  FULL_TURN,
  grown,
  holds,
  middle,
  overlap,
  type Point,
} from '../../../../ui/canvas/geometry.ts';
import { FIELD } from '../../../../ui/canvas/picture.ts';
import type { Sighting } from '../../rules/state.ts';
import { heading } from './camera.ts';

/** A ship that needs a place in the picture. */
export interface Piece {
  ship: Sighting;
  /** The centre of its hex, or a place at the edge if that is beyond the crop. */
  anchor: Point;
  radius: number;
  /** Shown beside its id: the hull just lost, and its hex if that is beyond the crop. Either may be empty. */
  wound: string;
  post: string;
  /** The points that are set on it, shown where there is no post. */
  worth: string;
}

export interface Label extends Box {
  textSize: number;
  /** How much of the width is the id's, and how much the wound's. The rest is the post's. */
  idWidth: number;
  woundWidth: number;
}

/** A ship and its label, clear of every other. In a crowd the hull stands aside from its anchor. */
export interface Token extends Omit<Piece, 'radius'> {
  hull: Disc;
  label: Label;
}

/** What a label must keep off. */
interface Room {
  field: Box;
  hulls: Disc[];
  boxes: Box[];
  /** These it only prefers to leave showing. */
  tails: Point[];
  marks: readonly Point[];
}

/** What is in the picture already. */
interface Fixtures {
  field: Box;
  inset: Box;
  /** Labels keep off these too. */
  plates: readonly Box[];
  marks: readonly Point[];
}

interface Scale {
  hull: number;
  text: number;
}

/** About 10 pixels on a phone. */
const TEXT_SIZE = 50;
const GAP = 5;
/** Tried in turn, until every hull stays near its hex and every label near its hull. */
const SCALES: Scale[] = [
  { hull: 1, text: 1 },
  { hull: 0.88, text: 0.9 },
  { hull: 0.76, text: 0.84 },
  { hull: 0.64, text: 0.8 },
];
const NEAR = 130;
/** Each time there are this many more ships to a posted map's area, the first scale to try is one smaller. */
const SHIPS_A_SCALE = 15;

/** Pushes overlapping hulls apart, so that a crowd opens evenly and keeps its shape. */
function jostle(pieces: readonly Piece[], scale: number): Disc[] {
  const hulls = pieces.map(({ anchor, radius }, index) => {
    // A nudge, each a different way, parts ships that share a hex.
    const { x, y } = along(anchor, FULL_TURN / 4 + index * 2.4, 0.01);
    return { x, y, radius: radius * scale };
  });
  for (let round = 0, moved = true; round < 24 && moved; round++) {
    moved = false;
    for (let index = 1; index < hulls.length; index++) {
      const a = hulls[index] as Disc;
      for (let other = 0; other < index; other++) {
        const b = hulls[other] as Disc;
        if (Math.abs(a.x - b.x) > a.radius + b.radius + 1) continue;
        const lack = a.radius + b.radius + 1 - apart(a, b);
        if (lack < 0.5) continue;
        const gap = apart(a, b) || 1;
        const [x, y] = [((b.x - a.x) * lack) / gap, ((b.y - a.y) * lack) / gap];
        // The smaller ship gives more ground.
        const share = a.radius ** 2 / (a.radius ** 2 + b.radius ** 2);
        b.x += x * share;
        b.y += y * share;
        a.x -= x * (1 - share);
        a.y -= y * (1 - share);
        moved = true;
      }
    }
  }
  return hulls;
}

function compass(points: number): Point[] {
  return Array.from({ length: points }, (_, nth) => along({ x: 0, y: 0 }, (nth * FULL_TURN) / points, 1));
}
const [COMPASS, FINE_COMPASS] = [compass(16), compass(48)];

/** The cheapest of the nearest spots that have room, searching outwards in rings. */
function findRoom<Spot>(
  spotAt: (way: Point, out: number) => Spot,
  hasRoom: (spot: Spot) => boolean,
  cost: (spot: Spot) => number,
  limit: number,
): Spot | null {
  for (let out = 0; out <= limit; out += 14) {
    let best: Spot | null = null;
    let least = Number.POSITIVE_INFINITY;
    for (const way of out > NEAR ? FINE_COMPASS : COMPASS) {
      const spot = spotAt(way, out);
      const price = hasRoom(spot) ? cost(spot) : least;
      if (price >= least) continue;
      best = spot;
      least = price;
    }
    if (best) return best;
  }
  return null;
}

function berth(
  wanted: Disc,
  anchor: Point,
  others: readonly Disc[],
  { field, inset }: Fixtures,
  limit: number,
): Disc | null {
  const hasRoom = (hull: Disc): boolean =>
    encloses(field, boxAround(hull, 2 * hull.radius, 2 * hull.radius)) &&
    clearance(inset, hull) >= 0 &&
    others.every((other) => apart(hull, other) >= hull.radius + other.radius);
  if (hasRoom(wanted)) return wanted;
  const spotAt = ({ x, y }: Point, out: number): Disc => ({
    x: wanted.x + x * out,
    y: wanted.y + y * out,
    radius: wanted.radius,
  });
  return findRoom(spotAt, hasRoom, (hull) => apart(hull, anchor), limit);
}

function labelShape({ ship, wound, post, worth }: Piece, scale: number): Omit<Label, 'x' | 'y'> {
  const textSize = Math.round(TEXT_SIZE * scale);
  const idWidth = textSize * (0.74 + 0.62 * Math.min(ship.id.length, 6));
  const noteWidth = (note: string): number => (note ? textSize * (0.2 + 0.54 * note.length) : 0);
  const woundWidth = noteWidth(wound);
  return {
    textSize,
    idWidth,
    woundWidth,
    width: idWidth + woundWidth + noteWidth(post || (worth && `${worth} `)),
    height: textSize * 1.24,
  };
}

function placeHulls(pieces: readonly Piece[], fixtures: Fixtures, scale: number, limit: number): Disc[] | null {
  const hulls: Disc[] = [];
  for (const [index, wanted] of jostle(pieces, scale).entries()) {
    const { anchor } = pieces[index] as Piece;
    const hull = berth(wanted, anchor, hulls, fixtures, limit);
    if (!hull || apart(hull, anchor) > limit) return null;
    hulls.push(hull);
  }
  return hulls;
}

/** Where a label's tail starts: the middle of its id. */
export function rootOf({ x, y, height, idWidth }: Box & Pick<Label, 'idWidth'>): Point {
  return { x: x + idWidth / 2, y: y + height / 2 };
}

/** Points along the tail that joins a label to its hull. */
function tailOf(hull: Disc, label: Box & Pick<Label, 'idWidth'>): Point[] {
  const root = rootOf(label);
  const length = apart(hull, root);
  const points: Point[] = [];
  for (let share = hull.radius / length; share < 1; share += 22 / length) {
    points.push({ x: hull.x + (root.x - hull.x) * share, y: hull.y + (root.y - hull.y) * share });
  }
  return points;
}

function placeLabel(piece: Piece, hull: Disc, room: Room, scale: number, limit: number): Label | null {
  const shape = labelShape(piece, scale);
  const { width, height } = shape;
  // Only what is within reach of the search can be in the way.
  const reach = hull.radius + limit + width + height;
  const boxes = room.boxes.filter((box) => clearance(box, hull) < reach - hull.radius);
  const hulls = room.hulls.filter((other) => other !== hull && apart(hull, other) < reach + other.radius);
  const ends = [1.2, -1.2].map((end) => along(hull, heading(piece.ship.facing), end * hull.radius));
  const shy = hulls.concat(
    [...ends, ...room.marks.filter((mark) => apart(hull, mark) < reach)].map(({ x, y }) => ({ x, y, radius: 0 })),
  );
  // The box slides round the hull, touching it with an edge or a corner.
  const lean = (part: number): number => (Math.abs(part) < 0.01 ? -0.5 : (Math.sign(part) - 1) / 2);
  const spotAt = ({ x, y }: Point, out: number): Box => ({
    x: hull.x + x * (hull.radius + 1 + out) + lean(x) * width,
    y: hull.y + y * (hull.radius + 1 + out) + lean(y) * height,
    width,
    height,
  });
  const hasRoom = (box: Box): boolean =>
    encloses(room.field, box) &&
    !boxes.some((other) => overlap(box, other)) &&
    hulls.every((other) => clearance(box, other) >= 0);
  // Best is close, beside no other ship, and clear of the bow and the engines, which show the facing.
  const cost = (box: Box): number =>
    shy.reduce((sum, other) => sum + Math.max(0, 60 - clearance(box, other)), apart(middle(box), hull) / 2);
  const tails = room.tails.filter((point) => apart(hull, point) < reach);
  const isUntangled = (box: Box): boolean =>
    !tails.some((point) => holds(box, point)) &&
    tailOf(hull, { x: box.x, y: box.y, width, height, idWidth: shape.idWidth }).every(
      (point) => !boxes.some((other) => holds(other, point)) && hulls.every((o) => apart(o, point) > o.radius * 0.5),
    );
  const box =
    findRoom(spotAt, (spot) => hasRoom(spot) && isUntangled(spot), cost, NEAR) ??
    findRoom(spotAt, hasRoom, cost, limit);
  return box && { x: box.x, y: box.y, ...shape };
}

function arrangeAt(
  pieces: readonly Piece[],
  fixtures: Fixtures,
  scale: Scale,
  stray: number,
  limit: number,
): Token[] | null {
  const { field, inset, plates, marks } = fixtures;
  const hulls = placeHulls(pieces, fixtures, scale.hull, stray);
  if (!hulls) return null;
  const room: Room = { field, hulls, marks, tails: [], boxes: [inset, ...plates].map((box) => grown(box, GAP)) };
  const neighbours = (hull: Disc): number => hulls.filter((other) => apart(hull, other) < 220).length;
  const queue = hulls.map((hull, index) => ({ hull, piece: pieces[index] as Piece, crowding: neighbours(hull) }));
  const tokens: Token[] = [];
  // The most hemmed in choose first.
  for (const { hull, piece } of queue.sort((a, b) => b.crowding - a.crowding)) {
    const label = placeLabel(piece, hull, room, scale.text, limit);
    if (!label) return null;
    room.boxes.push(grown(label, GAP));
    room.tails.push(...tailOf(hull, label));
    tokens.push({
      ship: piece.ship,
      anchor: piece.anchor,
      wound: piece.wound,
      post: piece.post,
      worth: piece.worth,
      hull,
      label,
    });
  }
  return tokens;
}

/** Gives each ship and label a place of its own, as large as the crowd allows while hulls `stray` no farther. */
export function arrange(pieces: readonly Piece[], fixtures: Fixtures, stray: number): Token[] {
  const crowd = (pieces.length * FIELD.width * FIELD.height) / (fixtures.field.width * fixtures.field.height);
  for (const scale of SCALES.slice(Math.min(SCALES.length - 1, Math.floor(crowd / SHIPS_A_SCALE)))) {
    const tokens = arrangeAt(pieces, fixtures, scale, stray, NEAR);
    if (tokens) return tokens;
  }
  // A crush: anywhere will do, and there is always a size at which all fit.
  for (let shrink = Math.min(1, Math.sqrt(48 / pieces.length)); ; shrink *= 0.8) {
    const tokens = arrangeAt(pieces, fixtures, { hull: 0.64 * shrink, text: 0.8 * shrink }, FIELD.width, FIELD.width);
    if (tokens) return tokens;
  }
}
