import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, PHONE } from '../support/browser.ts';
import { saveQuickRecord } from '../support/quick-record.ts';

const NAME = '<u>*Tom* & "Co"</u>';

test('a replay page steps through a battle on a phone, loading nothing', async () => {
  const { folder, file } = saveQuickRecord(NAME);
  const out = join(folder, 'replay.html');
  execFileSync(process.execPath, ['dist/src/hosts/cli/main.js', 'replay', file, '--out', out]);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true });
  const [requests, errors] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => errors.push(message.text()));
  await page.goto(pathToFileURL(out).href);
  const step = () => page.getByRole('heading', { level: 2 }).innerText();

  expect(await page.title()).toBe(NAME);
  for (const part of ['h1', 'main']) expect(await page.locator(part).innerText()).toContain(NAME);
  // A narration keeps its emphasis, and its HTML is still text.
  expect(await page.locator('footer').innerText()).toContain('<u>Tom & "Co"</u>');
  expect(await page.locator('footer i').innerText()).toBe('Tom');
  expect(await step()).toBe('The fleets');
  await page.getByRole('button', { name: 'Next' }).tap();
  expect(await step()).toBe('Round 1');
  expect(await page.getByRole('img').evaluate((picture) => picture.naturalWidth)).toBe(960);
  await page.getByRole('button', { name: 'Back' }).tap();
  expect(await step()).toBe('The fleets');

  const slider = page.getByRole('slider');
  await slider.press('ArrowRight');
  expect(await step()).toBe('Round 1');
  await page.keyboard.press('ArrowLeft');
  expect(await step()).toBe('The fleets');
  await slider.fill(await slider.getAttribute('max'));
  expect(await page.locator('main').innerText()).toMatch(/🏁.*Tally/s);

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect({ requests, errors }).toEqual({ requests: [pathToFileURL(out).href], errors: [] });
});
