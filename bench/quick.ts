import { readFileSync } from 'node:fs';
import { readOddsFile } from '../src/games/quick/content/odds-file.ts';
import { tally } from '../src/games/quick/rules/odds.ts';
import { seededDice } from '../src/lib/dice/seeded.ts';
import { packagePath } from '../src/lib/package-path.ts';
import { Refusal } from '../src/lib/refusal.ts';
import type { Benchmark } from './benchmark.ts';

const BATTLES = 100_000;

/** The example match-up, of three ships a side, from a cold start. */
export const run: Benchmark = ({ seed }) => {
  const matchUp = readOddsFile(readFileSync(packagePath('examples', 'quick-battle.yaml'), 'utf8'));
  if (matchUp instanceof Refusal) throw new Error(matchUp.message);
  const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
  const results = tally(matchUp.forces, BATTLES, seededDice(seed));
  const { user, system } = process.cpuUsage(cpuAtStart);
  return {
    battles: BATTLES,
    seconds: Math.round(performance.now() - start) / 1000,
    cpuSeconds: Math.round((user + system) / 1000) / 1000,
    ...results,
  };
};
