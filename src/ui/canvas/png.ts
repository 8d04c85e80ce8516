import { MessageChannel } from 'node:worker_threads';
import { crc32, deflateSync } from 'node:zlib';
import type { Canvas } from 'canvas';
import { channelsOf, SWATCHES } from './palette.ts';

// Written by hand, since a fixed palette leaves a quarter of the bytes to compress. A 48-ship map takes 32 ms of
// processor time and 210 kB. At their fastest compression, sharp takes 69 ms and 680 kB, and node-canvas 142 ms and
// 750 kB. With two soft gradients across the map, this gives 330 kB and sharp 1.7 MB.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits a pixel, from a palette, not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];
/** Entry 0 is unused, so that it can stand for a colour not yet matched. */
export const PALETTE = Uint8Array.from(['#000000', ...SWATCHES].flatMap(channelsOf));

/** The entry for each colour met so far, by seven bits of each channel. */
const matches = new Uint8Array(1 << 21);

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Frees memory at once, by sending it nowhere. Left to the collector, pixels force a full collection every few maps. */
export function release({ buffer }: ArrayBufferView): void {
  nowhere.postMessage(null, [buffer as ArrayBuffer]);
}

function match(key: number): number {
  const [red, green, blue] = [(key >> 14) * 2, ((key >> 7) & 127) * 2, (key & 127) * 2];
  let least = Number.POSITIVE_INFINITY;
  for (let at = 3; at < PALETTE.length; at += 3) {
    const error =
      3 * ((PALETTE[at] as number) - red) ** 2 +
      4 * ((PALETTE[at + 1] as number) - green) ** 2 +
      2 * ((PALETTE[at + 2] as number) - blue) ** 2;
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

/** Four pixels to each of `entries`, hurrying through runs of one colour. */
function matchRow(pixels: Int32Array, entries: Int32Array): void {
  const count = entries.length | 0;
  let nth = 0;
  while (nth < count) {
    let at = nth << 2;
    const last = pixels[at + 3] as number;
    const entry = entryOf(last);
    entries[nth++] =
      entryOf(pixels[at] as number) |
      (entryOf(pixels[at + 1] as number) << 8) |
      (entryOf(pixels[at + 2] as number) << 16) |
      (entry << 24);
    const four = Math.imul(entry, 0x01010101);
    for (at += 4; nth < count; at += 4) {
      const change =
        ((pixels[at] as number) ^ last) |
        ((pixels[at + 1] as number) ^ last) |
        ((pixels[at + 2] as number) ^ last) |
        ((pixels[at + 3] as number) ^ last);
      if (change !== 0) break;
      entries[nth++] = four;
    }
  }
}

/** Rows of palette entries, each after a zero that says it is not filtered. */
function scanlines(canvas: Canvas): Uint8Array {
  const { width, height } = canvas;
  const raw = canvas.toBuffer('raw');
  const lines = new Uint8Array((width + 1) * height);
  const line = new Uint8Array(width);
  const entries = new Int32Array(line.buffer);
  for (let row = 0; row < height; row++) {
    matchRow(new Int32Array(raw.buffer, raw.byteOffset + row * width * 4, width), entries);
    lines.set(line, row * (width + 1) + 1);
  }
  release(raw);
  return lines;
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

/** The canvas must be opaque, and its width a multiple of four. */
export function encode(canvas: Canvas): Buffer {
  const { width, height } = canvas;
  const lines = scanlines(canvas);
  // On a busy host, handing this to another thread takes longer than doing it.
  const data = deflateSync(lines, { level: 1, memLevel: 9, chunkSize: 1 << 19 });
  release(lines);
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from(FORMAT)])),
    ...chunk('PLTE', PALETTE),
    ...chunk('IDAT', data),
    ...chunk('IEND', Buffer.alloc(0)),
  ]);
}
