import { captain, playOut } from '../src/games/hex/captain/autoplay.ts';
import { stockContent } from '../src/games/hex/content/stock.ts';
import type { BattleEvent } from '../src/games/hex/rules/events.ts';
import type { Scenario } from '../src/games/hex/rules/scenario.ts';
import { newBattle } from '../src/games/hex/rules/setup.ts';
import type { Fleet } from '../src/games/hex/rules/ships/fleet.ts';
import type { Battle } from '../src/games/hex/rules/state.ts';
import { seededDice } from '../src/lib/dice/seeded.ts';
import type { Edition } from '../src/lib/edition.ts';

export interface Position {
  battle: Battle;
  /** Those of the step that led to it. */
  events: BattleEvent[];
}

/** A battle about to deploy, with a stock fleet of `size` ships in each seat, from the navy numbered `first` onwards. */
export function mustered(scenarioId: string, size: number, first = 0, edition: Edition = 1): Battle {
  const { navies, scenarios, numbers } = stockContent(edition);
  const scenario = scenarios.find(({ id }) => id === scenarioId) as Scenario;
  const fleets = scenario.seats.map(
    (_, seat) => navies[(first + seat) % navies.length]?.fleets.find(({ ships }) => ships.length === size) as Fleet,
  );
  return newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets, seed: `map ${first}` });
}

/** The position after each step, as veteran captains fight a battle out. */
export function positionsOf(start: Battle, seed = 'positions'): Position[] {
  const positions: Position[] = [];
  playOut(start, [captain('veteran')], seededDice(seed), (events, battle) => {
    if (events.some(({ type }) => type === 'resolving')) positions.push({ battle, events });
  });
  return positions;
}
