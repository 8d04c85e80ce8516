import type { Canvas } from 'canvas';
import type { Stamp } from '../pen.ts';
import { entryOf, SOLID, washed, washOf } from './entries.ts';

/** Bytes, which can also be read and written four at a time. */
export interface Sheet {
  bytes: Uint8Array;
  words: DataView;
}

export const sheetOf = (bytes: Uint8Array): Sheet => ({ bytes, words: new DataView(bytes.buffer) });

/** A piece of a row is one number. Its high bits are its column. Its low bits are the length of a solid run, or a wash. */
const LOW_BITS = 19;
const LOW = (1 << LOW_BITS) - 1;
const LONGEST_RUN = 0xffff;

/** A pixel's colour, before it was multiplied by its alpha. */
function unmixed(pixel: number): number {
  const scale = 255 / (pixel >>> 24);
  return ((((pixel >> 16) & 255) * scale) << 16) | ((((pixel >> 8) & 255) * scale) << 8) | ((pixel & 255) * scale);
}

/** A canvas's picture in palette entries, without its clear pixels. It takes under a third of the memory. At most 8,192 wide. */
export class Sprite implements Stamp {
  readonly width: number;
  readonly height: number;
  readonly bytes: number;
  readonly isOpaque: boolean;
  /** The entries of the solid runs, one after another. */
  private readonly entries: Sheet;
  private readonly pieces: Int32Array;
  /** In turn, where a row's pieces start and where its entries do. */
  private readonly rows: Int32Array;

  constructor(canvas: Canvas) {
    const { width, height } = canvas;
    const raw = canvas.toBuffer('raw');
    const pixels = new Int32Array(raw.buffer, raw.byteOffset, width * height);
    const entries = new Uint8Array(pixels.length);
    const pieces: number[] = [];
    this.rows = new Int32Array(2 * (height + 1));
    let count = 0;
    for (let y = 0; y < height; y++) {
      let run = 0;
      // One step past the row ends its last run.
      for (let x = 0; x <= width; x++) {
        const pixel = x < width ? (pixels[y * width + x] as number) : 0;
        const strength = ((pixel >>> 24) * SOLID + 128) >> 8;
        if (strength === SOLID) {
          entries[count++] = entryOf(pixel >> 24 === -1 ? pixel : unmixed(pixel));
          run++;
          continue;
        }
        if (run > 0) pieces.push(((x - run) << LOW_BITS) | run);
        if (strength > 0) pieces.push((x << LOW_BITS) | washOf(entryOf(unmixed(pixel)), strength));
        run = 0;
      }
      this.rows[2 * y + 2] = pieces.length;
      this.rows[2 * y + 3] = count;
    }
    this.width = width;
    this.height = height;
    this.isOpaque = count === pixels.length;
    this.entries = sheetOf(entries.slice(0, count));
    this.pieces = new Int32Array(pieces);
    this.bytes = 1000 + count + this.pieces.byteLength + this.rows.byteLength;
  }

  /** Lays one of its rows on a sheet from the byte `left`, but only on the bytes from `from` up to `to`. */
  copyRow(row: number, { bytes, words }: Sheet, left: number, from: number, to: number): void {
    const pieces = this.pieces;
    const own = this.entries;
    const last = this.rows[2 * row + 2] as number;
    let source = this.rows[2 * row + 1] as number;
    for (let nth = this.rows[2 * row] as number; nth < last; nth++) {
      const start = (left + ((pieces[nth] as number) >>> LOW_BITS)) | 0;
      const low = (pieces[nth] as number) & LOW;
      if (low > LONGEST_RUN) {
        if (start >= from && start < to) bytes[start] = washed(low, bytes[start] as number);
        continue;
      }
      const shift = (source - start) | 0;
      source = (source + low) | 0;
      const end = Math.min(to, start + low) | 0;
      let at = Math.max(from, start) | 0;
      if (end - at > 160) bytes.set(own.bytes.subarray(at + shift, end + shift), at);
      else if (end - at >= 4) {
        const theirs = own.words;
        for (; at < end - 4; at = (at + 4) | 0) words.setInt32(at, theirs.getInt32((at + shift) | 0, true), true);
        words.setInt32(end - 4, theirs.getInt32(end - 4 + shift, true), true);
      } else for (; at < end; at++) bytes[at] = own.bytes[at + shift] as number;
    }
  }
}
