import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

test("the page shows a team's thread to its members and to a manager, and to nobody else", async () => {
  const table = await openTable();
  await table.battle({ scenario: 'two-against-two', fleets: Array(4).fill(undefined), deploy: false });
  await table.delivered();
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const { page, errors, sit, open, message } = await openPage(browser, table.sandbox.url, PHONE);
  const teams = () => page.locator('#channels a span').filter({ hasText: 'Team' }).allTextContents();
  expect(await teams()).toEqual(['Team Blue and Gold · game 1']);
  await open(/Team Blue/);
  await message('moderators can read it').waitFor();
  await sit('Player 2');
  expect(await teams()).toEqual(['Team Red and Violet · game 1']);
  expect(await message('moderators can read it').count()).toBe(0);
  await sit('GM');
  expect(await teams()).toHaveLength(2);
  expect(errors).toEqual([]);
});
