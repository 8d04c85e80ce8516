import { afterAll, expect, test } from 'vitest';
import { launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

test('on a phone, a named command is tapped, and forms take picks and a file', async () => {
  const { sandbox } = await openTable();
  const table = await openPage(browser, sandbox.url, PHONE);
  const dialog = table.page.getByRole('dialog');
  await table.sit('GM');
  await table.command('/help');
  await table.messages.getByRole('button', { name: '/gm setup' }).tap();
  expect(await table.line.inputValue()).toBe('/gm setup ');

  await table.command('/gm setup');
  await table.press('Change');
  await dialog.getByLabel('GM role').selectOption('Game master');
  await dialog.getByRole('radio', { name: 'The game waits for the GM' }).tap();
  await dialog.getByRole('checkbox', { name: 'Battles have fog' }).tap();
  await table.submit();
  await table.message(/@Game master.*waits for the GM.*Fog: off/s).waitFor();

  await table.command('/quick fleet');
  await table.press('Bring a file');
  const file = { name: 'Raiders.txt', mimeType: 'text/plain', buffer: Buffer.from('2x cruiser') };
  await dialog.locator('[type=file]').setInputFiles(file);
  await table.submit();
  await table.message(/Raiders.*cruiser/s).waitFor();
  expect(table.errors).toEqual([]);
});

test("the page drops what passes 199 Markdown elements of a text, as clients do, and the bot's texts lose none", async () => {
  const { sandbox, bot } = await openTable();
  const table = await openPage(browser, sandbox.url, PHONE);
  const text = `Hits ${'**a** 💥 '.repeat(150)}The end`;
  await bot().say(sandbox.channelId, { text });
  const drawn = table.message('Hits').locator('strong, .emoji');
  await table.message('The end').waitFor();
  expect(await drawn.count()).toBe(300);
  sandbox.world.update('messages', sandbox.world.history(sandbox.channelId)[0].id, {
    layout: [{ type: 10, content: text }],
  });
  await table.message('The end').waitFor({ state: 'detached' });
  expect(await drawn.count()).toBe(199);
});
