import { stockContent } from '../../src/games/hex/content/stock.ts';
import { progressOf } from '../../src/hosts/cli/simulate/progress.ts';
import { grouped } from '../../src/lib/grouped.ts';
import type { Benchmark, Figures } from '../benchmark.ts';
import { poolOf } from '../rig/pool.ts';
import type { Duel, Outcome } from './duel.ts';
import { OPPONENTS } from './opponents.ts';

const share = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  Math.round((1000 * items.filter(test).length) / items.length) / 1000;
const won = (outcomes: Outcome[]): number => share(outcomes, (outcome) => outcome.won);

export const run: Benchmark = async ({ seed, short, cores }) => {
  const play = poolOf<Duel, Outcome>(new URL('./duel.js', import.meta.url), cores);
  const all = stockContent(2).navies.map(({ id }) => id);
  const battles = short ? 40 : 400;
  const fight = (player: Duel['player'], count: number, navies = all): Promise<Outcome[]> => {
    const duels = Array.from({ length: count }, (_, number) => ({
      player,
      navy: navies[(number >> 1) % navies.length] as string,
      seat: number % 2,
      seed: `${seed} ${number >> 1}`,
    }));
    return play(duels, progressOf(count, `battles: ${player}`));
  };

  const figures: Figures = {};
  const byNavy: Figures = {};
  for (const player of [...Object.keys(OPPONENTS), 'admiral'] as Duel['player'][]) {
    const outcomes = await fight(player, player === 'admiral' ? battles / 4 : battles);
    const navies = [...grouped(outcomes, ({ navy }) => navy)];
    figures[player] = won(outcomes);
    byNavy[player] = Object.fromEntries(navies.map(([navy, own]) => [navy, won(own)]));
    if (player === 'admiral')
      figures.admiralTurnMs = Math.round((4 * total(outcomes, 'ms')) / total(outcomes, 'phases'));
  }
  const even = await fight('veteran', battles);
  return {
    ...figures,
    firstTurnLosses: share(
      even.flatMap(({ losses }) => losses),
      (turn) => turn === 1,
    ),
    byScore: share(even, ({ byScore }) => byScore),
    comebacks: share(even, ({ isComeback }) => isComeback),
    phases: even.map(({ phases }) => phases).sort((a, b) => a - b)[battles / 2],
    battleMs: Math.round(total(even, 'ms') / battles),
    without: {
      officers: won(await fight('officers', battles)),
      boarding: won(await fight('boarding', battles / 2, ['korrath'])),
      guards: won(await fight('guards', battles / 2, ['veyari'])),
    },
    byNavy,
    battles,
  };
};

function total(outcomes: Outcome[], field: 'ms' | 'phases'): number {
  return outcomes.reduce((sum, outcome) => sum + outcome[field], 0);
}
