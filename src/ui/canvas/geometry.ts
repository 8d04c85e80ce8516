export interface Point {
  x: number;
  y: number;
}

/** From its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Disc extends Point {
  radius: number;
}

export const FULL_TURN = 2 * Math.PI;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, from.y - to.y);
}

export function along(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.sin(angle) * length, y: from.y - Math.cos(angle) * length };
}

export function apart(a: Point, b: Point): number {
  const across = a.x - b.x;
  const down = a.y - b.y;
  return Math.sqrt(across * across + down * down);
}

/** `share` of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function middle(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** Clockwise from the top left. */
export function cornersOfBox({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The box between two corners. */
export function boxFrom(from: Point, to: Point): Box {
  return { x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
}

export function nearestIn(box: Box, { x, y }: Point): Point {
  return { x: clamp(x, box.x, box.x + box.width), y: clamp(y, box.y, box.y + box.height) };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
}

export function encloses(outer: Box, { x, y, width, height }: Box): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Negative where they overlap. */
export function clearance(box: Box, disc: Disc): number {
  const across = Math.max(box.x - disc.x, 0, disc.x - box.x - box.width);
  const down = Math.max(box.y - disc.y, 0, disc.y - box.y - box.height);
  return Math.sqrt(across * across + down * down) - disc.radius;
}
