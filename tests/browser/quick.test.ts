import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

test('a quick battle is played by hand on a phone', async () => {
  const table = await openTable();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const ui = await openPage(browser, table.sandbox.url, PHONE);
  const [blue] = table.players;

  await ui.command('/quick challenge');
  const panel = () => blue.privateMessages().at(-1);
  for (let picks = 0; picks < 4 && panel().selects.length > 0; picks++) {
    const [{ placeholder, options, min_values: count }] = panel().selects;
    const labels = options.map(({ label }) => label);
    await ui.choose(placeholder, count ? labels.slice(-count) : labels[0]);
  }
  if (panel().selects.length > 0) await ui.press('Leave my choices to the defaults');
  await ui.press('Rounds');

  expect(await ui.message(/Round 1 of/).innerText()).toMatch(/Initiative.*First strike.*Structure lost/s);
  expect(await ui.page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
  expect(ui.errors).toEqual([]);
});
