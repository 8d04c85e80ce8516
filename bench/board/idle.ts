import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { setWithdrawalAsk } from '../../src/games/hex/play/drafts.ts';
import type { Figures, Options } from '../benchmark.ts';
import type { TypedOrder } from '../load/boards.ts';
import { command, Host, type Table } from '../load/host.ts';
import { callerOn } from '../load/originals.ts';
import { faultIn } from '../load/player.ts';
import { freePort } from '../rig/free-port.ts';
import { median, msOf, rounded } from '../rig/stats.ts';

const AT_ONCE = 10;
const WOKEN = 10;

/** Makes the requests that a page does, from an address of its own, as through a proxy. Gives a wait for its next news. */
async function openBoard(link: string, address: string, signal: AbortSignal): Promise<() => Promise<void>> {
  const headers = { authorization: `Bearer ${new URL(link).hash.slice(1)}`, 'x-forwarded-for': address };
  const get = async (path: string): Promise<Response> => {
    const response = await fetch(new URL(path, link), { headers, signal });
    if (response.ok) return response;
    throw new Error(`${path} was refused: ${await response.text()}`);
  };
  for (const file of ['battle', 'page.css', 'battle.js']) await (await get(file)).arrayBuffer();
  const reader = (await get('api/changes')).body?.getReader();
  const news = async (): Promise<void> => {
    const part = await reader?.read();
    if (!part?.value) throw new Error('A board was cut off.');
    if (!Buffer.from(part.value).includes('data')) await news();
  };
  await news();
  await (await get('api/state')).json();
  return news;
}

/**
 * What boards add to the bot's process. Each player types an order in a battle of their own, of 24 ships, and opens the
 * link on the panel that answers. The same bot with boards off is measured before and after such orders.
 */
export async function idleBoards({ short, seed }: Options): Promise<Figures> {
  const [boards, idleMs] = short ? [100, 3000] : [1000, 15_000];
  const host = await Host.open({ games: boards, played: boards, seed });
  const { bot, db, sandbox } = host;
  const tables = Array.from({ length: boards }, () => host.take(() => 0));
  const line = pLimit(AT_ONCE);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  async function idle(): Promise<{ mb: number; cpuPercent: number }> {
    const before = bot.usage.bot.cpuMs;
    await sleep(idleMs);
    const { nowMb, cpuMs } = bot.usage.bot;
    return { mb: Math.round(nowMb), cpuPercent: rounded((100 * (cpuMs - before)) / idleMs) };
  }
  /** Gives the panel's link, if it has one. */
  async function order(table: Table): Promise<string | undefined> {
    const answer = await sandbox.act(command(table, table.orders[0] as TypedOrder)).answered;
    const fault = faultIn('draft', answer);
    if (fault !== undefined) throw new Error(fault);
    const controls = answer.message?.components.flatMap((row) => row.components) ?? [];
    return controls.flatMap((each) => (each.type === 2 && each.url) || [])[0];
  }
  try {
    await bot.start();
    const untouched = await idle();
    await line.map(tables, order);
    const chatOnly = await idle();
    await bot.stop('SIGTERM');

    const port = String(await freePort());
    await bot.start({ PUBLIC_URL: `http://127.0.0.1:${port}`, BOARD_PORT: port });
    const pages = await line.map(tables, async (table, nth) => ({
      table,
      news: await openBoard((await order(table)) ?? '', `198.18.${nth >> 8}.${nth & 255}`, closing.signal),
    }));
    const withBoards = await idle();

    // They are still alive: each hears of an edit that another process makes.
    const waits: number[] = [];
    for (const { table, news } of pages.filter((_, nth) => nth % (boards / WOKEN) === 0)) {
      await sleep(waits.length * 50);
      await setWithdrawalAsk(callerOn(db, table.serverId, table.userId), { id: table.id }, 'never');
      waits.push(await msOf(news));
    }
    const addedMb = withBoards.mb - chatOnly.mb;
    const hearsOfEditMs = Math.round(median(waits));
    return { boards, addedMb, untouched, chatOnly, withBoards, hearsOfEditMs, errors: bot.errors };
  } finally {
    closing.abort();
    await host.close();
  }
}
