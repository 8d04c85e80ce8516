import { captain, playOut } from '../../src/games/hex/captain/autoplay.ts';
import { stockContent } from '../../src/games/hex/content/stock.ts';
import type { Scenario } from '../../src/games/hex/rules/scenario.ts';
import { newBattle } from '../../src/games/hex/rules/setup.ts';
import type { Fleet } from '../../src/games/hex/rules/ships/fleet.ts';
import { standings } from '../../src/games/hex/rules/victory.ts';
import { seededDice } from '../../src/lib/dice/seeded.ts';

/** One battle between veterans, with our fleet in `seat`. */
export interface Bout {
  scenario: Scenario;
  ours: Fleet;
  theirs: Fleet;
  seat: number;
  seed: string;
}

export interface Outcome {
  /** A draw is a half. */
  won: number;
  /** The share of its fleet that they lost, less ours. */
  margin: number;
}

export default function fight({ scenario, ours, theirs, seat, seed }: Bout): Outcome {
  const { numbers } = stockContent(2);
  const fleets = [theirs, theirs].with(seat, ours);
  const start = newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets, seed });
  const end = playOut(start, [captain('veteran')], seededDice(seed));
  const team = end.sides[seat]?.team;
  const winner = end.result?.winner;
  return {
    won: winner ? Number(winner === team) : 0.5,
    margin: standings(end).reduce((margin, each) => margin + (each.team === team ? -each.share : each.share), 0),
  };
}
