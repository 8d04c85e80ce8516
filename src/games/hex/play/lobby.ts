import { type Clock, NO_DEADLINE } from '../../../engine/clock/clock.ts';
import { readGame, requireStatus } from '../../../engine/game.ts';
import { type Entrant, joinGame, openGame, type Seating, startGame } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller, Service } from '../../../engine/service.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { setupOf } from '../../../engine/store/people/setup.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import type { Strength } from '../../../lib/seats.ts';
import type { Content } from '../content/stock.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import type { OrderMode } from '../rules/state.ts';
import { contentFor } from './content.ts';
import { type FleetChoices, fleetChoices, usableFleets } from './fleets.ts';
import { BATTLE } from './kind.ts';
import { BATTLE_SETTINGS_FORMAT, type BattleSettings, captainsFleet, playersFleet } from './lineup.ts';

export interface BattleRequest {
  name?: string;
  scenario?: string;
  /** A scenario, and the fleets to choose from, in place of the server's. */
  content?: { scenario: Scenario; fleets: Fleet[] };
  mode?: OrderMode;
  clock?: Clock;
  fog?: boolean;
  gm?: string | null;
  fleet?: string;
  /** Seats the computer in every other seat, and starts at once. */
  computer?: { strength: Strength; fleet?: string };
  /** Whether the battle may have a thread of its own. */
  thread: boolean;
}

export async function battleSettings({ db }: Service, id: number): Promise<BattleSettings> {
  const { settings } = await storedSettings(db, id);
  return BATTLE_SETTINGS_FORMAT.decode(settings);
}

function scenarioNamed(content: Content, name: string): Scenario {
  const scenario = called(name, content.scenarios, byId, byName);
  if (scenario) return scenario;
  const ids = content.scenarios.map(({ id }) => id);
  throw new Refused('no-scenario', notOneOf(name, 'a scenario', ids));
}

/** The fleets that the caller could bring to a battle, likeliest first. */
export async function fleetsFor(caller: Caller, id: number): Promise<Fleet[]> {
  const game = await readGame(caller, id, BATTLE.id);
  requireStatus(game, 'lobby');
  const { points } = BATTLE_SETTINGS_FORMAT.decode(game.settings).scenario;
  return (await usableFleets(caller)).filter((fleet) => fleetCost(fleet) <= points);
}

/** The fleet named or, for the computer, one to match those present. */
function entrant(choices: FleetChoices, name?: string, captain?: Strength): Entrant<BattleSettings, Fleet> {
  return {
    captain,
    bring: ({ game, settings: { scenario }, present }) =>
      captain && !name ? captainsFleet(choices, scenario, present, game.id) : playersFleet(choices, scenario, name),
  };
}

/** Opens a battle with the caller in its first seat. */
export async function openBattle(caller: Caller, request: BattleRequest): Promise<Seating<Fleet>> {
  const { service } = caller;
  const { computer, content } = request;
  const scenario = content?.scenario ?? scenarioNamed(await contentFor(caller), request.scenario ?? 'standard');
  const { defaults } = await setupOf(service.db, caller.serverId);
  const settings: BattleSettings = {
    scenario,
    mode: request.mode ?? 'sealed',
    fog: request.fog ?? defaults.fog ?? true,
  };
  const choices = content ? { usable: content.fleets, barred: [], ready: content.fleets } : await fleetChoices(caller);
  const fleet = playersFleet(choices, scenario, request.fleet);
  const seats = scenario.seats.length;
  return openGame(caller, BATTLE, {
    ...request,
    name: request.name?.trim() || scenario.name,
    settings,
    clock: request.clock ?? NO_DEADLINE,
    seats,
    bring: () => fleet,
    captains: computer && { ...entrant(choices, computer.fleet, computer.strength), count: seats - 1 },
  });
}

/** With `computer`, a player seats the captain instead of themselves. */
export async function joinBattle(
  caller: Caller,
  id: number,
  { fleet, seat, computer }: { fleet?: string; seat?: number; computer?: Strength },
): Promise<Seating<Fleet>> {
  return joinGame(caller, BATTLE, id, { ...entrant(await fleetChoices(caller), fleet, computer), seat });
}

export function startBattle(caller: Caller, id: number): Promise<void> {
  return startGame(caller, BATTLE, id);
}
