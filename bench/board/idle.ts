import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { boardLink } from '../../src/engine/board-links.ts';
import { readGame } from '../../src/engine/game.ts';
import { setWithdrawalAsk } from '../../src/games/hex/play/drafts.ts';
import type { Figures, Options } from '../benchmark.ts';
import { Host, type Table } from '../load/host.ts';
import { callerOn } from '../load/originals.ts';
import { median, rounded } from '../rig/stats.ts';

const OPENING_AT_ONCE = 20;
const WOKEN = 10;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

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

/** What boards cost the bot's process, each of a different battle of 24 ships, against the same bot with boards off. */
export async function idleBoards({ short, seed }: Options): Promise<Figures> {
  const [boards, idleMs] = short ? [100, 3000] : [1000, 30_000];
  const host = await Host.open({ games: boards, played: boards, seed });
  const { bot, db, sandbox } = host;
  const closing = new AbortController();
  const idle = async () => {
    const before = bot.usage.bot.cpuMs;
    await sleep(idleMs);
    const { nowMb, peakMb, cpuMs } = bot.usage.bot;
    return {
      mb: Math.round(nowMb),
      peakMb: Math.round(peakMb),
      cpuPercent: rounded((100 * (cpuMs - before)) / idleMs),
    };
  };
  try {
    await bot.start();
    const off = await idle();
    await bot.stop('SIGTERM');

    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    await bot.start({ PUBLIC_URL: url, BOARD_PORT: String(port) });
    const as = ({ serverId, userId }: Table) => callerOn(db, serverId, userId);
    const tables = Array.from({ length: boards }, () => host.take(() => 0));
    const pages = await pLimit(OPENING_AT_ONCE).map(tables, async (table, nth) => {
      const game = await readGame(as(table), table.id);
      const seat = game.seats.findIndex(({ userId }) => userId === table.userId);
      const link = boardLink({ ...as(table).service, boards: { url, key: sandbox.token } }, game, seat) ?? '';
      return { table, news: await openBoard(link, `198.18.${nth >> 8}.${nth & 255}`, closing.signal) };
    });
    const on = await idle();

    // They are still alive: each hears of an edit that another process makes.
    const waits: number[] = [];
    for (const { table, news } of pages.filter((_, nth) => nth % (boards / WOKEN) === 0)) {
      await sleep(waits.length * 50);
      await setWithdrawalAsk(as(table), { id: table.id }, 'never');
      const edited = performance.now();
      await news();
      waits.push(performance.now() - edited);
    }
    const added = { addedMb: on.mb - off.mb, addedPeakMb: on.peakMb - off.peakMb };
    return { boards, ...added, off, on, hearsOfEditMs: Math.round(median(waits)), errors: bot.errors };
  } finally {
    closing.abort();
    await host.close();
  }
}
