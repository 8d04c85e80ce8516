import { captain, playOut } from '../src/captain/autoplay.ts';
import { stockContent } from '../src/content/stock.ts';
import { seededDice } from '../src/dice/seeded.ts';
import type { BattleEvent } from '../src/rules/battle/events.ts';
import type { Fleet } from '../src/rules/battle/fleet.ts';
import type { Scenario } from '../src/rules/battle/scenario.ts';
import { newBattle } from '../src/rules/battle/setup.ts';
import type { Battle } from '../src/rules/battle/state.ts';

export interface Position {
  battle: Battle;
  /** Those of the step that led to it. */
  events: BattleEvent[];
}

/** A battle about to deploy, with a stock fleet of `size` ships in each seat, from the navy numbered `first` onwards. */
export function mustered(scenarioId: string, size: number, first = 0): Battle {
  const { navies, scenarios, numbers } = stockContent();
  const scenario = scenarios.find(({ id }) => id === scenarioId) as Scenario;
  const fleets = scenario.seats.map(
    (_, seat) => navies[(first + seat) % navies.length]?.fleets.find(({ ships }) => ships.length === size) as Fleet,
  );
  return newBattle({ scenario, numbers, mode: 'sealed', fog: true, fleets });
}

/** The position after each step, as veteran captains fight a battle out. */
export function positionsOf(start: Battle, seed = 'positions'): Position[] {
  const positions: Position[] = [];
  playOut(start, [captain('veteran')], seededDice(seed), (events, battle) => {
    if (events.some(({ type }) => type === 'resolving')) positions.push({ battle, events });
  });
  return positions;
}
