import { progressOf } from '../../src/hosts/cli/simulate/progress.ts';
import type { Options } from '../benchmark.ts';
import { poolOf } from '../rig/pool.ts';
import type { Bout, Outcome } from './bout.ts';

export type Match = Omit<Bout, 'seed'>;

/** Plays each list of matches. Every battle has a seed of its own, from the run's seed and `stage`. */
export type Arena = (stage: string, lists: Match[][]) => Promise<Outcome[][]>;

export function arenaOf({ seed, cores }: Pick<Options, 'seed' | 'cores'>): Arena {
  const play = poolOf<Bout, Outcome>(new URL('./bout.js', import.meta.url), cores);
  return async (stage, lists) => {
    const bouts = lists.flat().map((match, number) => ({ ...match, seed: `${seed} ${stage} ${number}` }));
    const outcomes = await play(bouts, progressOf(bouts.length, `battles: ${stage}`));
    return lists.map(({ length }) => outcomes.splice(0, length));
  };
}

export function shareWon(outcomes: Outcome[]): number {
  return Math.round((1000 * outcomes.reduce((total, { won }) => total + won, 0)) / outcomes.length) / 1000;
}
