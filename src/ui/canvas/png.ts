import { crc32, deflateSync } from 'node:zlib';
import { type Canvas, createCanvas } from 'canvas';
import type { Painted } from './painting.ts';
import { entryOf, PALETTE } from './raster/entries.ts';
import { Raster } from './raster/raster.ts';
import { release } from './raster/release.ts';

// Written by hand, since a fixed palette leaves a quarter of the bytes to compress. At their fastest compression, sharp
// takes twice as long over a 48-ship map on a canvas and node-canvas four times, and their files are three times the size.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, from a palette, not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];

/** Four pixels to each of `entries`, hurrying through runs of one colour. `pairs` are the same pixels, two at a time. */
function matchBand(pixels: Int32Array, pairs: Float64Array, entries: Int32Array): void {
  const count = (pixels.length >> 2) | 0;
  let nth = 0;
  while (nth < count) {
    const at = nth << 2;
    const third = pixels[at + 2] as number;
    const last = pixels[at + 3] as number;
    const entry = entryOf(last);
    entries[nth++] =
      entryOf(pixels[at] as number) | (entryOf(pixels[at + 1] as number) << 8) | (entryOf(third) << 16) | (entry << 24);
    if (third !== last) continue;
    // Opaque pixels never make a zero, so equal numbers are equal pixels. The few that make NaN only end a run early.
    const pair = pairs[2 * nth - 1];
    const four = Math.imul(entry, 0x01010101);
    while (nth < count && pairs[2 * nth] === pair && pairs[2 * nth + 1] === pair) entries[nth++] = four;
  }
}

/** A picture is read this many rows at a time. A copy of it all would not fit the processor's cache, and would split up the heap. */
const BAND_ROWS = 32;
let band = createCanvas(0, 0);
let sheet = new Uint8Array(0);

/** Rows of palette entries, each after a zero that says it is not filtered. They last until the next call. */
function scanlines(canvas: Canvas): Uint8Array {
  const { width, height } = canvas;
  if (band.width !== width) band = createCanvas(width, BAND_ROWS);
  if (sheet.length < (width + 1) * height) sheet = new Uint8Array((width + 1) * height);
  const pen = band.getContext('2d');
  pen.globalCompositeOperation = 'copy';
  const entries = new Int32Array((width * BAND_ROWS) / 4);
  for (let top = 0; top < height; top += BAND_ROWS) {
    pen.drawImage(canvas, 0, -top);
    const raw = band.toBuffer('raw');
    const { buffer, byteOffset, length } = raw;
    matchBand(
      new Int32Array(buffer, byteOffset, length / 4),
      new Float64Array(buffer, byteOffset, length / 8),
      entries,
    );
    release(raw);
    for (let row = top; row < Math.min(height, top + BAND_ROWS); row++) {
      sheet[row * (width + 1)] = 0;
      sheet.set(new Uint8Array(entries.buffer, (row - top) * width, width), row * (width + 1) + 1);
    }
  }
  return sheet.subarray(0, (width + 1) * height);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  return [word(data.length), body, word(crc32(body))];
}

/** A canvas must be opaque, and its width a multiple of four. */
export function encode(picture: Painted): Buffer {
  const { width, height } = picture;
  const rows = picture instanceof Raster ? picture.scanlines : scanlines(picture);
  const data = deflateSync(rows, { level: 1, chunkSize: 1 << 19 });
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from(FORMAT)])),
    ...chunk('PLTE', PALETTE),
    ...chunk('IDAT', data),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}
