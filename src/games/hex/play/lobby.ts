import { type Clock, NO_DEADLINE } from '../../../engine/clock/clock.ts';
import { ratedAs } from '../../../engine/club/placings.ts';
import { isOpenSeat, readGame, requireSeat, requireStatus, seatOf } from '../../../engine/game.ts';
import {
  type Entrant,
  type Guests,
  joinGame,
  noOpenSeat,
  type Opened,
  openGame,
  type Seating,
  startGame,
} from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import { type Caller, type Service, usualEdition } from '../../../engine/service.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { setupOf } from '../../../engine/store/people/setup.ts';
import { uploadsOf } from '../../../engine/uploads/uploads.ts';
import { EDITIONS, type Edition, editionOf } from '../../../lib/edition.ts';
import { grouped } from '../../../lib/grouped.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import type { Strength } from '../../../lib/seats.ts';
import { hexContent } from '../content/kinds.ts';
import { stockContent } from '../content/stock.ts';
import { playersOf, pointsFor, type Scenario } from '../rules/scenario.ts';
import { noFleet } from '../rules/setup.ts';
import type { Fleet } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import type { OrderMode } from '../rules/state.ts';
import { settleEdition } from './edition.ts';
import { type FleetChoices, fleetChoices, usableFleets } from './fleets.ts';
import { BATTLE } from './kind.ts';
import { BATTLE_SETTINGS_FORMAT, type BattleSettings, captainsFleet, playersFleet, seatBudget } from './lineup.ts';

const STANDARD = 'standard';

export interface BattleRequest extends Guests {
  name?: string;
  scenario?: string;
  edition?: Edition;
  /** A scenario, and the fleets to choose from, in place of the server's. */
  content?: { scenario: Scenario; fleets: Fleet[] };
  mode?: OrderMode;
  clock?: Clock;
  fog?: boolean;
  gm?: string | null;
  rated?: boolean;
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
  const { scenario: name = STANDARD } = request;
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
  const meant = seat ?? seatOf(game, caller.userId) ?? game.seats.findIndex(isOpenSeat);
  if (meant < 0) throw noOpenSeat(game, BATTLE);
  const points = pointsFor(scenario, meant);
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

async function settingsFor(
  caller: Caller,
  scenario: Scenario,
  mode?: OrderMode,
  fog?: boolean,
): Promise<BattleSettings> {
  const { defaults } = await setupOf(caller.service.db, caller.serverId);
  return { scenario, mode: mode ?? 'sealed', fog: fog ?? defaults.fog ?? true };
}

/** The stock standard battle, as this server would open it. */
export function standardSettings(caller: Caller): Promise<BattleSettings> {
  const { scenarios } = stockContent(usualEdition(caller));
  return settingsFor(caller, scenarios.find(({ id }) => id === STANDARD) as Scenario);
}

/** The note says why it is of an older edition. */
export async function openBattle(caller: Caller, request: BattleRequest): Promise<Opened<Fleet> & { note?: string }> {
  const { computer, content, opponent } = request;
  if (computer && opponent !== undefined)
    throw new Refused('opponent', 'Play an opponent or the computer, not both. Leave one of them out.');
  const { place: scenario, note } = content ? { place: content.scenario } : await scenarioFor(caller, request);
  const players = playersOf(scenario);
  if (opponent !== undefined && players.length < 2)
    throw new Refused('opponent', `${scenario.name} has a seat for only one player. Leave the opponent out.`);
  const rival = players.findIndex(({ team }) => team !== players[0]?.team);
  const choices = content
    ? { usable: content.fleets, barred: [], ready: content.fleets }
    : await fleetChoices(caller, editionOf(scenario));
  const seats = scenario.seats.filter(({ neutral }) => !neutral).length;
  const count = seats - (computer ? 1 : players.length);
  const opened = await openGame(caller, BATTLE, {
    ...request,
    name: request.name?.trim() || scenario.name,
    settings: await settingsFor(caller, scenario, request.mode, request.fog),
    clock: request.clock ?? NO_DEADLINE,
    rated: ratedAs(request.rated, !computer && !content && rival > 0),
    seats,
    opposite: Math.max(rival, 1),
    bring: entrant(choices, request.fleet).bring,
    captains: { ...entrant(choices, computer?.fleet, computer?.strength ?? 'veteran'), count },
  });
  return { ...opened, note };
}

/** With `computer`, a player seats the captain instead of themselves. */
export async function joinBattle(
  caller: Caller,
  id: number,
  { fleet, computer, ...seating }: { fleet?: string; computer?: Strength; seat?: number; switches?: boolean },
): Promise<Seating<Fleet>> {
  const { scenario } = BATTLE_SETTINGS_FORMAT.decode((await readGame(caller, id, BATTLE.id)).settings);
  const choices = await fleetChoices(caller, editionOf(scenario));
  return joinGame(caller, BATTLE, id, { ...entrant(choices, fleet, computer), ...seating });
}

/** Moves a player to a free seat, with the fleet that they brought. */
export async function switchSide(caller: Caller, id: number, seat: number): Promise<Seating<Fleet>> {
  const game = await readGame(caller, id, BATTLE.id);
  requireStatus(game, 'lobby');
  const { name } = BATTLE.lobby.lineup.decode(game.seats[requireSeat(game, caller.userId)]?.lineup ?? null);
  return joinBattle(caller, id, { fleet: name, seat, switches: true });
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
