import { expect, onTestFinished, test } from 'vitest';
import { WELCOME } from '../../src/hosts/cli/hosting/welcome.ts';
import { launchBrowser, openPage, PHONE } from '../support/browser.ts';
import { openTable } from '../support/hexfleet.ts';

async function welcomed() {
  const table = await openTable({ service: { edition: undefined } });
  await table.bot().say(table.sandbox.channelId, WELCOME);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  return { table, ui: await openPage(browser, table.sandbox.url, PHONE) };
}

test("the welcome's first button plays the computer", async () => {
  const { table, ui } = await welcomed();
  // A command in the text is a button too.
  await ui.messages.getByRole('button', { name: /^[^/]/ }).first().click();
  await ui.open(/Practice/);
  await ui.message(/Next: Turn 1/).waitFor();
  expect((await table.db.seat.findMany({ orderBy: { seat: 'asc' } })).map(({ captain }) => captain)).toEqual([
    null,
    'cadet',
  ]);
});

test("on a phone, each lesson's text is on screen when it opens", async () => {
  const { ui } = await welcomed();
  await ui.press('Tutorial');
  for (let number = 1; number <= 8; number++) {
    const lesson = ui.message(`Lesson ${number} of 8`);
    await expect
      .poll(() =>
        lesson
          .getByRole('img')
          .last()
          .evaluate((image) => image.complete),
      )
      .toBe(true);
    for (const part of [`Lesson ${number} of 8`, '👉']) {
      const isSeen = (element) => {
        const { x, y, height } = element.getBoundingClientRect();
        return [y + 4, y + height - 4].every((at) => element.contains(document.elementFromPoint(x + 4, at)));
      };
      expect(await lesson.getByText(part).evaluate(isSeen), `${part}, in lesson ${number}`).toBe(true);
    }
    if (number === 8) break;
    await ui.command('/commit rest:True');
    await ui.press('Next lesson');
  }
});
