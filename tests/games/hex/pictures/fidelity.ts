import { createCanvas } from 'canvas';
import sharp from 'sharp';
import { drawMap } from '../../../../src/games/hex/pictures/map/map.ts';
import { paintBattle } from '../../../../src/games/hex/pictures/map/paint.ts';
import { newPen } from '../../../../src/ui/canvas/pen.ts';

/** How far a map's PNG, read by another decoder, is from what node-canvas paints afresh: the mean, in levels of 255. */
export async function errorOf(request) {
  const pen = newPen(createCanvas(1920, 1440));
  paintBattle(pen, request);
  const painted = pen.getImageData(0, 0, 1920, 1440).data;
  const { png } = await drawMap(request);
  const decoded = await sharp(png).ensureAlpha().raw().toBuffer();
  let error = 0;
  for (let at = 0; at < painted.length; at++) error += Math.abs(painted[at] - decoded[at]);
  return error / (1920 * 1440 * 3);
}
