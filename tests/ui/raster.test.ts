import { createCanvas } from 'canvas';
import { expect, test } from 'vitest';
import { INK } from '../../src/ui/canvas/palette.ts';
import { circle, dart, fill, line, newPen, polygon, star, stroke, trace } from '../../src/ui/canvas/pen.ts';
import { Raster } from '../../src/ui/canvas/raster/raster.ts';
import { fillWith, kept, stamp } from '../../src/ui/canvas/stamps.ts';

const SIDE = 120;
const MIDDLE = { x: 60.3, y: 59.6 };
const points = (text) =>
  text.split(' ').map((pair) => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) }));
const ring = (pen) => {
  circle(pen, { x: 20, y: 20 }, 15);
  stroke(pen, INK.text, 6);
};
const tiled = (repetition, isOpaque) => (pen) => {
  const tile = kept(pen, 'tile', { width: 37, height: 41, isOpaque }, (own) => {
    own.fillStyle = INK.dusk;
    if (isOpaque) own.fillRect(0, 0, 37, 41);
    ring(own);
  });
  polygon(pen, points('5,9 140,9 140,100 5,100'));
  fillWith(pen, tile, { x: 51, y: 70 }, repetition);
};

const PAINTINGS = {
  'a star': (pen) => {
    star(pen, MIDDLE, 55, 8);
    fill(pen, INK.text);
  },
  'a hole, in a shape past every edge': (pen) => {
    circle(pen, MIDDLE, 30);
    trace(pen, points('60,-25 -25,60 60,145 145,60'));
    fill(pen, INK.text);
  },
  'sharp corners': (pen) => {
    dart(pen, { x: 100, y: 20 }, 0.8, 90);
    stroke(pen, INK.text, 9);
  },
  'a line that crosses itself': (pen) => line(pen, points('10,10 110,100 110,100 100,15 20,90'), INK.text, 11),
  'a line from far off': (pen) => line(pen, points('-4000,-3000 100,80 5000,70'), INK.text, 5),
  'dashes round a corner': (pen) => line(pen, points('10,20 100,20 40,110'), INK.text, 5, [14, 11]),
  'stamps over every edge': (pen) => {
    for (const at of points('-20,40 100,30 40,-20 50,100 300,40'))
      stamp(pen, 'ring', { ...at, width: 40, height: 40 }, ring);
  },
  'a clear tile': tiled('repeat', false),
  'an opaque tile': tiled('repeat', true),
  'one tile': tiled('no-repeat', false),
};

test.each(Object.keys(PAINTINGS))('a raster paints %s as node-canvas does', (name) => {
  const [raster, canvas] = [new Raster(SIDE, SIDE), createCanvas(SIDE, SIDE)];
  for (const pen of [raster, newPen(canvas)]) {
    pen.fillStyle = INK.dusk;
    pen.fillRect(-5, -5, 2 * SIDE, 2 * SIDE);
    PAINTINGS[name](pen);
  }
  const [ours, theirs] = [raster, canvas].map((each) => each.toBuffer('raw').filter((_, at) => at % 4 === 1));
  expect(theirs.filter((green) => green > 200).length).toBeGreaterThan(300);
  // Edges may differ by a shade or two, but no pixel is lit in one and dark in the other.
  expect(Math.max(...theirs.map((green, at) => Math.abs(green - ours[at])))).toBeLessThan(100);
  expect(raster.scanlines.filter((_, at) => at % (SIDE + 1) === 0).some(Boolean)).toBe(false);
});
