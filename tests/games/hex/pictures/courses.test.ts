import { createCanvas } from 'canvas';
import { expect, test } from 'vitest';
import { mustered, positionsOf } from '../../../../bench/positions.ts';
import { layOut } from '../../../../src/games/hex/pictures/layout/layout.ts';
import { paintPlans } from '../../../../src/games/hex/pictures/map/courses.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { newPen } from '../../../../src/ui/canvas/pen.ts';

const [{ battle }] = positionsOf(mustered('duel', 3, 0, 2));

test.each([
  [['FFFF', 'FFFF'], 2],
  [['FFFF', 'FFF'], 1],
  [['FFFF'], 0],
])('among several courses, each long one is named at its end: %j', (paths, named) => {
  const orders = paths.map((path, nth) => ({ kind: 'move', ship: `A${nth + 1}`, path, dock: null }));
  const request = { view: view(battle, 0), orders };
  const tags = new Set();
  const pen = Object.assign(newPen(createCanvas(1, 1)), { drawImage: (stamp) => tags.add(stamp) });
  paintPlans(pen, layOut(request), request);
  expect(tags.size).toBe(named);
});
