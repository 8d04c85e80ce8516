import { expect, onTestFinished, test } from 'vitest';
import { WELCOME } from '../../src/hosts/cli/hosting/welcome.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

test('one person plays a phase from both seats, a click away from the welcome', async () => {
  const table = await openTable();
  await table.bot().say(table.sandbox.channelId, WELCOME);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const ui = await openPage(browser, table.sandbox.url);

  await ui.press('Start a battle');
  await ui.open(/Practice/);
  await ui.command('/order move ship:A1 path:F4');
  await ui.press(/^Commit/);
  await ui.sit('Player 2');
  await ui.press('Orders');
  await ui.press('More');
  await ui.press('Type orders');
  await ui.submit({ 'Your draft': 'B5 move F3 L' });
  await ui.command('/commit');

  const post = ui.message(/Next: Turn 1, phase 2/);
  const map = post.getByRole('img', { name: /Battle map/ });
  await expect.poll(() => map.evaluate((image) => image.naturalWidth)).toBe(1920);
  await ui.press('Details');
  expect(await ui.message(/Movement/).innerText()).toMatch(/A1 to \d{4} NE[\s\S]*B5 to \d{4} S\b/);
  expect(ui.errors).toEqual([]);
});
