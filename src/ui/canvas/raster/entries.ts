import { channelsOf, SWATCHES } from '../palette.ts';

// A pixel is a 32-bit colour, as node-canvas holds it. An entry is a place in the palette.

/** Entry 0 is unused, so that it can stand for a colour not yet matched. */
export const PALETTE = Uint8Array.from(['#000000', ...SWATCHES].flatMap(channelsOf));

export const pixelOf = (colour: string): number => Number.parseInt(colour.slice(1), 16) | 0xff000000;

/** By entry. */
export const PIXELS = Int32Array.from(['#000000', ...SWATCHES], pixelOf);

/** The entry for each colour met so far, by seven bits of each channel. */
const matches = new Uint8Array(1 << 21);

function match(key: number): number {
  const [red, green, blue] = [(key >> 14) * 2, ((key >> 7) & 127) * 2, (key & 127) * 2];
  let least = Number.POSITIVE_INFINITY;
  for (let at = 3; at < PALETTE.length; at += 3) {
    const r = (PALETTE[at] as number) - red;
    const g = (PALETTE[at + 1] as number) - green;
    const b = (PALETTE[at + 2] as number) - blue;
    const error = 3 * r * r + 4 * g * g + 2 * b * b;
    if (error >= least) continue;
    least = error;
    matches[key] = at / 3;
  }
  return matches[key] as number;
}

export function entryOf(pixel: number): number {
  const key = ((pixel >> 3) & 0x1fc000) | ((pixel >> 2) & 0x3f80) | ((pixel >> 1) & 0x7f);
  return matches[key] || match(key);
}

/** How much of a pixel is inked is counted in eighths. */
export const SOLID = 8;

/** Each blend met so far. */
const blends = new Uint8Array(SOLID << 16);

/** An entry at a strength under `SOLID`, as one number. */
export const washOf = (entry: number, strength: number): number => (strength << 16) | (entry << 8);

function blend(key: number): number {
  const channel = (nth: number): number => {
    const [over, under] = [PALETTE[3 * ((key >> 8) & 255) + nth] as number, PALETTE[3 * (key & 255) + nth] as number];
    return Math.round(under + ((over - under) * (key >> 16)) / SOLID);
  };
  blends[key] = entryOf((channel(0) << 16) | (channel(1) << 8) | channel(2));
  return blends[key];
}

export function washed(wash: number, under: number): number {
  return blends[wash | under] || blend(wash | under);
}
