import type { Force } from '../../src/games/quick/rules/fleet.ts';
import { tally } from '../../src/games/quick/rules/odds.ts';
import { fightOut } from '../../src/games/quick/rules/rules.ts';
import type { Dice, Roll } from '../../src/lib/dice/dice.ts';

export const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each, 0) / values.length;
export const rounded = (value: number): number => Math.round(value * 1000) / 1000;
export const pick = <Item>(roll: Roll, items: readonly Item[]): Item => items[roll(items.length) - 1] as Item;

/** The share won of so many battles against each of the field, with the default choices. A draw is half a win. */
export function scoreOf(force: Force, field: readonly Force[], battles: number, dice: Dice): number {
  return mean(
    field.map((enemy) => {
      const { wins, draws } = tally([force, enemy], battles, dice);
      return (wins[0] + draws / 2) / battles;
    }),
  );
}

/** How long so many battles of each pair last, and how often a ship dies in one. */
export function courseOf(pairs: readonly [Force, Force][], battles: number, dice: Dice): Record<string, number> {
  const ends = pairs.flatMap((pair) =>
    Array.from({ length: battles }, () => {
      const { round, sides } = fightOut(pair, dice).battle;
      return { rounds: round.number, lost: sides.some(({ ships }) => ships.some(({ structure }) => structure === 0)) };
    }),
  );
  return {
    rounds: rounded(mean(ends.map(({ rounds }) => rounds))),
    shipLost: rounded(mean(ends.map(({ lost }) => Number(lost)))),
    overInOneRound: rounded(mean(ends.map(({ rounds }) => Number(rounds === 1)))),
  };
}
