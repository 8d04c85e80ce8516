import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DESKTOP, launchBrowser, PHONE, restingSight } from '../../bench/rig/browser.ts';
import { chartOf } from '../../src/games/campaign/pictures/chart.ts';
import { neighbours, placeOf } from '../../src/games/campaign/rules/system.ts';
import { eventually, linkOf } from '../support/board.ts';
import { openCampaign } from '../support/campaign.ts';
import { openTable, said } from '../support/hexfleet.ts';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function visit(link, viewport) {
  const page = await browser.newPage({
    viewport,
    hasTouch: viewport === PHONE,
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => /Content Security/.test(message.text()) && errors.push(message.text()));
  onTestFinished(() => page.close().then(() => expect(errors).toEqual([])));
  await page.goto(link);
  await page.locator('canvas').waitFor();
  return {
    page,
    button: (name) => page.getByRole('button', { name, exact: true }),
    shows: (text) => page.locator('.card').filter({ hasText: text }).waitFor(),
  };
}

async function atWar(options = {}) {
  const table = await openTable({ boards: true });
  const war = await openCampaign(table, options);
  const { system, forces } = await war.viewOf(war.blue);
  const home = forces[0].at;
  return { table, ...war, system, home, lanes: neighbours(system, home), nameOf: (id) => placeOf(system, id).name };
}

test('on a phone, a player splits and moves task forces by touch, over a restart, against a player in chat', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { table, blue, red, system, home, lanes, nameOf, state } = await atWar({ name });
  const { page, button, shows } = await visit(linkOf(await blue.command('orders')), PHONE);
  async function spotOf(id) {
    const site = chartOf(system).sites.find(({ place }) => place.id === id);
    const { centre, scale, box } = await restingSight(page);
    const { x, y, width, height } = box;
    return [x + width / 2 + (site.x - centre.x) * scale, y + height / 2 + (site.y - centre.y) * scale];
  }
  const tap = async (id) => page.touchscreen.tap(...(await spotOf(id)));
  await page.getByText(name).waitFor();
  expect(await page.evaluate('[document.images.length, document.documentElement.scrollWidth]')).toEqual([0, 390]);

  await tap(home);
  await shows('AF1: 6 ships');
  await button('Split').tap();
  await page.getByRole('button', { name: /^A1 / }).tap();
  await button('Split off 1 ship as AF2').tap();
  await shows('AF2: 1 ship');

  // A drag that begins and ends on a place that it could go to gives no order.
  const [x, y] = await spotOf(lanes[0]);
  const touch = await page.context().newCDPSession(page);
  for (const [type, dx] of [['touchStart', 0], ['touchMove', 30], ['touchMove', 0], ['touchEnd']]) {
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints: dx === undefined ? [] : [{ x: x + dx, y }] });
    // The finger rests, or its lift would be a fling, and a tap straight after that is sometimes no click.
    await page.waitForTimeout(200);
  }
  await button('Show everything').tap();
  await shows('Tap a ringed place');
  expect(said(await blue.command('orders'))).not.toContain('Move AF2');

  await tap(lanes[0]);
  await shows(`Move AF2 to ${nameOf(lanes[0])}`);
  expect(said(await blue.command('orders'))).toContain(`Move AF2 to ${nameOf(lanes[0])}`);
  await button('Undo').tap();
  await eventually(() => page.locator('.card').textContent()).not.toContain('Move AF2');

  await table.restart();
  await tap(home);
  await tap(home);
  await shows('AF2: 1 ship');
  await tap(lanes[1]);
  await shows(`Move AF2 to ${nameOf(lanes[1])}`);
  await blue.choose(await blue.command('orders'), 'Move a task force', `Move AF1 to ${nameOf(lanes[0])}`);
  await shows(`Move AF1 to ${nameOf(lanes[0])}`);
  await button('Commit').tap();
  await shows('Committed. Waiting for Red.');

  await red.press(await red.command('orders'), 'Commit no orders');
  await shows('After turn 1');
  expect((await state()).forces.filter(({ seat }) => seat === 0).map(({ at }) => at)).toEqual(lanes.slice(0, 2));
  await button('Back to now').tap();
  await page.getByRole('heading', { name: /^Turn 2 of/ }).waitFor();

  await button('Commit').tap();
  await button('Commit no orders').tap();
  await button('Take back').tap();
  await button('Suggest').tap();
  await button('Remove order 1').waitFor();
});

test('on a desktop, the keyboard alone moves a task force, and a spectator sees the turn but gives no orders', async () => {
  const { blue, lanes, nameOf, state, post } = await atWar({ fleets: ['Home Squadron'], computers: 1 });
  const watcher = await visit(linkOf(await post(/SHA-256/), 'Watch'), DESKTOP);
  await watcher.shows('Spectators see only');
  expect(await watcher.page.locator('.dock button').count()).toBe(0);

  const { page, shows } = await visit(linkOf(await blue.command('orders')), DESKTOP);
  async function press(text) {
    for (let tabs = 0; tabs < 30; tabs++) {
      await page.keyboard.press('Tab');
      const focused = await page.evaluate("document.activeElement.closest('button')?.textContent");
      if (focused?.startsWith(text)) return page.keyboard.press('Enter');
    }
    expect.fail(`Tab does not reach ${text}.`);
  }
  await press('AF1');
  await press(`Move AF1 to ${nameOf(lanes[0])}`);
  await shows('Remove');
  await press('Commit');
  await shows('After turn 1');
  await watcher.shows('After turn 1');
  expect((await state()).forces.find(({ id }) => id === 'AF1').at).toBe(lanes[0]);
});
