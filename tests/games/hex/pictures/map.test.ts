import { createCanvas } from 'canvas';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { mustered, positionsOf } from '../../../../bench/positions.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { altText } from '../../../../src/games/hex/pictures/map/alt.ts';
import { drawMap } from '../../../../src/games/hex/pictures/map/map.ts';
import { paintBattle } from '../../../../src/games/hex/pictures/map/paint.ts';
import { view } from '../../../../src/games/hex/rules/view.ts';
import { paintHull } from '../../../../src/ui/canvas/hulls.ts';
import { SWATCHES } from '../../../../src/ui/canvas/palette.ts';
import { newPen } from '../../../../src/ui/canvas/pen.ts';
import { DrawingQueue, TooManyMaps } from '../../../../src/ui/canvas/queue.ts';
import { Raster } from '../../../../src/ui/canvas/raster/raster.ts';
import { errorOf } from './fidelity.ts';
import { chargeOrders, muster, skirmish } from './skirmish.ts';

const [deployed, moved, fought] = skirmish(muster('four-way', 2));
const melee = { view: view(fought.state, 'public'), events: fought.events };
const others = [
  { view: view(muster(), 'public') },
  { view: view(deployed.state, 0), focus: 'A1', orders: chargeOrders(deployed.state, 0) },
  { view: view(moved.state, 1), events: moved.events, focus: { col: 1, row: 1 }, zoom: 0.5 },
];

test('a map is a 1920×1440 PNG under 1 MB, with the same bytes whatever is drawn before or beside it', async () => {
  const first = await drawMap(melee);
  const maps = await Promise.all([...others, melee].map(drawMap));
  expect(await sharp(first.png).metadata()).toMatchObject({ format: 'png', width: 1920, height: 1440 });
  expect(maps.map(({ png }) => png.equals(first.png))).toEqual([false, false, false, true]);
  for (const { png } of maps) expect(png.length).toBeLessThan(1_000_000);
});

test('the PNG, read by another decoder, is within a shade of what was painted', async () => {
  expect(SWATCHES.length).toBeLessThan(256);
  for (const request of [melee, others[1]]) expect(await errorOf(request)).toBeLessThan(1);
});

test.each(['corvette', 'cruiser', 'dreadnought'])('no two navies have a like %s', (size) => {
  const shapes = stockContent().navies.map(({ fleets }) => {
    const pen = newPen(createCanvas(120, 120));
    const hull = { style: fleets[0].navy.hull, size, angle: 0, light: '#ffffff', dark: '#ffffff', underWay: false };
    paintHull(pen, { x: 60, y: 60, radius: 40 }, hull);
    return pen
      .getImageData(0, 0, 120, 120)
      .data.filter((_, at) => at % 4 === 0)
      .map((red) => red > 64);
  });
  for (const [nth, a] of shapes.entries()) {
    for (const b of shapes.slice(nth + 1)) {
      const differing = a.filter((lit, at) => lit !== b[at]).length;
      expect(differing / a.filter((lit, at) => lit || b[at]).length).toBeGreaterThan(0.2);
    }
  }
});

test('a convoy is ringed, and named in the alt text', async () => {
  const seen = view(positionsOf(mustered('convoy', 6))[0].battle, 'public');
  const unguarded = { ...seen, scenario: { ...seen.scenario, escort: { ...seen.scenario.escort, ships: [] } } };
  const [marked, bare] = await Promise.all([seen, unguarded].map((view) => drawMap({ view })));
  expect(marked.png.equals(bare.png)).toBe(false);
  expect(marked.alt).toContain('Convoy: X1, X2');
});

test.each([1, 0.5])('a used raster paints what a new one does, at a grain of %d', (grain) => {
  const blank = () => new Raster(1920 * grain, 1440 * grain, grain);
  const used = blank();
  for (const request of [melee, ...others]) {
    const fresh = blank();
    for (const raster of [used, fresh]) paintBattle(raster, request);
    expect(Buffer.compare(used.scanlines, fresh.scanlines)).toBe(0);
  }
});

test('a small map is the same picture at half the width', async () => {
  const [large, small] = await Promise.all([melee, { ...melee, isSmall: true }].map(drawMap));
  expect(await sharp(small.png).metadata()).toMatchObject({ width: 960, height: 720 });
  const [a, b] = await Promise.all([large, small].map(({ png }) => sharp(png).resize(240).raw().toBuffer()));
  expect(a.reduce((sum, level, at) => sum + Math.abs(level - b[at]), 0) / a.length).toBeLessThan(3);
});

test('alt text places every ship where it can, and never passes 1,024 characters', () => {
  expect(altText({ view: view(muster(), 0) })).toMatch(
    /Deployment\. Blue: A1 \w+ at \d{4} facing N.*Red deploys within/,
  );
  for (const { id } of deployed.state.ships) expect(altText({ view: view(deployed.state, 0) })).toContain(`${id} `);
  const [{ state }] = skirmish(muster('four-way', 8));
  expect(altText({ view: view(state, 0) })).toContain('Blue: 48 ships');
  expect(altText(melee).length).toBeLessThanOrEqual(1024);
});

test('the queue runs jobs in order, outlives a failure, and refuses when full', async () => {
  const queue = new DrawingQueue({ atOnce: 1, waiting: 2 });
  const ran = [];
  const job = (nth) => async () => {
    ran.push(nth);
    if (nth === 1) throw new Error('torn');
  };
  const results = await Promise.allSettled([1, 2, 3, 4].map((nth) => queue.run(job(nth))));
  await queue.run(job(5));
  expect(ran).toEqual([1, 2, 3, 5]);
  expect(results[3].reason).toBeInstanceOf(TooManyMaps);
});
