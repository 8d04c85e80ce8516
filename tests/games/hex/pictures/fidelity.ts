import sharp from 'sharp';
import { Easel } from '../../../../src/games/hex/pictures/map/easel.ts';
import { drawMap } from '../../../../src/games/hex/pictures/map/map.ts';

/** How far a map's PNG, read by another decoder, is from what a new easel paints: the mean, in levels of 255. */
export async function errorOf(request) {
  const easel = new Easel();
  easel.paint(request);
  const painted = easel.pen.getImageData(0, 0, 1920, 1440).data;
  const { png } = await drawMap(request);
  const decoded = await sharp(png).ensureAlpha().raw().toBuffer();
  let error = 0;
  for (let at = 0; at < painted.length; at++) error += Math.abs(painted[at] - decoded[at]);
  return error / (1920 * 1440 * 3);
}
