import type { Benchmark } from '../benchmark.ts';
import { idleBoards } from './idle.ts';
import { measurePage } from './taps.ts';

export const run: Benchmark = async (options) => ({
  page: await measurePage(options.short),
  idle: await idleBoards(options),
});
