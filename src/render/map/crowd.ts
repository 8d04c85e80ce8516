import type { Sighting } from '../../rules/battle/state.ts';
import { FIELD } from './camera.ts';
import {
  along,
  apart,
  type Box,
  bearing,
  boxAround,
  clearance,
  type Disc,
  encloses,
  FULL_TURN,
  grown,
  heading,
  middle,
  nearestIn,
  overlap,
  type Point,
} from './geometry.ts';

/** A ship that needs a place in the picture. */
export interface Piece {
  ship: Sighting;
  /** The centre of its hex. */
  anchor: Point;
  radius: number;
  /** Shown beside its id. */
  note: string;
}

export interface Label extends Box {
  textSize: number;
  /** How much of the width is the id's. The rest is the note's. */
  idWidth: number;
}

/** A ship and its label, clear of every other. In a crowd the hull stands aside from its anchor. */
export interface Token extends Omit<Piece, 'radius'> {
  hull: Disc;
  label: Label;
}

/** About 10 pixels on a phone. */
const TEXT_SIZE = 52;
const GAP = 5;
/** Tried in turn, until every ship stays near its hex and every label near its ship. */
const SCALES = [1, 0.88, 0.76, 0.64, 0.52];
const NEAR = 130;

/** Pushes overlapping hulls apart, so that a crowd opens evenly and keeps its shape. */
function jostle(pieces: readonly Piece[], scale: number): Disc[] {
  const hulls = pieces.map(({ anchor, radius, ship }, index) => ({
    ...along(anchor, heading(ship.facing) + FULL_TURN / 4 + index * 2.4, 0.01),
    radius: radius * scale,
  }));
  for (let round = 0, moved = true; round < 24 && moved; round++) {
    moved = false;
    for (const [index, a] of hulls.entries()) {
      for (let other = 0; other < index; other++) {
        const b = hulls[other] as Disc;
        const lack = a.radius + b.radius + 1 - apart(a, b);
        if (lack < 0.5) continue;
        const angle = bearing(a, b);
        const share = a.radius ** 2 / (a.radius ** 2 + b.radius ** 2);
        Object.assign(b, along(b, angle, lack * share));
        Object.assign(a, along(a, angle, -lack * (1 - share)));
        moved = true;
      }
    }
  }
  return hulls;
}

/** The cheapest of the nearest spots that have room, searching outwards in rings. */
function findRoom<Spot>(
  spotAt: (angle: number, out: number) => Spot,
  hasRoom: (spot: Spot) => boolean,
  cost: (spot: Spot) => number,
  limit: number,
): Spot | null {
  for (let out = 0; out <= limit; out += 14) {
    const count = out > NEAR ? 48 : 16;
    const spots = Array.from({ length: count }, (_, nth) => spotAt((nth * FULL_TURN) / count, out)).filter(hasRoom);
    if (spots.length > 0) return spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best));
  }
  return null;
}

function berth(wanted: Disc, anchor: Point, others: readonly Disc[], inset: Box, limit: number): Disc | null {
  const hasRoom = (hull: Disc): boolean =>
    encloses(FIELD, boxAround(hull, 2 * hull.radius, 2 * hull.radius)) &&
    clearance(inset, hull) >= 0 &&
    others.every((other) => apart(hull, other) >= hull.radius + other.radius);
  if (hasRoom(wanted)) return wanted;
  const spotAt = (angle: number, out: number): Disc => ({ ...wanted, ...along(wanted, angle, out) });
  return findRoom(spotAt, hasRoom, (hull) => apart(hull, anchor), limit);
}

function labelShape({ ship, note }: Piece, scale: number): Omit<Label, 'x' | 'y'> {
  const textSize = Math.round(TEXT_SIZE * Math.sqrt(scale) * Math.min(1, scale + 0.3));
  const idWidth = textSize * (0.8 + 0.66 * Math.min(ship.id.length, 6));
  const noteWidth = note ? textSize * (0.15 + 0.58 * note.length) : 0;
  return { textSize, idWidth, width: idWidth + noteWidth, height: textSize * 1.3 };
}

function arrangeAt(pieces: readonly Piece[], inset: Box, scale: number, limit: number): Token[] | null {
  const hulls: Disc[] = [];
  for (const [index, wanted] of jostle(pieces, scale).entries()) {
    const { anchor } = pieces[index] as Piece;
    const hull = berth(wanted, anchor, hulls, inset, limit);
    if (!hull || apart(hull, anchor) > limit) return null;
    hulls.push(hull);
  }
  const taken = [grown(inset, GAP)];
  const neighbours = (hull: Disc): number => hulls.filter((other) => apart(hull, other) < 220).length;
  // The most hemmed in choose first.
  const queue = hulls.map((hull, index) => ({ hull, piece: pieces[index] as Piece, crowding: neighbours(hull) }));
  const tokens: Token[] = [];
  for (const { hull, piece } of queue.toSorted((a, b) => b.crowding - a.crowding)) {
    const shape = labelShape(piece, scale);
    const others = hulls.filter((other) => other !== hull && apart(hull, other) < limit + 400);
    const astern = along(hull, heading(piece.ship.facing), -2 * hull.radius);
    const spotAt = (angle: number, out: number): Box => {
      // The box slides round the hull, touching it with an edge or a corner.
      const touch = along(hull, angle, hull.radius + 1 + out);
      const lean = (part: number): number => (Math.abs(part) < 0.01 ? 0 : Math.sign(part) / 2);
      const x = touch.x + lean(Math.sin(angle)) * shape.width;
      return boxAround({ x, y: touch.y - lean(Math.cos(angle)) * shape.height }, shape.width, shape.height);
    };
    const hasRoom = (box: Box): boolean =>
      encloses(FIELD, box) &&
      !taken.some((other) => overlap(box, other)) &&
      others.every((o) => clearance(box, o) >= 0);
    // Best is close, astern where no shots fly, and beside no other ship.
    const cost = (box: Box): number =>
      apart(middle(box), hull) +
      0.25 * apart(nearestIn(box, astern), astern) +
      others.reduce((sum, other) => sum + Math.max(0, 50 - clearance(box, other)), 0);
    const box = findRoom(spotAt, hasRoom, cost, limit);
    if (!box) return null;
    taken.push(grown(box, GAP));
    tokens.push({ ship: piece.ship, anchor: piece.anchor, note: piece.note, hull, label: { ...shape, ...box } });
  }
  return tokens;
}

/** Gives each ship and label a place of its own, as large as the crowd allows. */
export function arrange(pieces: readonly Piece[], inset: Box): Token[] {
  for (const scale of SCALES) {
    const tokens = arrangeAt(pieces, inset, scale, NEAR);
    if (tokens) return tokens;
  }
  // A crush: anywhere will do, and there is always a size at which all fit.
  for (let scale = SCALES.at(-1) as number; ; scale *= 0.8) {
    const tokens = arrangeAt(pieces, inset, scale, FIELD.width);
    if (tokens) return tokens;
  }
}
