import { monitorEventLoopDelay } from 'node:perf_hooks';
import sharp from 'sharp';
import type { Battle } from '../src/games/hex/rules/state.ts';
import { battleSlides } from '../src/games/hex/text/slides.ts';
import { animate } from '../src/ui/replay/animation.ts';
import type { Benchmark, Figures } from './benchmark.ts';
import { mustered, positionsOf } from './positions.ts';

/** `times` repeats the battle, for a longer game than any scenario allows. */
async function measure(start: Battle, seed: string, times = 1): Promise<Figures> {
  const once = positionsOf(start, seed).map(({ battle, events }) => ({ state: battle, events }));
  const frames = Array.from({ length: times }, () => once).flat();
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  const began = performance.now();
  const gif = await animate(battleSlides(frames));
  const ms = Math.round(performance.now() - began);
  delay.disable();
  return {
    ships: start.ships.length,
    steps: frames.length,
    frames: (await sharp(gif).metadata()).pages,
    kilobytes: Math.round(gif.length / 1000),
    ms,
    longestBlockMs: Math.round(delay.max / 1e6),
    peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1000),
  };
}

export const run: Benchmark = async ({ seed }) => ({
  usual: await measure(mustered('standard', 6), seed),
  long: await measure(mustered('four-way', 12), seed, 10),
});
