import { type Canvas, createCanvas } from 'canvas';
import { oneLine } from '../../lib/wording.ts';
import type { Painted } from '../canvas/painting.ts';
import { INK } from '../canvas/palette.ts';
import { newPen, write } from '../canvas/pen.ts';
import { printed } from '../canvas/print.ts';
import { entryOf } from '../canvas/raster/entries.ts';
import { release } from '../canvas/raster/release.ts';
import { Gif } from './gif.ts';
import type { Slide } from './slide.ts';

/** Discord takes 10 MiB a file. */
export const ANIMATION_LIMITS = { frames: 48, bytes: 8 * 2 ** 20 };
const WIDEST = 960;
const CAPTION_HEIGHT = 64;
const PROGRESS_HEIGHT = 8;
const FRAME_MS = 1400;
const LAST_FRAME_MS = 5000;

/** At most `most` of the slides where something happened, evenly spread, and always the first and the last. */
function highlights(slides: readonly Slide[], most: number): Slide[] {
  const eventful = slides.filter(({ caption }, nth) => caption || nth === 0 || nth === slides.length - 1);
  if (eventful.length <= most) return eventful;
  const stride = (eventful.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, nth) => eventful[Math.round(nth * stride)] as Slide);
}

function paintCaption(width: number, caption: string, progress: number): Canvas {
  const canvas = createCanvas(width, CAPTION_HEIGHT);
  const pen = newPen(canvas);
  const top = CAPTION_HEIGHT - PROGRESS_HEIGHT;
  pen.fillStyle = INK.space;
  pen.fillRect(0, 0, width, CAPTION_HEIGHT);
  pen.fillStyle = INK.objective;
  pen.fillRect(0, top, Math.round(width * progress), PROGRESS_HEIGHT);
  write(pen, oneLine(caption), { x: width / 2, y: top / 2 }, { size: 34, colour: INK.flash, maxWidth: width - 32 });
  return canvas;
}

/** Each channel's mean, all at once. */
const mean = (a: number, b: number): number => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

/** Fills `entries`, in rows of `width`, with a canvas made smaller by a whole factor. */
function shrink(canvas: Painted, entries: Uint8Array, width: number, factor: number): void {
  const raw = canvas.toBuffer('raw');
  const pixels = new Int32Array(raw.buffer, raw.byteOffset, raw.length / 4);
  const stride = canvas.width;
  const across = factor >> 1;
  const down = across * stride;
  const columns = Math.min(width, Math.floor(stride / factor));
  const rows = Math.min(entries.length / width, Math.floor(canvas.height / factor));
  for (let row = 0; row < rows; row++) {
    for (let column = 0, at = row * factor * stride; column < columns; column++, at += factor) {
      const upper = mean(pixels[at] as number, pixels[at + across] as number);
      const lower = mean(pixels[at + down] as number, pixels[at + down + across] as number);
      entries[row * width + column] = entryOf(mean(upper, lower));
    }
  }
  release(raw);
}

type Size = Pick<Gif, 'width' | 'height'>;

export const sizeOf = ({ width, height }: Painted): Size => ({ width, height });

/** The first and last slides set the size. One between them that is larger is shrunk to fit. */
async function blankFor(slides: Slide[]): Promise<Gif> {
  const ends: Size[] = [];
  for (const { paint } of [...slides.slice(0, 1), ...slides.slice(-1)])
    ends.push(await printed(paint, import.meta.url, sizeOf));
  const [width, height] = [Math.max(...ends.map((end) => end.width)), Math.max(...ends.map((end) => end.height))];
  const factor = Math.ceil(width / WIDEST);
  return new Gif(Math.floor(width / factor), Math.floor(height / factor) + CAPTION_HEIGHT);
}

export function frameOf(picture: Painted, { width, height }: Size, caption: string, progress: number): Uint8Array {
  const entries = new Uint8Array(width * height).fill(entryOf(0));
  const room = height - CAPTION_HEIGHT;
  const factor = Math.max(Math.ceil(picture.width / width), Math.ceil(picture.height / room));
  shrink(picture, entries.subarray(0, room * width), width, factor);
  shrink(paintCaption(width, caption, progress), entries.subarray(room * width), width, 1);
  return entries;
}

/** Each frame is a job of its own, so other pictures and orders go between them. */
async function film(slides: Slide[], signal?: AbortSignal): Promise<Buffer> {
  if (slides.length === 0) throw new Error('There is nothing to animate');
  const gif = await blankFor(slides);
  const size = { width: gif.width, height: gif.height };
  for (const [nth, { paint, caption }] of slides.entries()) {
    signal?.throwIfAborted();
    const frame = await printed(paint, import.meta.url, frameOf, size, caption, (nth + 1) / slides.length);
    gif.add(frame, nth === slides.length - 1 ? LAST_FRAME_MS : FRAME_MS);
  }
  return gif.finish();
}

/** The slides as a GIF. One that comes out too large is made again with half the frames. */
export async function animate(
  slides: readonly Slide[],
  { signal, ...limits }: Partial<typeof ANIMATION_LIMITS> & { signal?: AbortSignal } = {},
): Promise<Buffer> {
  const { frames, bytes } = { ...ANIMATION_LIMITS, ...limits };
  const shown = highlights(slides, frames);
  const gif = await film(shown, signal);
  if (gif.length <= bytes) return gif;
  if (shown.length <= 2) throw new Error(`The animation does not fit in ${bytes} bytes`);
  return animate(slides, { signal, bytes, frames: Math.ceil(shown.length / 2) });
}
