import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { DESKTOP, launchBrowser } from '../../bench/rig/browser.ts';
import { orderSheet } from '../../src/games/hex/play/order-sheet.ts';
import { ahead, hexName, turned } from '../../src/games/hex/rules/board/hex.ts';
import { hitNumber, obstacle } from '../../src/games/hex/rules/combat/aim.ts';
import { shipOf } from '../../src/games/hex/rules/field.ts';
import { printOrder } from '../../src/games/hex/rules/lines/print-order.ts';
import { readyWeapons } from '../../src/games/hex/rules/ships/equipment.ts';
import { verdict } from '../../src/games/hex/rules/verdict.ts';
import { eventually, linkOf } from '../support/board.ts';
import { openBoard, playInChat } from '../support/board-page.ts';
import { openTable, said } from '../support/hexfleet.ts';

const SMALL = { scenario: 'duel', fleets: ['Lane Patrol', 'Raiding Party'] };
const WHOLE_BATTLE_MS = 240_000;

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Blue is at a board, and the others are in chat. */
async function openBattle(options, viewport?) {
  const table = await openTable({ boards: true });
  const battle = await table.battle(options);
  const { blue, red, id } = battle;
  const link = linkOf(await blue.command('orders'));
  const ui = await openBoard(browser, link, viewport);
  const view = () => table.viewOf(blue, id);
  const sheet = (phase?) => orderSheet(table.caller(blue), { id, phase });
  await ui.caughtUp(await view());
  return {
    ...battle,
    table,
    link,
    ui,
    view,
    sheet,
    draft: async (phase?) => (await sheet(phase)).draft.map(printOrder),
    /** Plays on until the battle is over, or until it is Blue's go and `isTime`. */
    async playOn(go: () => Promise<void>, isTime = (_view) => false) {
      for (let now = await view(); ; now = await view()) {
        if (now.awaited.includes(1)) {
          await playInChat(red);
          continue;
        }
        await ui.caughtUp(now);
        if (now.result || isTime(now)) return now;
        await go();
        await eventually(async () => JSON.stringify(await view())).not.toBe(JSON.stringify(now));
      }
    },
  };
}

/** One of Blue's ships, and an enemy that a ready weapon of its bears on. */
function shotIn(view) {
  const active = (seat: number) => view.ships.filter((ship) => ship.seat === seat && ship.status === 'active');
  const pairs = view.step === 'end' ? [] : active(0).flatMap((ship) => active(1).map((enemy) => ({ ship, enemy })));
  return pairs.find(({ ship, enemy }) => readyWeapons(ship).some((gun) => !obstacle(view, ship, gun, enemy)));
}

/** Suggests and commits by `press`, and answers the question that a fleet with nothing to do is asked. */
async function takeAdvice(ui, suggest: () => Promise<void>, commit: (name: RegExp) => Promise<void>) {
  const acted = async (act) => (await Promise.all([ui.page.waitForResponse(/api\/act/), act()]))[0];
  await acted(suggest);
  if (!(await acted(() => commit(/^Commit/))).ok()) await commit(/^Commit anyway/);
}

test('a phone plays a whole battle by touch against chat, over a restart', { timeout: WHOLE_BATTLE_MS }, async () => {
  const { table, blue, red, ui, view, draft, playOn } = await openBattle({ ...SMALL, edition: '2', deploy: false });
  expect(await ui.card()).toContain('Whoever holds this page’s link can give your orders');

  const start = shipOf(await view(), 'A1');
  const berth = ahead(start.at, start.facing);
  await ui.drag(start.at, berth);
  await ui.press(`Face ${turned(start.facing, 1)}`);
  await ui.press('Deploy');
  await ui.button('Deployed').waitFor();
  await red.command('battle deploy', { formation: 'line' });
  await ui.caughtUp(await view());
  const ship = shipOf(await view(), 'A1');
  expect(ship).toMatchObject({ at: berth, facing: turned(start.facing, 1) });

  // With a ship chosen, neither a drag nor a pinch over its reach gives an order.
  await ui.tap(ship.at);
  const to = ahead(ship.at, ship.facing, 2);
  const [spot, before] = [await ui.find(to), await ui.sight()];
  await ui.swipe([spot, { x: spot.x + 30, y: spot.y }]);
  expect((await ui.sight()).centre.x).toBeLessThan(before.centre.x);
  await ui.swipe(...[-1, 1].map((way) => [40, 60].map((out) => ({ x: 195 + way * out, y: 320 }))));
  expect((await ui.sight()).scale).toBeGreaterThan(before.scale);
  expect(await ui.card()).toMatch(/^A1[\s\S]*Tap a hex to move/);

  await ui.tap(to);
  expect(await ui.card()).toContain(`→ ${hexName(to)}`);
  expect(await draft()).toEqual([]);
  await ui.press(`Face ${turned(ship.facing, -1)}`);
  await eventually(draft).toEqual(['A1 move F2 L']);
  expect(said(await blue.command('orders'))).toContain(`To ${hexName(to)}`);
  await ui.press('Suggest');
  await eventually(async () => (await draft()).length).toBeGreaterThan(1);
  await ui.press('Undo');
  await eventually(draft).toEqual(['A1 move F2 L']);

  await table.restart(() => eventually(ui.message).toContain('cannot be reached'));
  await blue.command('order hold', { ship: 'A2' });
  await eventually(ui.card).toMatch(/A1 To \d{4}[\s\S]*A2 Hold/);

  const go = () => takeAdvice(ui, () => ui.press('Suggest'), ui.press);
  const contact = await playOn(go, shotIn);
  const { ship: gunner, enemy } = shotIn(contact);
  await ui.press(gunner.id);
  await ui.tap(enemy.at);
  const gun = readyWeapons(gunner).find((each) => !obstacle(contact, gunner, each, enemy));
  const itemised = new RegExp(`${gun.id} ×\\d+ \\d+ base.*\\s+${hitNumber(contact, gunner, gun, enemy) * 10}%`);
  expect(await ui.card()).toMatch(itemised);
  expect(await ui.card()).toMatch(/to hit at all/);

  const elsewhere = ahead(enemy.at, enemy.facing, 2);
  await ui.drag(enemy.at, elsewhere);
  expect(await ui.card()).toContain(`If ${enemy.id} moves to ${hexName(elsewhere)}`);
  await ui.press('Put it back');
  await ui.drag(enemy.at, elsewhere);
  await ui.press('Close');
  await ui.press(`Odds suppose ${enemy.id} at ${hexName(elsewhere)}. Put it back`);
  expect(await ui.card()).not.toContain('Odds suppose');
  await ui.tap(enemy.at);
  expect(await ui.card()).toMatch(itemised);
  await ui.press('Fire');
  await eventually(draft).toEqual([expect.stringMatching(`^${gunner.id} fire .*${gun.id} ${enemy.id}`)]);

  const end = await playOn(go);
  expect(await ui.card()).toContain(verdict(end, end.result).sentence);
});

test('a keyboard alone plays a whole planned battle against chat, over a restart', {
  timeout: WHOLE_BATTLE_MS,
}, async () => {
  const options = { ...SMALL, edition: '1', orders: 'planned', deploy: false };
  const { table, red, ui, view, draft, playOn } = await openBattle(options, DESKTOP);
  const start = shipOf(await view(), 'A1');
  await ui.keys('n', 'ArrowUp', 'Enter', 'r', 'c', 'Enter');
  await ui.button('Deployed').waitFor();
  await red.command('battle deploy', { formation: 'line' });
  await ui.caughtUp(await view());
  const ship = shipOf(await view(), 'A1');
  expect(ship).toMatchObject({ at: ahead(start.at, 'N'), facing: turned(start.facing, 1) });

  // Phase 2 starts from where phase 1 leaves the ship.
  await ui.keys('n', 'ArrowRight', 'ArrowRight', 'Enter');
  await eventually(draft).toEqual([expect.stringMatching(/^A1 move/)]);
  await ui.keys('2', 'Shift+N', 'n', 'l');
  expect(await ui.card()).toContain(`→ ${hexName({ ...ship.at, col: ship.at.col + 2 })}`);
  await ui.keys('Enter');
  await eventually(() => draft(2)).toEqual(['A1 move L']);
  await ui.keys('u');
  await eventually(() => draft(2)).toEqual([]);
  await ui.keys('1');

  await table.restart(() => eventually(ui.message).toContain('cannot be reached'));
  await eventually(ui.message).toBe('');
  const go = () => takeAdvice(ui, () => ui.keys('s'), ui.tabTo);
  await playOn(go, ({ turn, step }) => turn === 2 && step === 1);

  await ui.keys('n', 't');
  expect(await ui.card()).toMatch(/^A\d → B\d[\s\S]*Range \d+/);
  await ui.keys('w', 'ArrowDown', 'Enter');
  expect(await ui.card()).toMatch(/If B\d moves to/);
  await ui.keys('w', 'f');
  await eventually(draft).toEqual([expect.stringMatching(/^A\d fire/)]);
  await ui.keys(',');
  await ui.button('Back to now').waitFor();
  await ui.keys('Escape');

  const end = await playOn(go);
  expect(await ui.card()).toContain(verdict(end, end.result).sentence);
});

test('the orders that need no map are on the board too', async () => {
  const { ui, draft, sheet } = await openBattle({ orders: 'sealed' });
  await ui.press('A1');
  await ui.press('More');
  await ui.page.getByLabel('Standing order', { exact: true }).selectOption('escort A2');
  await ui.press('Type an order');
  await ui.page.keyboard.type('fire all B1\nA2 sing');
  await ui.press('Add to the draft');
  await eventually(() => ui.page.getByRole('alert').innerText()).toContain('"A2 sing"');
  await ui.press('Close');

  // One weapon is moved to another target, and the rest then get one to fall back on.
  const [{ volleys }] = (await sheet()).draft;
  await ui.tap(shipOf((await sheet()).view, 'B2').at);
  for (const box of (await ui.page.getByRole('checkbox').all()).slice(1)) await box.uncheck();
  await ui.press('Fire');
  await ui.press('A1');
  await ui.tap(shipOf((await sheet()).view, 'B3').at);
  await ui.press(/fall back on B3$/);
  const split = [...volleys.slice(1).map(({ weapon }) => `${weapon} B1 or B3`), `${volleys[0].weapon} B2 or B3`];
  await eventually(draft).toEqual([`A1 fire ${split.join(', ')}`]);

  await ui.press('More');
  await ui.page.getByLabel('Withdrawal').selectOption('below 50');
  await eventually(async () => (await sheet()).plan.standing.A1).toEqual({
    stance: 'escort',
    ward: 'A2',
    withdrawBelow: 50,
  });
  await ui.press('Close');
  await ui.press(/^Commit(?! the turn)/);
  await ui.press('Take back');
  await ui.press('More');
  await ui.press('Clear');
  await eventually(draft).toEqual([]);
});

test('ship by ship, the board shows the enemy’s public order and commits one in answer', async () => {
  const { red, ui, view } = await openBattle({ ...SMALL, orders: 'round-robin' });
  await ui.press('A2');
  // The second tap of a double tap does not land on the buttons that take Hold's place.
  const underFinger = await ui.button('Hold').evaluate(async (hold) => {
    const { x, y } = hold.getBoundingClientRect();
    await hold.click();
    return [document.querySelector('.card').ariaLabel, document.elementFromPoint(x + 60, y + 20).className];
  });
  expect(underFinger).toEqual(['Your orders', 'bar']);
  await ui.press('Commit these');
  await eventually(ui.card).toMatch(/Waiting for Red[\s\S]*A2 Hold · public/);
  await red.command('order move', { ship: 'B1', path: 'F2' });
  await red.command('commit');
  const { at, facing } = shipOf(await view(), 'B1');
  await eventually(ui.card).toMatch(new RegExp(`It is your go[\\s\\S]*B1 to ${hexName(ahead(at, facing, 2))}`));
});

test('an ally’s plan is drawn as it is made, and a spectator sees only the phase play', async () => {
  const fleets = ['Lane Patrol', 'Raiding Party', 'Outriders', 'Survey Cluster'];
  const name = '<img src=x> **war**';
  const { seats, blue, ui, view } = await openBattle({ scenario: 'two-against-two', fleets, orders: 'sealed', name });
  const watcher = await openBoard(browser, linkOf(await blue.command('battle status'), 'Watch'));
  await watcher.page.emulateMedia({ reducedMotion: 'no-preference' });
  await watcher.sight();
  expect(await watcher.page.locator('header').first().innerText()).toContain(`Watching · ${name}`);
  const layer = ({ page }, nth: number) =>
    page
      .locator('canvas')
      .nth(nth)
      .evaluate((canvas) => canvas.toDataURL());
  const [marks, watched] = [await layer(ui, 1), await layer(watcher, 1)];

  const { sides, ships } = await view();
  const ally = sides.findLastIndex(({ team }) => team === sides[0].team);
  const { id } = ships.find(({ seat }) => seat === ally);
  await seats[ally].command('order move', { ship: id, path: 'F4' });
  await eventually(async () => (await layer(ui, 1)) === marks).toBe(false);
  expect((await layer(watcher, 1)) === watched).toBe(true);
  expect(await watcher.button('Suggest').count()).toBe(0);

  // The ship is seen at several places on its way.
  await watcher.page.evaluate(`window.seen = new Set(); (function look() {
    if (document.querySelector('h1').textContent.startsWith('After')) seen.add(document.querySelectorAll('canvas')[2].toDataURL());
    requestAnimationFrame(look);
  })()`);
  for (const seat of seats) await seat.command('commit', { rest: true });
  await eventually(watcher.message).toBe('1 ship moved');
  expect(await watcher.page.evaluate('seen.size')).toBeGreaterThan(2);
  await watcher.press('Replay');
  await eventually(watcher.card).toMatch(new RegExp(`${id} to \\d{4}`));
  await watcher.press('Step back');
  await eventually(watcher.card).toContain('The fleets are deployed');
});

test('an altered link is refused in words', async () => {
  const { link, ui } = await openBattle(SMALL);
  await ui.page.goto(link.replace(/.{8}$/, 'AAAAAAAA'));
  await ui.page.getByRole('heading', { name: 'This link is closed' }).waitFor();
  expect(await ui.page.getByRole('alert').innerText()).toMatch(/link/);
});
