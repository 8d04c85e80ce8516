import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import type { CDPSession, Page } from 'playwright-core';
import { ahead, type Hex } from '../../src/games/hex/rules/board/hex.ts';
import { areFriends, shipsOf } from '../../src/games/hex/rules/field.ts';
import { isPresent } from '../../src/games/hex/rules/ships/ship.ts';
import type { BattleView } from '../../src/games/hex/rules/state.ts';
import type { BattleBoardState } from '../../src/games/hex/web/acts.ts';
import { grouped } from '../../src/lib/grouped.ts';
import { packagePath } from '../../src/lib/package-path.ts';
import { type Box, middle, type Point } from '../../src/ui/canvas/geometry.ts';
import type { Figures } from '../benchmark.ts';
import { launchBrowser, PHONE, restingSight, spotOf } from '../rig/browser.ts';
import { median, percentile, rounded } from '../rig/stats.ts';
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
  /** The page's own processor time, which hardly depends on how busy the machine is. */
  processorMs: number;
}

/** What a tap on the map has picked, going by the title of its card. */
const kindOf = (title: string): string => (/→ \d{4}$/.test(title) ? 'hex' : title.includes('→') ? 'enemy' : 'ship');

/** Chooses each of the player's ships, taps a hex and moves there. Then, with all in sight, aims at a third of the enemies. */
async function tapThrough(page: Page, devtools: CDPSession, view: BattleView, hexes: number): Promise<Timing[]> {
  const worked = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const timings: Timing[] = [];
  async function timed({ x, y }: Point, kind?: string): Promise<void> {
    await restingSight(page);
    await page.evaluate(STOPWATCH);
    const before = await worked();
    await page.touchscreen.tap(x, y);
    const ms = await page.evaluate<number | null>('timing');
    const processorMs = (await worked()) - before;
    const title = (await page.locator('.card').getAttribute('aria-label')) ?? '';
    if (ms !== null) timings.push({ kind: kind ?? kindOf(title), ms, processorMs });
  }
  async function tapHex(hex: Hex): Promise<void> {
    const spot = await spotOf(page, hex);
    if (spot.isClear) await timed(spot);
  }
  async function tapButton(name: string | RegExp, kind: string): Promise<void> {
    const button = page.getByRole('button', { name, exact: true });
    if (!(await button.isVisible())) return;
    await button.tap({ trial: true });
    await timed(middle((await button.boundingBox()) as Box), kind);
  }
  const enemies = view.ships.filter((ship) => !areFriends(view, 0, ship));
  for (const { id, at, facing } of shipsOf(view, 0)) {
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await tapButton(id, 'ship');
    await tapHex(ahead(at, facing, hexes));
    await tapButton(/^Move here, /, 'order');
  }
  await page.keyboard.press('n');
  await restingSight(page);
  await page.getByRole('button', { name: 'Show everything' }).tap();
  for (const { at } of enemies.filter((_, nth) => nth % 3 === 0)) await tapHex(at);
  return timings;
}

function summary(timings: Timing[], clock: 'ms' | 'processorMs'): Figures {
  const figures = (some: Timing[]): Figures => {
    const all = some.map((timing) => Math.round(timing[clock]));
    return { taps: all.length, medianMs: median(all), p95Ms: percentile(all, 95), worstMs: Math.max(...all) };
  };
  const kinds = [...grouped(timings, ({ kind }) => kind)].map(([kind, some]) => [kind, figures(some)]);
  return { ...figures(timings), ...Object.fromEntries(kinds) };
}

/** Opens the second edition's four-way battle with twice its points, against captains. Gives the player's link. */
async function openCrowd(room: Room): Promise<string> {
  const stock = readFileSync(packagePath('content/second/scenarios/four-way.yaml'), 'utf8');
  await room.upload(stock.replace('id: four-way', 'id: crowd').replace('points: 500', 'points: 1000'));
  await room.command('battle new', { scenario: 'crowd', fleet: 'Charter Fleet', orders: 'sealed' }, /is open/);
  for (const fleet of ['Clan Muster', 'Great Migration', 'Full Tessellation'])
    await room.command('battle join', { fleet, computer: 'veteran' }, /computer/i);
  await room.command('battle start', {}, /./);
  await room.command('battle deploy', { formation: 'line' }, /deployed/);
  await room.quiet();
  const { components } = await room.command('orders', {}, /Your orders/);
  return /http:[^"]+/.exec(JSON.stringify(components))?.[0] ?? '';
}

/** A player's board in a four-way battle against captains, in each phase that begins with all its ships. */
export async function measurePage(short = false): Promise<Figures> {
  const [room, browser] = [await Room.open({ host: '127.0.0.1', port: 0 }), await launchBrowser()];
  try {
    const link = await openCrowd(room);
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
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

    const [slowed, unslowed]: [Timing[], Timing[]] = [[], []];
    let phases = 0;
    for (let view = await look(); view.ships.filter(isPresent).length === SHIPS; view = await look()) {
      if (view.step !== 'end') {
        await page.getByRole('heading', { name: new RegExp(`^Turn ${view.turn} .*phase ${view.step}`) }).waitFor();
        await page.getByRole('navigation', { name: 'Your ships' }).waitFor();
        for (const rate of [SLOWDOWN, 1]) {
          await devtools.send('Emulation.setCPUThrottlingRate', { rate });
          // The two rounds give different orders, since a repeated one costs less.
          const [timings, hexes] = rate === 1 ? [unslowed, 2] : [slowed, 1];
          timings.push(...(await tapThrough(page, devtools, view, hexes)));
        }
        if (++phases === (short ? 1 : 4)) break;
      }
      await room.command('commit', { rest: true }, /committed/);
      await room.quiet();
    }
    if (phases === 0) throw new Error(`The battle did not have ${SHIPS} ships.`);
    return {
      loadedKb: Math.round(loaded / 1000),
      phases,
      slowed: summary(slowed, 'ms'),
      processorUnslowed: summary(unslowed, 'processorMs'),
      machineLoad: rounded(loadavg()[0] ?? 0),
    };
  } finally {
    await browser.close();
    await room.close();
  }
}
