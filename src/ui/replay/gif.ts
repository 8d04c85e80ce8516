import { PALETTE } from '../canvas/png.ts';

// Like a map, an animation is written with the fixed palette, since choosing one takes longer than all the rest.

/** Entry 0 of the palette, which no picture uses. */
const UNCHANGED = 0;
const CLEAR = 256;
const END = 257;
const MOST_CODES = 4096;
const BLOCK = 255;

const short = (value: number): number[] => [value & 255, value >> 8];

/** GIF's kind of LZW, for eight bits a pixel. */
function compress(pixels: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(pixels.length * 2 + 8);
  /** The code for a known run with one more pixel. */
  const longer = new Uint16Array(MOST_CODES << 8);
  let [length, bits, held, width, next] = [0, 0, 0, 9, END + 1];
  const put = (code: number): void => {
    bits |= code << held;
    for (held += width; held >= 8; held -= 8, bits >>= 8) bytes[length++] = bits;
    if (next === 1 << width && next < MOST_CODES) width++;
  };
  put(CLEAR);
  let run = pixels[0] as number;
  for (let at = 1; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    const key = (run << 8) | pixel;
    const known = longer[key];
    if (known) {
      run = known;
      continue;
    }
    put(run);
    run = pixel;
    if (next < MOST_CODES) longer[key] = next++;
    else {
      put(CLEAR);
      longer.fill(0);
      [width, next] = [9, END + 1];
    }
  }
  put(run);
  put(END);
  if (held > 0) bytes[length++] = bits;
  return bytes.subarray(0, length);
}

function inBlocks(data: Uint8Array): Uint8Array[] {
  return Array.from({ length: Math.ceil(data.length / BLOCK) }, (_, nth) => {
    const block = data.subarray(nth * BLOCK, (nth + 1) * BLOCK);
    return [Uint8Array.of(block.length), block];
  }).flat();
}

/** A GIF that loops for ever, written a frame at a time. It holds the pixels of only one. */
export class Gif {
  readonly #parts: Uint8Array[];
  readonly #shown: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.#shown = new Uint8Array(width * height);
    this.#parts = [
      Buffer.from('GIF89a'),
      // A palette of 256 follows.
      Uint8Array.of(...short(width), ...short(height), 0xf7, 0, 0),
      Buffer.concat([PALETTE], 3 * 256),
      Buffer.from('\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1'),
    ];
  }

  /** Takes a palette entry for each pixel, and stores those that have changed. */
  add(entries: Uint8Array, milliseconds: number): void {
    const shown = this.#shown;
    const changes = new Uint8Array(shown.length);
    for (let at = 0; at < shown.length; at++)
      changes[at] = entries[at] === shown[at] ? UNCHANGED : (entries[at] as number);
    shown.set(entries);
    // The frame stays under the next, and one entry is transparent.
    const timing = Uint8Array.of(0x21, 0xf9, 4, 0b101, ...short(milliseconds / 10), UNCHANGED, 0);
    const place = Uint8Array.of(0x2c, 0, 0, 0, 0, ...short(this.width), ...short(this.height), 0, 8);
    this.#parts.push(Buffer.concat([timing, place, ...inBlocks(compress(changes)), Uint8Array.of(0)]));
  }

  finish(): Buffer {
    return Buffer.concat([...this.#parts, Uint8Array.of(0x3b)]);
  }
}
