import type { Dice } from '../../../lib/dice/dice.ts';
import type { Force } from './fleet.ts';
import { fightOut } from './rules.ts';

export interface Tally {
  /** By seat. */
  wins: [number, number];
  draws: number;
}

/**
 * Plays battles with the default choices, and adds their results to `soFar`, so that a long run can go in batches.
 * The dice must run on from one battle to the next, as `seededDice` do.
 */
export function tally(
  forces: [Force, Force],
  battles: number,
  dice: Dice,
  soFar: Tally = { wins: [0, 0], draws: 0 },
): Tally {
  const total: Tally = { wins: [...soFar.wins], draws: soFar.draws };
  for (let played = 0; played < battles; played++) {
    const winner = fightOut(forces, dice).battle.result?.winner;
    if (winner === 0 || winner === 1) total.wins[winner]++;
    else total.draws++;
  }
  return total;
}
