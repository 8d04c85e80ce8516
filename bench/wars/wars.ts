// Whether wars finish, are fair to each navy and home however their battles are fought, and reward upkeep.

import { progressOf } from '../../src/hosts/cli/simulate/progress.ts';
import { grouped } from '../../src/lib/grouped.ts';
import type { Benchmark, Figures } from '../benchmark.ts';
import { poolOf } from '../rig/pool.ts';
import { rounded } from '../rig/stats.ts';
import type { Ending, War } from './war.ts';

type Side = Ending['sides'][number];

const mean = <Item>(items: Item[], amount: (item: Item) => number): number =>
  items.reduce((total, item) => total + amount(item), 0) / items.length;

/** Each group's wins, and its wins and last income as multiples of an even share. */
function shares(endings: Ending[], groupOf: (side: Side) => string): Figures {
  const all = endings.flatMap(({ sides }) => sides);
  const share = (some: Side[], amount: (side: Side) => number): number =>
    rounded(mean(some, amount) / mean(all, amount));
  return Object.fromEntries(
    [...grouped(all, groupOf)].map(([name, some]) => {
      const wins = some.filter(({ won }) => won).length;
      return [
        name,
        { wins, winShare: share(some, ({ won }) => Number(won)), incomeShare: share(some, ({ income }) => income) },
      ];
    }),
  );
}

function figuresOf(endings: Ending[]): Figures {
  const hasBuilders = endings.some(({ sides }) => sides.some(({ isBuilder }) => isBuilder));
  return {
    finished: endings.length,
    drawn: endings.filter(({ sides }) => !sides.some(({ won }) => won)).length,
    hexBattlesEach: rounded(mean(endings, ({ hex }) => hex)),
    quickBattlesEach: rounded(mean(endings, ({ quick }) => quick)),
    ...(hasBuilders
      ? shares(endings, ({ isBuilder }) => (isBuilder ? 'builders' : 'keepers'))
      : { navies: shares(endings, ({ navy }) => navy), homes: shares(endings, ({ seat }) => `${seat + 1}`) }),
  };
}

/** Under `quick`, a battle of three or four sides is still on hexes. */
const SERIES = {
  eight: { wars: 50, seats: 8, battles: 'quick', neglect: false },
  four: { wars: 200, seats: 4, battles: 'quick', neglect: false },
  neglect: { wars: 96, seats: 4, battles: 'quick', neglect: true },
  fourOnHexes: { wars: 48, seats: 4, battles: 'hex', neglect: false },
  neglectOnHexes: { wars: 24, seats: 4, battles: 'hex', neglect: true },
} as const;

/** A war that cannot go on throws, and so ends the run. */
export const run: Benchmark = async ({ seed, cores, short }) => {
  const play = poolOf<War, Ending>(new URL('./war.js', import.meta.url), cores);
  const figures: Figures = {};
  for (const [name, { wars, seats, battles, neglect }] of Object.entries(SERIES)) {
    // The navies move round the homes, so each is a builder in half of the wars.
    const jobs = Array.from({ length: short ? 4 : wars }, (_, nth) => ({
      ...{ seed: `${seed} ${name}`, nth, seats, battles, builders: neglect ? [1, 3] : [] },
    }));
    figures[name] = figuresOf(await play(jobs, progressOf(jobs.length, `wars of ${name}`)));
  }
  return figures;
};
