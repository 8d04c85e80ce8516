// Plays on a phone's board until the fleets meet, and pictures it: node scripts/setup.mjs && node docs/images/draw-board.mjs
import sharp from 'sharp';
import { launchBrowser, restingSight } from '../../dist/bench/rig/browser.js';
import { Room } from '../../dist/bench/stalls/room.js';

const [WIDTH, HEIGHT, GAP] = [390, 760, 20];

const [room, browser] = [await Room.open({ host: '127.0.0.1', port: 0 }), await launchBrowser()];
try {
  const options = { fleet: 'Home Squadron', computer: 'veteran', against: 'Red Hunt', name: 'The Narrows' };
  await room.command('battle new', options, /is open/);
  await room.command('battle deploy', { formation: 'wedge' }, /deployed/);
  await room.quiet();
  const link = /http:[^"]+/.exec(JSON.stringify((await room.command('orders', {}, /orders/)).components))[0];
  const viewport = { width: WIDTH, height: HEIGHT };
  const page = await browser.newPage({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  await page.goto(link);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const shots = [];
  async function shoot() {
    await restingSight(page);
    await page.evaluate('document.activeElement.blur()');
    shots.push(await page.screenshot());
  }
  async function keys(...pressed) {
    for (const key of pressed) await page.keyboard.press(key);
  }
  async function playPhase() {
    await Promise.all([page.waitForResponse(/api\/act/), button('Suggest').tap()]);
    await button(/^Commit/).tap();
    await page.getByRole('heading', { name: /^After/ }).waitFor();
    await button('Suggest').waitFor();
  }

  await playPhase();
  await button('A3').tap();
  await restingSight(page);
  await keys('ArrowRight', 'ArrowRight', 'ArrowUp');
  await shoot();
  await keys('Escape', 'Escape');
  await playPhase();
  const target = page.locator('button.aim').first();
  for (let tries = 0; tries < 6 && !(await target.isVisible()); tries++) await keys('n');
  await restingSight(page);
  await target.tap();
  await shoot();
  await keys('Escape', 'Escape');
  await playPhase();
  await button('Replay').tap();
  await page.waitForTimeout(3000);
  await shoot();

  const size = { width: 2 * (shots.length * (WIDTH + GAP) - GAP), height: 2 * HEIGHT };
  await sharp({ create: { ...size, channels: 4, background: '#0000' } })
    .composite(shots.map((input, nth) => ({ input, left: 2 * nth * (WIDTH + GAP), top: 0 })))
    .png({ palette: true, dither: 0.5 })
    .toFile(new URL('board.png', import.meta.url).pathname);
} finally {
  await browser.close();
  await room.close();
}
