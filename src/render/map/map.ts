import sharp from 'sharp';
import { altText } from './alt.ts';
import { PICTURE } from './camera.ts';
import { Easel } from './easel.ts';
import { DrawingQueue } from './queue.ts';
import type { MapRequest } from './scene.ts';

export type { MapRequest };

export interface DrawnMap {
  png: Buffer;
  alt: string;
}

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
    const png = await sharp(data, { raw: { width, height, channels: 4 } })
      .png({ compressionLevel: 2 })
      .toBuffer();
    return { png, alt: altText(request) };
  });
}
