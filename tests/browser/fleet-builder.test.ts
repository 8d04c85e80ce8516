import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

test('a fleet is built on a phone', async () => {
  const table = await openTable();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const ui = await openPage(browser, table.sandbox.url, PHONE);

  await ui.command('/navy navy:league');
  await ui.press('Build a fleet');
  await ui.choose('Add a ship', /Concord-G/);
  await ui.choose('Add a ship', /Kestrel corvette/);
  await ui.choose('Name, refit or remove a ship', /^1\./);
  await ui.choose('Spend experience', /Bulkheads/);
  await ui.press('Name');
  await ui.submit({ Name: 'Plain Dealing' });
  await ui.press('Back');

  expect(await ui.message(/2 ships/).innerText()).toMatch(/Plain Dealing.*admiral.*bulkheads/);
  expect(await ui.page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  expect(ui.errors).toEqual([]);
});
