import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

/** A phone that counts every tap on its screen. Opening a menu is one, and picking from it another. */
async function phoneAt(table, thread) {
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const ui = await openPage(browser, table.sandbox.url, PHONE);
  await ui.open(thread);
  await ui.page.evaluate(() => {
    window.taps = 0;
    document.addEventListener('pointerdown', () => window.taps++, true);
  });
  return {
    ...ui,
    taps: () => ui.page.evaluate(() => window.taps),
    /** The panel's whole map and its last button are on the screen together. */
    async expectToFit() {
      const panel = ui.message('Only you can see this');
      const map = panel.getByRole('img', { name: /Battle map/ });
      await expect.poll(() => map.evaluate((image) => image.naturalWidth)).toBe(960);
      const [top, last] = [await map.boundingBox(), await panel.locator('.row').last().boundingBox()];
      const room = await panel.evaluate((article) => article.closest('#scroller').clientHeight);
      expect(last.y + last.height - top.y).toBeLessThanOrEqual(room);
      expect(await ui.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    },
  };
}

test.each(['turn', 'phase', 'live'])(
  'at the %s pace, six ships fit a phone, and ordering two by hand takes at most ten taps',
  async (pace) => {
    const table = await openTable();
    const { id, blue, red } = await table.battle({ pace, name: 'Pocket' });
    const view = () => table.viewOf(blue, id);
    const each = (side, order) => [1, 2, 3, 4, 5, 6].map((n) => `${side}${n} ${order(n)}`).join(';');
    // Once the fleets have met, there are wounds and shots to show.
    for (const [who, ours, theirs] of [
      [blue, 'A', 'B'],
      [red, 'B', 'A'],
    ]) {
      await who.command('orders', { lines: each(ours, () => 'move F6') });
      await who.command('orders', { lines: each(ours, (n) => `fire all ${theirs}${n}`), phase: '2' });
      await who.command('commit', { turn: true, rest: true });
    }
    for (let now = await view(); now.turn === 1; now = await view())
      await [blue, red][now.awaited[0]].command('commit', { rest: true });
    if (pace === 'live') {
      await red.command('orders', { lines: each('B', (n) => `fire all A${n}`) });
      await red.command('commit');
    }
    await table.delivered();
    const ships = (await view()).ships.filter(({ seat, status }) => seat === 0 && status === 'active');
    expect(ships).toHaveLength(6);
    expect(ships.some(({ condition }) => condition !== 'intact')).toBe(true);

    const ui = await phoneAt(table, /Pocket/);
    await ui.press('Orders');
    await ui.expectToFit();
    // The slowest way: both from the menu.
    await ui.press('A5');
    await ui.expectToFit();
    await ui.choose('What should it do?', /^W: /);
    await ui.press('A2');
    await ui.choose('What should it do?', 'Hold');
    await ui.press('Suggest');
    await ui.expectToFit();
    await ui.press(/^Commit/);
    expect(await ui.message('6 orders committed').innerText()).toMatch(/A5 Move to[\s\S]*A2 Hold/);
    expect(await ui.taps()).toBe(9);
    expect(ui.errors).toEqual([]);
  },
);

test('a battle is played from its deployment to its result by taps alone', async () => {
  const table = await openTable();
  const [blue] = table.players;
  await blue.command('battle new', { name: 'Thumbs', scenario: 'duel', pace: 'turn', computer: 'cadet' });
  await table.delivered();
  const ui = await phoneAt(table, /Thumbs/);
  await ui.press('Deploy');
  await ui.choose(/^(Formation|line)/, /^wedge/);
  await ui.expectToFit();
  await ui.press('Deploy in wedge');
  for (let view = await table.viewOf(blue, 1); !view.result; view = await table.viewOf(blue, 1)) {
    await table.delivered();
    await ui.press('Orders');
    if (view.turn === 1 && view.step === 1) {
      for (const label of ['A1', 'Steer', '↑ 1']) await ui.press(label);
      await ui.expectToFit();
      for (const label of ['Choices', 'W']) await ui.press(label);
    }
    await ui.press('Suggest');
    await ui.press(/^Commit/);
  }
  await ui.message(/(Blue|Red) wins|A draw/).waitFor();
  expect(ui.errors).toEqual([]);
});
