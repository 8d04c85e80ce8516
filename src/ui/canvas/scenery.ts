import { createCanvas } from 'canvas';
import { along, apart, clamp, type Disc, FULL_TURN, type Point } from './geometry.ts';
import { channelsOf, INK, ROCK, WORLDS } from './palette.ts';
import { circle, fill, newPen, type Pen, polygon, stroke } from './pen.ts';

/** A number from 0 to 1 that looks random, and is the same every time. */
export function scatter(...seeds: number[]): number {
  const mix = (hash: number, seed: number): number => Math.imul(hash ^ (hash >>> 15) ^ seed, 0x2c1b3c6d) + 0x297a2d39;
  return (mix(mix(seeds.reduce(mix, 7), 0), 0) >>> 0) / 2 ** 32;
}

/** From 0 to 1, gently at both ends. */
export function eased(share: number): number {
  const part = clamp(share, 0, 1);
  return part * part * (3 - 2 * part);
}

/** Reads between the values of a square, which repeats as `x` and `y` each run from 0 to 1. */
function sample(values: Float32Array, side: number, x: number, y: number, isEased: boolean): number {
  const left = Math.floor(x * side);
  const top = Math.floor(y * side);
  const across = isEased ? eased(x * side - left) : x * side - left;
  const down = isEased ? eased(y * side - top) : y * side - top;
  const wrap = side - 1;
  const above = (top & wrap) * side;
  const below = ((top + 1) & wrap) * side;
  const west = left & wrap;
  const east = (left + 1) & wrap;
  const upper = (values[above + west] as number) * (1 - across) + (values[above + east] as number) * across;
  const lower = (values[below + west] as number) * (1 - across) + (values[below + east] as number) * across;
  return upper * (1 - down) + lower * down;
}

const CLOUD_SIDE = 256;
let clouds: Float32Array | undefined;

/** Value noise at five scales, stirred by itself. */
function makeClouds(): Float32Array {
  const lattice = Float32Array.from({ length: 64 * 64 }, (_, nth) => scatter(nth));
  const noise = (x: number, y: number, side: number): number => sample(lattice, side, x, y, true) - 0.5;
  return Float32Array.from({ length: CLOUD_SIDE ** 2 }, (_, nth) => {
    const [x, y] = [(nth % CLOUD_SIDE) / CLOUD_SIDE, Math.floor(nth / CLOUD_SIDE) / CLOUD_SIDE];
    const [u, v] = [x + 0.075 * noise(x + 0.3, y + 0.1, 8), y + 0.075 * noise(x + 0.7, y + 0.55, 8)];
    return [4, 8, 16, 32, 64].reduce((sum, side) => sum + noise(u, v, side) * 1.25 * side ** -0.66, 0.5);
  });
}

/** The thickness of a cloud, from about 0 to 1. It repeats as `x` and `y` each run from 0 to 1. */
export function cloud(x: number, y: number): number {
  clouds ??= makeClouds();
  return sample(clouds, CLOUD_SIDE, x, y, false);
}

/** Where between two shades each pixel of a 2×2 block changes, which hides the bands of a short ramp. */
const DITHER = [0.125, 0.625, 0.875, 0.375];

/** Sets each pixel to a shade of the ramp, by a level from 0 to 1. Where there is no level it is left clear. */
export function shade(pen: Pen, ramp: readonly string[], levelAt: (x: number, y: number) => number | null): void {
  const { width, height } = pen.canvas;
  const grain = pen.getTransform().a;
  const image = pen.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer, image.data.byteOffset, width * height);
  const shades = new Uint32Array(Uint8Array.from(ramp.flatMap((colour) => [...channelsOf(colour), 255])).buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const level = levelAt((x + 0.5) / grain, (y + 0.5) / grain);
      if (level === null) continue;
      const step = clamp(level, 0, 1) * (shades.length - 1) + (DITHER[(y & 1) * 2 + (x & 1)] as number);
      pixels[y * width + x] = shades[Math.floor(step)] as number;
    }
  }
  pen.putImageData(image, 0, 0);
}

/** In pixels. A wider planet is stretched from a picture of this size. */
const WIDEST_PLANET = 724;

/** Even looks are banded giants, and odd ones have seas. `x` and `y` are within 1 of the middle. */
function brightness(look: number, x: number, y: number): number {
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const sun = -0.7 * x - 0.52 * y + 0.48 * z;
  const u = (x * 0.94 - y * 0.34) / (1 + z) + look * 0.37;
  const v = (x * 0.34 + y * 0.94) / (1 + z * 0.6) - 0.1 * z;
  const surface =
    look % 2 === 0
      ? 0.3 + 0.85 * cloud(u * 0.06, v * 0.55 + 0.035 * cloud(u * 0.6, v * 0.6))
      : 0.46 +
        0.26 * eased((cloud(u * 0.4, v * 0.34) - 0.5) * 14) +
        0.5 * eased((cloud(u * 0.3, v * 0.7 + 0.5) - 0.56) * 4);
  const air = (1 - z) * (1 - z) * (1 - z) * (0.2 + 0.55 * eased(sun + 0.6));
  return surface * (0.12 + 0.92 * eased((sun + 0.3) / 1.2)) + air;
}

/** Each look's brightness at the widest size, from 1 to 255, where it has been asked for. Other sizes pick from it. */
const surfaces: Uint8ClampedArray[] = [];

/** Fills a square canvas. */
function shadePlanet(pen: Pen, look: number): void {
  const middle = pen.canvas.width / 2;
  const radius = middle - 2;
  const half = WIDEST_PLANET / 2;
  const ramp = WORLDS[look % 2] as string[];
  surfaces[look] ??= new Uint8ClampedArray(WIDEST_PLANET ** 2);
  const surface = surfaces[look];
  shade(pen, ramp, (across, down) => {
    const x = (across - middle) / radius;
    const y = (down - middle) / radius;
    if (x * x + y * y >= 1) return null;
    const col = ((x + 1) * half) | 0;
    const row = ((y + 1) * half) | 0;
    const at = row * WIDEST_PLANET + col;
    surface[at] ||= 1 + 254 * brightness(look, (col + 0.5) / half - 1, (row + 0.5) / half - 1);
    return ((surface[at] as number) - 1) / 254;
  });
  // A smooth rim, as bright as the air beneath it.
  const rim = pen.createLinearGradient(middle * 0.2, middle * 0.4, middle * 1.8, middle * 1.6);
  for (const [nth, step] of [11, 9, 4, 2].entries()) rim.addColorStop(nth / 3, ramp[step] as string);
  circle(pen, { x: middle, y: middle }, radius);
  pen.strokeStyle = rim;
  pen.lineWidth = 2.5;
  pen.stroke();
}

/** A planet, lit from the upper left. It fills the canvas, unless it is wider. */
export function drawPlanet(pen: Pen, { x, y, radius }: Disc, look: number): void {
  if (2 * radius * pen.getTransform().a <= WIDEST_PLANET) {
    pen.resetTransform();
    shadePlanet(pen, look);
    return;
  }
  const planet = createCanvas(WIDEST_PLANET, WIDEST_PLANET);
  shadePlanet(newPen(planet), look);
  pen.translate(x - radius, y - radius);
  pen.scale((2 * radius) / WIDEST_PLANET, (2 * radius) / WIDEST_PLANET);
  pen.drawImage(planet, 0, 0);
}

/** A jagged rock, lit from the upper left. */
export function drawRock(pen: Pen, centre: Point, radius: number, seed: number): void {
  const corners = Array.from({ length: 8 }, (_, nth) =>
    along(centre, ((nth + 0.7 * scatter(seed, nth)) * FULL_TURN) / 8, radius * (0.7 + 0.38 * scatter(nth, seed, 1))),
  );
  polygon(pen, corners);
  stroke(pen, INK.space, Math.max(1, radius * 0.22));
  fill(pen, ROCK[2] as string);
  const peak = along(centre, -0.9 + scatter(seed) - 0.5, radius * 0.25);
  const sun = along(centre, -0.9, radius);
  for (const [nth, corner] of corners.entries()) {
    const next = corners[(nth + 1) % corners.length] as Point;
    const away = (apart(corner, sun) + apart(next, sun)) / (4 * radius);
    polygon(pen, [peak, corner, next]);
    fill(pen, ROCK[clamp(Math.round((1.12 - away) * ROCK.length), 0, ROCK.length - 1)] as string);
  }
  if (radius < 12) return;
  circle(pen, along(centre, scatter(seed, 9) * FULL_TURN, radius * 0.34), radius * 0.16);
  fill(pen, ROCK[1] as string);
}
