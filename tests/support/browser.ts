// Drives the sandbox's web page by its accessible names. Each action waits for the bot's answer.
import type { Browser, Locator } from 'playwright-core';
import { DESKTOP, launchBrowser, PHONE } from '../../bench/rig/browser.ts';

export { DESKTOP, launchBrowser, PHONE };

export async function openPage(browser: Browser, url: string, viewport = DESKTOP) {
  const page = await browser.newPage({ viewport, hasTouch: viewport === PHONE });
  page.setDefaultTimeout(20_000);
  /** Uncaught errors in the page. */
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  await page.getByRole('button', { pressed: true }).waitFor();

  const line = page.getByRole('combobox', { name: 'Command' });
  const messages = page.getByRole('article');
  const named = (name: string | RegExp) => ({ name, exact: true });

  async function answered(control: Locator) {
    const isAction = (body: string | null) => !body?.includes('"focused"');
    await Promise.all([
      page.waitForResponse((r) => r.url().endsWith('/act') && isAction(r.request().postData())),
      control.click(),
    ]);
    await page.locator('main[aria-busy=false]').waitFor();
  }

  return {
    page,
    errors,
    line,
    messages,
    /** The newest message with this text. */
    message: (text: string | RegExp) => messages.filter({ hasText: text }).last(),
    async sit(seat: string) {
      await page.getByRole('group', { name: 'Play as' }).getByRole('button', named(seat)).click();
      await page.getByRole('button', { ...named(seat), pressed: true }).waitFor();
    },
    async open(channel: string | RegExp) {
      const menu = page.getByRole('button', { name: 'Show channels' });
      if (await menu.isVisible()) await menu.click();
      await page.getByRole('navigation').getByRole('link', { name: channel }).last().click();
      await page.getByRole('heading', { level: 1, name: channel }).waitFor();
    },
    /** Sends a whole line, such as `/order fire ship:A1 target:B1`. */
    async command(text: string) {
      await line.fill(text);
      await answered(page.getByRole('button', named('Send')).last());
    },
    /** Presses the newest button with this label. */
    press: (label: string | RegExp) => answered(messages.getByRole('button', named(label)).last()),
    /** Picks from the newest select with this placeholder. A list is for a select that takes several. */
    async choose(placeholder: string | RegExp, picks: string | RegExp | (string | RegExp)[]) {
      await messages.getByRole('button', named(placeholder)).last().click();
      const option = (label: string | RegExp) => page.getByRole('dialog').getByRole('option', named(label)).first();
      if (!Array.isArray(picks)) return answered(option(picks));
      for (const pick of picks) await option(pick).click();
      await answered(page.getByRole('dialog').getByRole('button', named('Done')));
    },
    /** Fills the open modal's text inputs by label, and submits it. */
    async submit(fields: Record<string, string> = {}) {
      const dialog = page.getByRole('dialog');
      for (const [name, text] of Object.entries(fields)) await dialog.getByRole('textbox', { name }).fill(text);
      await answered(dialog.getByRole('button', named('Submit')));
    },
  };
}
