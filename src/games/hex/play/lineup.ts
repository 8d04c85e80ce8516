import { z } from 'zod';
import { cannotFight, fleetNamed } from '../../../engine/fleets.ts';
import type { Lobby } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import { editionOf } from '../../../lib/edition.ts';
import { Format } from '../../../lib/format.ts';
import { type Phrase, phrasebook } from '../../../lib/phrase.ts';
import { SIDE_NAMES } from '../../../lib/seats.ts';
import { counted } from '../../../lib/wording.ts';
import { stockContent } from '../content/stock.ts';
import { playersOf, pointsFor, type Scenario, scenarioSchema } from '../rules/scenario.ts';
import { newBattle, noFleet } from '../rules/setup.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { fleetSchema } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import { type Battle, type BattleView, ORDER_MODES } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { FleetChoices } from './fleets.ts';

/** Ready fleets within this share of the best match count as just as good. */
const NEAR_ENOUGH = 0.1;

/** The most that a fleet may cost and, unless it is a scenario, what says so. */
export interface Budget {
  points: number;
  of?: string;
  /** Other seats have other budgets, so the computer fills its own and matches nobody. */
  uneven?: boolean;
}

export function seatBudget(scenario: Scenario, seat: number): Budget {
  const points = pointsFor(scenario, seat);
  const uneven = playersOf(scenario).some((_, other) => pointsFor(scenario, other) !== points);
  return uneven ? { points, uneven, of: `${SIDE_NAMES[seat]}'s seat` } : { points };
}

/** The fleets that the budget allows and that come nearest to a cost, in their order. */
function nearest(fleets: Fleet[], { points, of = 'this scenario' }: Budget, cost: number): Fleet[] {
  const allowed = fleets.filter((fleet) => fleetCost(fleet) <= points);
  if (allowed.length === 0)
    throw new Refused('too-costly', `Every fleet costs more than the ${points} points of ${of}. Build a smaller one.`);
  const gap = (fleet: Fleet): number => Math.abs(fleetCost(fleet) - cost);
  const least = Math.min(...allowed.map(gap));
  return allowed.filter((fleet) => gap(fleet) <= least + cost * NEAR_ENOUGH);
}

/** The fleet named or, with none, the first that makes full use of the points. */
export function playersFleet({ usable, barred }: FleetChoices, budget: Budget, name?: string): Fleet {
  const { points, of = 'this scenario' } = budget;
  const fleet =
    name === undefined ? (nearest(usable, budget, points)[0] as Fleet) : fleetNamed([...barred, ...usable], name);
  if ('problem' in fleet) {
    const { problem } = fleet;
    throw typeof problem === 'string' ? cannotFight(fleet.name, problem) : new Refused(problem.code, problem.message);
  }
  if (fleetCost(fleet) <= points) return fleet;
  throw new Refused(
    'too-costly',
    `${fleet.name} costs ${fleetCost(fleet)} points, and ${of} allows ${points}. Bring a smaller one.`,
  );
}

/** A ready fleet to match those `present`, from a navy that fewest of them have. `turn` varies the choice. */
export function captainsFleet({ ready }: FleetChoices, budget: Budget, present: Fleet[], turn: number): Fleet {
  const cost = budget.uneven || present.length === 0 ? budget.points : Math.max(...present.map(fleetCost));
  const matches = nearest(ready, budget, cost);
  const twins = ({ navy }: Fleet): number => present.filter((other) => other.navy.id === navy.id).length;
  const fewest = Math.min(...matches.map(twins));
  const pool = matches.filter((fleet) => twins(fleet) === fewest);
  return pool[turn % pool.length] as Fleet;
}

const phrase = phrasebook('hex-lineup', {
  given: (navy: string) => `the scenario's ${navy}`,
  own: (ships: number, navy: string) => `${counted(ships, 'ship')} of the ${navy.replace(/^The /, '')}`,
});

/** What everyone is told of a fleet that is brought to a game. */
export function fleetInBrief({ ships, navy }: Fleet): Phrase {
  return ships.length === 0 ? phrase('given', navy.name) : phrase('own', ships.length, navy.name);
}

const settingsSchema = z.object({ scenario: scenarioSchema, mode: z.enum(ORDER_MODES), fog: z.boolean() });
export const BATTLE_SETTINGS_FORMAT = new Format("battle's settings", settingsSchema);
export type BattleSettings = z.infer<typeof settingsSchema>;

function opening(settings: BattleSettings, fleets: Fleet[], seed: string): Battle {
  return newBattle({ ...settings, numbers: stockContent(editionOf(settings.scenario)).numbers, fleets, seed });
}

/** What everyone may see of a battle before any fleet has come: the map that this hash gives it. */
export function emptyBoard(scenario: Scenario, hash: string): BattleView {
  return view(opening({ scenario, mode: 'sealed', fog: true }, scenario.seats.map(noFleet), hash), 'public');
}

export const BATTLE_LOBBY: Lobby<Battle, BattleSettings, Fleet> = {
  settings: BATTLE_SETTINGS_FORMAT,
  lineup: new Format("battle's lineup", fleetSchema),
  opening,
  commands: { open: '/battle new', leave: '/battle concede' },
  brief: fleetInBrief,
  isNeutral: ({ scenario }, seat) => seat >= playersOf(scenario).length,
  notFull: (free) =>
    `needs ${free === 1 ? 'one more player' : `${free} more players`}, who can take a seat with /battle join.`,
};
