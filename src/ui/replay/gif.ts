import gifenc from 'gifenc';
import { PALETTE } from '../canvas/raster/entries.ts';

// Like a map, an animation is written with the fixed palette, since choosing one takes longer than all the rest.

const COLOURS = Array.from({ length: PALETTE.length / 3 }, (_, nth) => [...PALETTE.subarray(nth * 3, nth * 3 + 3)]);
/** Entry 0 of the palette, which no picture uses. */
const UNCHANGED = 0;
/** A frame stays under the next. */
const KEEP = 1;

/** A GIF that loops for ever, written a frame at a time. It holds the pixels of only one. */
export class Gif {
  private readonly encoder = gifenc.GIFEncoder();
  private shown: Uint8Array | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** Takes a palette entry for each pixel, and stores those that have changed. */
  add(entries: Uint8Array, milliseconds: number): void {
    const shown = this.shown;
    const changes = entries.slice();
    if (shown) for (let at = 0; at < shown.length; at++) if (entries[at] === shown[at]) changes[at] = UNCHANGED;
    this.shown = entries;
    this.encoder.writeFrame(changes, this.width, this.height, {
      // The first frame's palette serves them all.
      palette: shown ? undefined : COLOURS,
      delay: milliseconds,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
  }

  finish(): Buffer {
    this.encoder.finish();
    return Buffer.from(this.encoder.bytesView());
  }
}
