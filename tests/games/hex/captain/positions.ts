import { captain, playOut } from '../../../../src/games/hex/captain/autoplay.ts';
import { stockContent } from '../../../../src/games/hex/content/stock.ts';
import { newBattle } from '../../../../src/games/hex/rules/setup.ts';
import { seededDice } from '../../../../src/lib/dice/seeded.ts';

const { navies, scenarios, numbers } = stockContent();

/** The start of each step in battles between captains, with every navy on each side. */
export const positions = navies.flatMap((_, first) => {
  const fleets = [first, first + 1].map((n) =>
    navies[n % navies.length].fleets.find(({ ships }) => ships.length === 6),
  );
  const scenario = scenarios.find(({ id }) => id === 'standard');
  const seen = [];
  playOut(
    newBattle({ scenario, numbers, mode: 'planned', fog: true, fleets }),
    [captain('veteran')],
    seededDice(`position ${first}`),
    (events, battle) => {
      if (!battle.result && events.some(({ type }) => type === 'resolving')) seen.push(battle);
    },
  );
  return seen;
});
