import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { centreOf } from '../../src/games/hex/pictures/layout/camera.ts';
import type { Hex } from '../../src/games/hex/rules/board/hex.ts';
import type { Point } from '../../src/ui/canvas/geometry.ts';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('No chromium on the PATH. Install it, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** What a board page shows, once its map has stood still for a few frames. */
export async function restingSight(page: Page): Promise<{ centre: Point; scale: number; box: Record<string, number> }> {
  await page.locator('canvas').first().waitFor();
  return page.evaluate(`(async () => {
    const plane = document.querySelector('.plane');
    const state = () => plane.dataset.sight + plane.style.transform;
    for (let still = 0; still < 6; ) {
      const last = state();
      await new Promise(requestAnimationFrame);
      still = last === state() ? still + 1 : 0;
    }
    return { ...JSON.parse(plane.dataset.sight), box: plane.getBoundingClientRect().toJSON() };
  })()`);
}

/** Where a hex is on a battle's board page, and whether that is in the clear part of its map. */
export async function spotOf(page: Page, hex: Hex): Promise<Point & { isClear: boolean }> {
  const { centre, scale, box } = await restingSight(page);
  const { left = 0, top = 0, width = 0, height = 0 } = box;
  const at = centreOf({ origin: { x: -centre.x, y: -centre.y }, colPitch: 1, rowPitch: 2 / Math.sqrt(3) }, hex);
  const [x, y] = [width / 2 + at.x * scale, height / 2 + at.y * scale];
  return { x: left + x, y: top + y, isClear: x > 10 && x < width - 10 && y > 60 && y < height - 10 };
}
