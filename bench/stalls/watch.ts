import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const TICK_MS = 5;

export interface Block {
  longestBlockMs: number;
  /** The most that this thread computed between two turns of the loop. Other programs do not inflate it. */
  longestBlockCpuMs: number;
  totalMs: number;
}

function threadCpuMs(): number {
  const [user, system] = readFileSync('/proc/thread-self/stat', 'utf8').replace(/.*\) /, '').split(' ').slice(11);
  return 10 * (Number(user) + Number(system));
}

/** The longest gap between the ticks of a timer, while `work` is done. */
export async function watch(work: () => Promise<unknown>): Promise<Block> {
  const began = performance.now();
  let last = { wall: began, cpu: threadCpuMs() };
  const longest = { wall: 0, cpu: 0 };
  const timer = setInterval(() => {
    const now = { wall: performance.now(), cpu: threadCpuMs() };
    for (const clock of ['wall', 'cpu'] as const) longest[clock] = Math.max(longest[clock], now[clock] - last[clock]);
    last = now;
  }, TICK_MS);
  try {
    await work();
    await sleep(2 * TICK_MS);
  } finally {
    clearInterval(timer);
  }
  const totalMs = Math.round(performance.now() - began);
  return { longestBlockMs: Math.round(longest.wall), longestBlockCpuMs: longest.cpu, totalMs };
}
