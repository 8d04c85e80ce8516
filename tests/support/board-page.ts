// Plays a battle's board page by touch or by keys, and an opponent in chat.
import type { Browser } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { PHONE, restingSight, spotOf } from '../../bench/rig/browser.ts';
import { titleOf } from '../../src/games/hex/pictures/layout/scene.ts';
import type { Hex } from '../../src/games/hex/rules/board/hex.ts';
import { eventually } from './board.ts';

/** The test fails if the page throws, breaks its content security policy or asks anything of another host. */
export async function openBoard(browser: Browser, link: string, viewport = PHONE) {
  const isPhone = viewport === PHONE;
  const page = await browser.newPage({ viewport, hasTouch: isPhone, isMobile: isPhone, reducedMotion: 'reduce' });
  page.setDefaultTimeout(20_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => request.url().startsWith(new URL(link).origin) || faults.push(request.url()));
  await page.exposeFunction('fault', (fault: string) => faults.push(fault));
  await page.addInitScript(`addEventListener('securitypolicyviolation', (event) => fault(event.violatedDirective))`);
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(link);
  const devtools = await page.context().newCDPSession(page);
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();

  /** Each finger goes from its first point to its second. */
  async function swipe(...fingers: { x: number; y: number }[][]) {
    const at = (share: number) =>
      fingers.map(([from, to], id) => ({
        id,
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      }));
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const share of [0.3, 0.6, 1]) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(share) });
      await page.evaluate('new Promise(requestAnimationFrame)');
    }
    // A finger that rests before it lifts does not fling the map.
    await page.waitForTimeout(80);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** Pans until the hex is in sight. */
  async function find(hex: Hex) {
    const middle = { x: 195, y: 320 };
    const short = (by: number) => Math.max(-170, Math.min(170, by));
    for (let spot = await spotOf(page, hex); ; spot = await spotOf(page, hex)) {
      if (spot.isClear) return spot;
      await swipe([middle, { x: middle.x + short(middle.x - spot.x), y: middle.y + short(middle.y - spot.y) }]);
    }
  }

  return {
    page,
    button,
    swipe,
    find,
    sight: () => restingSight(page),
    card: () => page.locator('.card').innerText(),
    message: () => page.getByRole('status').innerText(),
    press: (name: string | RegExp) => (isPhone ? button(name).tap() : button(name).click()),
    async keys(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Presses Tab until the focus is on this button, and then Enter. */
    async tabTo(name: string | RegExp) {
      const isFocused = () => button(name).evaluate((element) => element.matches(':focus'));
      for (let presses = 0; !(await isFocused()); presses++) {
        expect(presses).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
      await page.keyboard.press('Enter');
    },
    async tap(hex: Hex) {
      const { x, y } = await find(hex);
      await page.touchscreen.tap(x, y);
    },
    drag: async (from: Hex, to: Hex) => swipe([await find(from), await spotOf(page, to)]),
    /** Waits for the page to show this view's step, and cuts short whatever it plays on the way. */
    async caughtUp(view) {
      await eventually(async () => {
        if (!(await button('Skip').isVisible())) return page.getByRole('heading', { level: 1 }).innerText();
        if (isPhone) await page.touchscreen.tap(195, 320);
        else await page.keyboard.press('Escape');
      }).toBe(titleOf({ view }));
    },
  };
}

/** Takes the captain's advice, and commits it. */
export async function playInChat(player) {
  await player.press(await player.command('orders'), 'Suggest');
  await player.command('commit', { rest: true });
}
