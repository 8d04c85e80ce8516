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
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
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
