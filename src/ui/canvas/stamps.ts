import { createCanvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import type { Box, Point } from './geometry.ts';
import { type Lettering, type MapPen, newPen, type Pen, type Stamp, write } from './pen.ts';

/** For each pen. */
const MOST_BYTES = { canvases: 64_000_000, sprites: 40_000_000 };

const stampsOf = new WeakMap<MapPen, LRUCache<string, Stamp>>();

function newStamps(pen: MapPen): LRUCache<string, Stamp> {
  const stamps = new LRUCache<string, Stamp>({
    maxSize: pen.adopt ? MOST_BYTES.sprites : MOST_BYTES.canvases,
    // Even an empty canvas takes the memory of 5,000 pixels.
    sizeCalculation: ({ width, height, bytes }) => bytes ?? 4 * (5000 + width * height),
    // This frees a canvas's pixels at once, which the collector would be slow to do.
    dispose(picture) {
      picture.width = 0;
    },
  });
  stampsOf.set(pen, stamps);
  return stamps;
}

/** Copying an opaque stamp blends nothing. */
type Blank = Pick<Box, 'width' | 'height'> & { isOpaque?: boolean };

/**
 * A stamp that this pen has made before, or else makes now. `paint` draws from 0,0 within the size of `blank`, and `key`
 * names all else that it depends on.
 */
export function kept(pen: MapPen, key: string, { width, height, isOpaque }: Blank, paint: (own: Pen) => void): Stamp {
  const stamps = stampsOf.get(pen) ?? newStamps(pen);
  const name = `${width} ${height} ${key}`;
  const known = stamps.get(name);
  if (known) return known;
  const { grain = 1 } = pen;
  const canvas = createCanvas(Math.ceil(width * grain), Math.ceil(height * grain));
  const own = newPen(canvas, isOpaque);
  own.scale(grain, grain);
  paint(own);
  const made = pen.adopt?.(canvas) ?? canvas;
  stamps.set(name, made);
  return made;
}

/** Paints something that recurs, by copying a picture of it. A new stamp is copied like an old one, so earlier maps leave no trace. */
export function stamp(pen: MapPen, key: string, box: Box, paint: (own: Pen) => void): void {
  pen.drawImage(kept(pen, key, box, paint), Math.round(box.x), Math.round(box.y));
}

/** Fills the path with a stamp whose corner is `at`. */
export function fillWith(pen: MapPen, picture: Stamp, at: Point, repetition: 'repeat' | 'no-repeat'): void {
  pen.translate(at.x, at.y);
  pen.fillStyle = pen.createPattern(picture, repetition);
  pen.fill();
  pen.translate(-at.x, -at.y);
}

/** Like `write`, for text that recurs. Shaping text is the slowest part of a map. */
export function stampText(pen: MapPen, text: string, at: Point, lettering: Lettering): void {
  const { size, align = 'center', maxWidth = Number.POSITIVE_INFINITY } = lettering;
  const widest = /^\d+$/.test(text) ? 0.65 : 1.1;
  const [width, height] = [Math.ceil(Math.min(maxWidth, text.length * size * widest)) + 4, Math.ceil(size * 1.4)];
  const x = Math.round({ left: 2, center: width / 2, right: width - 2 }[align]);
  const box = { x: at.x - x, y: at.y - height / 2, width, height };
  stamp(pen, JSON.stringify([text, lettering]), box, (own) => write(own, text, { x, y: height / 2 }, lettering));
}
