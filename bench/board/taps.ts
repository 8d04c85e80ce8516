import type { Page } from 'playwright-core';
import { ahead, distance, type Hex } from '../../src/games/hex/rules/board/hex.ts';
import { areFriends, shipsOf } from '../../src/games/hex/rules/field.ts';
import { isPresent } from '../../src/games/hex/rules/ships/ship.ts';
import type { BattleView } from '../../src/games/hex/rules/state.ts';
import type { BattleBoardState } from '../../src/games/hex/web/acts.ts';
import { grouped } from '../../src/lib/grouped.ts';
import type { Figures } from '../benchmark.ts';
import { launchBrowser, PHONE, restingSight, spotOf } from '../rig/browser.ts';
import { median, percentile } from '../rig/stats.ts';
import { Room } from '../stalls/room.ts';

const SHIPS = 48;
const SLOWDOWN = 4;

/**
 * Times the next tap, from the finger's lifting until the page has drawn a frame. A tap that has not changed the card by
 * then gives null. The message is posted from the frame's own callback, so it comes once that frame is painted.
 */
const STOPWATCH = `window.timing = new Promise((done) => addEventListener('pointerup', ({ timeStamp }) => {
  const card = () => document.querySelector('.card').textContent;
  const before = card();
  const wait = (frames) => requestAnimationFrame(() => {
    if (card() === before) return frames > 0 ? wait(frames - 1) : done(null);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now() - timeStamp);
    port2.postMessage(0);
  });
  wait(30);
}, { once: true, capture: true })); 0`;

interface Timing {
  /** What the tap did. */
  kind: string;
  ms: number;
}

/** What a tap on the map has picked, going by the title of its card. */
const kindOf = (title: string): string => (/→ \d{4}$/.test(title) ? 'hex' : title.includes('→') ? 'enemy' : 'ship');

/** For each of the player's ships: chooses it, looks at an enemy and at a hex, and moves there. */
async function tapThrough(page: Page, view: BattleView): Promise<Timing[]> {
  const timings: Timing[] = [];
  async function timed(tap: () => Promise<void>, kind?: string): Promise<void> {
    await restingSight(page);
    await page.evaluate(STOPWATCH);
    await tap();
    const ms = await page.evaluate<number | null>('timing');
    const title = (await page.locator('.card').getAttribute('aria-label')) ?? '';
    if (ms !== null) timings.push({ kind: kind ?? kindOf(title), ms });
  }
  async function tapHex(hex: Hex): Promise<void> {
    const { x, y, isClear } = await spotOf(page, hex);
    if (isClear) await timed(() => page.touchscreen.tap(x, y));
  }
  const enemies = view.ships.filter((ship) => !areFriends(view, 0, ship));
  for (const { id, at, facing } of shipsOf(view, 0)) {
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await timed(() => page.getByRole('button', { name: id, exact: true }).tap(), 'ship');
    const [nearest] = enemies.toSorted((a, b) => distance(at, a.at) - distance(at, b.at));
    await tapHex(nearest?.at ?? at);
    await tapHex(ahead(at, facing, 2));
    const move = page.getByRole('button', { name: /^Move here, / });
    if (await move.isVisible()) await timed(() => move.tap(), 'order');
  }
  return timings;
}

function summary(timings: Timing[]): Figures {
  const all = timings.map(({ ms }) => Math.round(ms));
  return { taps: all.length, medianMs: median(all), p95Ms: percentile(all, 95), worstMs: Math.max(...all) };
}

/** A player's board in a four-way battle against captains, in each phase that begins with all its ships. */
export async function measurePage(short = false): Promise<Figures> {
  const [room, browser] = [await Room.open({ host: '127.0.0.1', port: 0 }), await launchBrowser()];
  try {
    const options = { scenario: 'four-way', fleet: 'Charter Fleet', computer: 'veteran', orders: 'sealed' };
    await room.command('battle new', options, /is open/);
    await room.command('battle deploy', { formation: 'line' }, /deployed/);
    await room.quiet();
    const { components } = await room.command('orders', {}, /Your orders/);
    const link = /http:[^"]+/.exec(JSON.stringify(components))?.[0] ?? '';
    const headers = { authorization: `Bearer ${new URL(link).hash.slice(1)}` };
    const look = async (): Promise<BattleView> =>
      ((await (await fetch(new URL('api/state', link), { headers })).json()) as BattleBoardState).view;

    const page = await browser.newPage({ viewport: PHONE, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
    await page.goto(link);
    await page.locator('canvas').first().waitFor();
    const loaded = await page.evaluate<number>(
      `performance.getEntries().reduce((sum, { transferSize = 0 }) => sum + transferSize, 0)`,
    );
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

    const timings: Timing[] = [];
    let phases = 0;
    for (let view = await look(); view.ships.filter(isPresent).length === SHIPS; view = await look()) {
      if (view.step !== 'end') {
        await page.getByRole('heading', { name: new RegExp(`^Turn ${view.turn} .*phase ${view.step}`) }).waitFor();
        await page.getByRole('navigation', { name: 'Your ships' }).waitFor();
        timings.push(...(await tapThrough(page, view)));
        if (++phases === (short ? 1 : 4)) break;
      }
      await room.command('commit', { rest: true }, /committed/);
      await room.quiet();
    }
    if (phases === 0) throw new Error(`The battle did not have ${SHIPS} ships.`);
    const kinds = [...grouped(timings, ({ kind }) => kind)].map(([kind, some]) => [kind, summary(some)]);
    return { loadedKb: Math.round(loaded / 1000), phases, ...summary(timings), ...Object.fromEntries(kinds) };
  } finally {
    await browser.close();
    await room.close();
  }
}
