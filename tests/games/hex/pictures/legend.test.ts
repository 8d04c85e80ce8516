import { createCanvas } from 'canvas';
import { expect, test } from 'vitest';
import { paintKeys } from '../../../../src/games/hex/pictures/map/legend.ts';
import { newPen } from '../../../../src/ui/canvas/pen.ts';
import { PICTURE } from '../../../../src/ui/canvas/picture.ts';

test('a crowded legend has every key, in order and inside the picture', () => {
  const texts = 'points,contested,planet,asteroids,nebula,farther out,hit,miss,guided,wing,boarders,hull,wreck,trail';
  const painted = [];
  const keys = texts.split(',').map((text) => ({
    text,
    paint: (_, at) => painted.push({ text, ...at }),
  }));
  const pen = newPen(createCanvas(PICTURE.width + 200, 200));
  paintKeys(pen, keys, 100);
  const inReadingOrder = painted.toSorted((a, b) => a.y - b.y || a.x - b.x);
  expect(inReadingOrder.map(({ text }) => text).join()).toBe(texts);
  const isInked = (x) => pen.getImageData(x, 0, 200, 200).data.some(Boolean);
  expect([isInked(PICTURE.width - 200), isInked(PICTURE.width)]).toEqual([true, false]);
});
