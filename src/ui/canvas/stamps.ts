import { type Canvas, createCanvas } from 'canvas';
import { LRUCache } from 'lru-cache';
import type { Box, Point } from './geometry.ts';
import { type Lettering, newPen, type Pen, write } from './pen.ts';

/** About 64 MB. */
const MOST_PIXELS = 16_000_000;

const stampsOf = new WeakMap<Pen, LRUCache<string, Canvas>>();
/** Even an empty canvas takes the memory of 5,000 pixels. */
const pixelsOf = ({ width, height }: Canvas): number => 5000 + width * height;

function newStamps(pen: Pen): LRUCache<string, Canvas> {
  const stamps = new LRUCache<string, Canvas>({
    maxSize: MOST_PIXELS,
    sizeCalculation: pixelsOf,
    // This frees its pixels at once, which the collector would be slow to do.
    dispose(picture) {
      picture.width = 0;
    },
  });
  stampsOf.set(pen, stamps);
  return stamps;
}

/** A picture that this pen has made before, or else makes now. */
export function kept(pen: Pen, name: string, make: () => Canvas): Canvas {
  const stamps = stampsOf.get(pen) ?? newStamps(pen);
  const known = stamps.get(name);
  if (known) return known;
  const picture = make();
  stamps.set(name, picture);
  return picture;
}

/**
 * Paints something that recurs, by copying a picture of it. `paint` draws from 0,0 within the size of `box`, and
 * `key` names all else that it depends on. A new stamp is copied like an old one, so earlier maps leave no trace.
 */
export function stamp(pen: Pen, key: string, box: Box, paint: (pen: Pen) => void): void {
  const picture = kept(pen, `${box.width} ${box.height} ${key}`, () => {
    const made = createCanvas(Math.ceil(box.width), Math.ceil(box.height));
    paint(newPen(made));
    return made;
  });
  pen.drawImage(picture, Math.round(box.x), Math.round(box.y));
}

/** Like `write`, for text that recurs. Shaping text is the slowest part of a map. */
export function stampText(pen: Pen, text: string, at: Point, lettering: Lettering): void {
  const { size, align = 'center', maxWidth = Number.POSITIVE_INFINITY } = lettering;
  const widest = /^\d+$/.test(text) ? 0.65 : 1.1;
  const [width, height] = [Math.ceil(Math.min(maxWidth, text.length * size * widest)) + 4, Math.ceil(size * 1.4)];
  const x = Math.round({ left: 2, center: width / 2, right: width - 2 }[align]);
  const box = { x: at.x - x, y: at.y - height / 2, width, height };
  stamp(pen, JSON.stringify([text, lettering]), box, (own) => write(own, text, { x, y: height / 2 }, lettering));
}
