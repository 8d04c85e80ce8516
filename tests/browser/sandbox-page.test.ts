import { afterAll, afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DESKTOP, launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openSandbox } from '../support/table.ts';
import { startToyBot } from '../support/toy-bot.ts';

const sandbox = await openSandbox();
const bot = await startToyBot(sandbox);
const browser = await launchBrowser();

afterAll(async () => {
  await browser.close();
  await bot.client.destroy();
  await sandbox.close();
});

describe.each([DESKTOP, PHONE])('at $width pixels', (viewport) => {
  let table;
  beforeEach(async () => {
    for (const id of sandbox.world.messages.keys()) sandbox.world.remove('messages', id);
    table = await openPage(browser, sandbox.url, viewport);
  });
  afterEach(async () => {
    expect(
      await table.page.locator('html, #scroller').evaluateAll((all) => all.map((e) => e.scrollWidth - e.clientWidth)),
    ).toEqual([0, 0]);
    expect([...table.errors, ...sandbox.refusals]).toEqual([]);
    await table.page.close();
  });

  test('a command is composed from suggestions, pasted, or given a file', async () => {
    const { page, line } = table;
    await line.pressSequentially('/buy');
    for (const name of ['/fruit buy', 'The market', 'apple from the market']) {
      await page.getByRole('option', { name, selected: true }).waitFor();
      await line.press('Enter');
    }
    await page.getByRole('button', { name: 'Option for' }).click();
    await page.getByRole('option', { name: '@Player 2' }).click();
    await line.press('Enter');
    await table.message('Bought: market, apple, Player 2').waitFor();

    await table.command(' /Fruit  buy kind: blood orange shop:farm ripe:true to:#general');
    await table.message('Bought: farm, blood orange, true, general').waitFor();

    await line.fill('/read');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByRole('option').click()]);
    await chooser.setFiles({ name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from('ten figs') });
    await line.press('Enter');
    await table.message('ten figs').waitFor();

    await table.command('/fruit buy shop:farm');
    expect(await page.getByRole('alert').textContent()).toBe('/fruit buy needs the option kind.');
    expect(await line.inputValue()).toBe('/fruit buy shop:farm');
  });

  test('a private panel works, and only its seat sees it', async () => {
    await table.command('/panel');
    await table.page.getByRole('img', { name: 'An orchard at night' }).click();
    await table.page.getByRole('dialog').getByRole('img').click();
    await table.choose('Pick a fruit', 'APRICOT');
    await table.message('Picked apricot').waitFor();
    await table.choose('Pick several', ['apple', 'blood orange']);
    await table.message('Picked apple and blood orange').waitFor();
    await table.press('Write a note');
    await table.submit({ Words: 'Thanks' });
    await table.message('Thanks (kind)').waitFor();
    await table.sit('Player 2');
    expect(await table.messages.allTextContents()).toEqual([expect.stringContaining('Thanks')]);
  });

  test('a thread is reached from its starter, and a DM only by its seat', async () => {
    await table.command('/party');
    await table.page.getByRole('link', { name: 'Open thread' }).click();
    await table.message('Welcome, @Player 1').waitFor();
    await bot.client.users.send(sandbox.seats[0].id, 'Your go');
    await table.open('hexfleet');
    await table.message('Your go').waitFor();
    await table.sit('GM');
    expect(await table.message('Your go').count()).toBe(0);
  });

  test('markdown is drawn, and HTML stays text', async () => {
    const html = '<img src=x onerror=alert(1)> [a](javascript:alert(1))';
    await (await bot.channel()).send(
      `## Title\n**bold *both*** \\*plain\\* snake_case_name\n- item\n> quote\n-# small <t:86400000:D>\n\`\`\`\n**code**\n\`\`\`${html}`,
    );
    const text = table.message('Title').locator('.text');
    const texts = ['h3', 'strong em', 'blockquote', '.item div', 'pre'].map((part) => text.locator(part).innerText());
    expect((await Promise.all(texts)).map((part) => part.trim())).toEqual([
      'Title',
      'both',
      'quote',
      'item',
      '**code**',
    ]);
    expect(await text.locator('.subtext time').textContent()).toContain('1972');
    expect(await text.textContent()).toContain('*plain* snake_case_name');
    expect(await text.textContent()).toContain(html);
    expect(await text.locator('img, a').count()).toBe(0);
  });
});
