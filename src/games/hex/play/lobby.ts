import { type Clock, NO_DEADLINE } from '../../../engine/clock/clock.ts';
import { isOpenSeat, readGame, requireSeat, requireStatus, seatOf } from '../../../engine/game.ts';
import { type Entrant, joinGame, openGame, type Seating, startGame } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller, Service } from '../../../engine/service.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { setupOf } from '../../../engine/store/people/setup.ts';
import { uploadsOf } from '../../../engine/uploads/uploads.ts';
import { EDITIONS, type Edition, editionOf } from '../../../lib/edition.ts';
import { grouped } from '../../../lib/grouped.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import type { Strength } from '../../../lib/seats.ts';
import { hexContent } from '../content/kinds.ts';
import { playersOf, pointsFor, type Scenario } from '../rules/scenario.ts';
import { noFleet } from '../rules/setup.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import type { OrderMode } from '../rules/state.ts';
import { settleEdition } from './edition.ts';
import { type FleetChoices, fleetChoices, usableFleets } from './fleets.ts';
import { BATTLE } from './kind.ts';
import { BATTLE_SETTINGS_FORMAT, type BattleSettings, captainsFleet, playersFleet, seatBudget } from './lineup.ts';

export interface BattleRequest {
  name?: string;
  scenario?: string;
  edition?: Edition;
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

export async function scenarioFor(caller: Caller, request: BattleRequest): Promise<{ place: Scenario; note?: string }> {
  const { scenario: name = 'standard' } = request;
  const uploads = await uploadsOf(caller);
  const lists = EDITIONS.map((edition) => hexContent(uploads, edition).scenarios);
  const [first, ...rest] = lists.flatMap((scenarios) => called(name, scenarios, byId, byName) ?? []);
  if (first) return settleEdition(caller, request, [first, ...rest], (scenario) => seatBudget(scenario, 0));
  throw new Refused('no-scenario', notOneOf(name, 'a scenario', [...new Set(lists.flat().map(byId))]));
}

/** The fleets that the caller could bring to a battle, likeliest first. */
export async function fleetsFor(caller: Caller, id: number, seat?: number): Promise<Fleet[]> {
  const game = await readGame(caller, id, BATTLE.id);
  requireStatus(game, 'lobby');
  const { scenario } = BATTLE_SETTINGS_FORMAT.decode(game.settings);
  const points = pointsFor(scenario, seat ?? seatOf(game, caller.userId) ?? game.seats.findIndex(isOpenSeat));
  return (await usableFleets(caller, editionOf(scenario))).filter((fleet) => fleetCost(fleet) <= points);
}

/** The fleet named or, for the computer, one to match those present. Neutrals bring none. */
function entrant(choices: FleetChoices, name?: string, captain?: Strength): Entrant<BattleSettings, Fleet> {
  return {
    captain,
    bring: ({ game, settings: { scenario }, seat, present }) => {
      const place = scenario.seats[seat];
      if (place?.captain) return noFleet(place);
      const budget = seatBudget(scenario, seat);
      return captain && !name ? captainsFleet(choices, budget, present, game.id) : playersFleet(choices, budget, name);
    },
  };
}

/** Opens a battle with the caller in its first seat. The note says why it is of an older edition. */
export async function openBattle(caller: Caller, request: BattleRequest): Promise<Seating<Fleet> & { note?: string }> {
  const { service } = caller;
  const { computer, content } = request;
  const { place: scenario, note } = content ? { place: content.scenario } : await scenarioFor(caller, request);
  const { defaults } = await setupOf(service.db, caller.serverId);
  const settings: BattleSettings = {
    scenario,
    mode: request.mode ?? 'sealed',
    fog: request.fog ?? defaults.fog ?? true,
  };
  const choices = content
    ? { usable: content.fleets, barred: [], ready: content.fleets }
    : await fleetChoices(caller, editionOf(scenario));
  const fleet = playersFleet(choices, seatBudget(scenario, 0), request.fleet);
  const seats = scenario.seats.filter(({ neutral }) => !neutral).length;
  const count = seats - (computer ? 1 : playersOf(scenario).length);
  const seating = await openGame(caller, BATTLE, {
    ...request,
    name: request.name?.trim() || scenario.name,
    settings,
    clock: request.clock ?? NO_DEADLINE,
    seats,
    bring: () => fleet,
    captains: { ...entrant(choices, computer?.fleet, computer?.strength ?? 'veteran'), count },
  });
  return { ...seating, note };
}

/** With `computer`, a player seats the captain instead of themselves. */
export async function joinBattle(
  caller: Caller,
  id: number,
  { fleet, seat, computer }: { fleet?: string; seat?: number; computer?: Strength },
): Promise<Seating<Fleet>> {
  const { scenario } = BATTLE_SETTINGS_FORMAT.decode((await readGame(caller, id, BATTLE.id)).settings);
  const choices = await fleetChoices(caller, editionOf(scenario));
  return joinGame(caller, BATTLE, id, { ...entrant(choices, fleet, computer), seat });
}

/** Moves a player to a free seat, with the fleet that they brought. */
export async function switchSide(caller: Caller, id: number, seat: number): Promise<Seating<Fleet>> {
  const game = await readGame(caller, id, BATTLE.id);
  requireStatus(game, 'lobby');
  const { scenario } = BATTLE_SETTINGS_FORMAT.decode(game.settings);
  const { name } = BATTLE.lobby.lineup.decode(game.seats[requireSeat(game, caller.userId)]?.lineup ?? null);
  const choices = await fleetChoices(caller, editionOf(scenario));
  return joinGame(caller, BATTLE, id, { ...entrant(choices, name), seat, switches: true });
}

/** The seats of each team, in a battle where someone has an ally. */
export async function alliances(service: Service, id: number): Promise<number[][]> {
  const { scenario } = await battleSettings(service, id);
  const teams = [...grouped([...playersOf(scenario).keys()], (seat) => scenario.seats[seat]?.team).values()];
  return teams.some((team) => team.length > 1) ? teams : [];
}

export function startBattle(caller: Caller, id: number): Promise<void> {
  return startGame(caller, BATTLE, id);
}
