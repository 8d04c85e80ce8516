import sharp from 'sharp';
import { altText } from './alt.ts';
import { PICTURE } from './camera.ts';
import { Easel } from './easel.ts';
import { DrawingQueue } from './queue.ts';
import type { MapRequest } from './scene.ts';

export { TooManyMaps } from './queue.ts';
export type { MapRequest };

export interface DrawnMap {
  png: Buffer;
  alt: string;
}

/** Past this, which takes a very crowded map, it is worth encoding again with fewer colours. */
const MOST_BYTES = 1_000_000;

// Two at once, so that one is painted while another is encoded. Each holds 11 MB of pixels.
const queue = new DrawingQueue({ atOnce: 2, waiting: 200 });
let easel: Easel | undefined;

/** The same request always gives the same bytes. Rejects with `TooManyMaps` while the queue is full. */
export function drawMap(request: MapRequest): Promise<DrawnMap> {
  return queue.run(async () => {
    const { width, height } = PICTURE;
    easel ??= new Easel();
    easel.paint(request);
    const { data } = easel.pen.getImageData(0, 0, width, height);
    const pixels = sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
    const quick = await pixels.png({ compressionLevel: 2 }).toBuffer();
    const png =
      quick.length < MOST_BYTES
        ? quick
        : await pixels.png({ compressionLevel: 9, palette: true, effort: 1, dither: 0 }).toBuffer();
    return { png, alt: altText(request) };
  });
}
