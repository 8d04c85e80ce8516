import { expect } from 'vitest';
import { leagueRules, newLeague } from '../../../src/games/league/rules/rules.ts';
import { undecided } from '../../../src/games/league/rules/state.ts';
import { standings } from '../../../src/games/league/rules/table.ts';
import { seededDice } from '../../../src/lib/dice/seeded.ts';
import { Refusal } from '../../../src/lib/refusal.ts';

const TERMS = {
  arena: { game: 'quick', settings: '', points: 200 },
  rounds: null,
  roundMinutes: 60,
  refitMinutes: 60,
  overrun: 'captains',
};

/** A league under the rules alone, whose battles are made up. */
export function smallLeague(format, size, { lot = 'lot', lineup = { fleets: [] }, ...terms } = {}) {
  const dice = seededDice(lot);
  const league = {
    state: newLeague({ ...TERMS, format, ...terms }, Array(size).fill(lineup), lot),
    refusal: (input) => leagueRules.apply(league.state, input, dice).message,
    submit(input) {
      const applied = leagueRules.apply(league.state, input, dice);
      if (applied instanceof Refusal) expect.fail(applied.message);
      league.state = applied.state;
      return applied.events;
    },
    open: () => undecided(league.state),
    table: () => standings(league.state),
    play: (match, winner, outcome = {}) =>
      league.submit({
        type: 'played',
        match: match.number,
        outcome: { winner, destroyed: [0, 0], saved: [0, 0], earned: [], ...outcome },
      }),
    playRound(winnerOf = (_match) => 0) {
      for (const match of league.open()) league.play(match, winnerOf(match));
    },
  };
  return league;
}
