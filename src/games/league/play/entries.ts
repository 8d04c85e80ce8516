import { requireOwner } from '../../../engine/absence/loans.ts';
import { enterLate } from '../../../engine/entries.ts';
import { type GameRef, type GameRow, readGame, requireSeat, requireStatus } from '../../../engine/game.ts';
import { isServerGm, runsGame } from '../../../engine/gm/rights.ts';
import { playGame } from '../../../engine/kinds.ts';
import { type Hosting, joinGame, openGame, startGame } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import { hasStake } from '../../../engine/seats.ts';
import type { Caller } from '../../../engine/service.ts';
import { playSeat } from '../../../engine/turn/rights.ts';
import { type Edition, editionOf } from '../../../lib/edition.ts';
import { contentFor } from '../../hex/play/content.ts';
import { fleetChoices } from '../../hex/play/fleets.ts';
import { playersFleet } from '../../hex/play/lineup.ts';
import { scenarioFor } from '../../hex/play/lobby.ts';
import { playersOf, pointsFor, type Scenario } from '../../hex/rules/scenario.ts';
import type { Fleet } from '../../hex/rules/ships/fleet.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import type { OrderMode } from '../../hex/rules/state.ts';
import { brought, editionIn, quickTerms } from '../../quick/play/challenge.ts';
import { editionFor, type NamedForce, usableForces } from '../../quick/play/forces.ts';
import { QUICK } from '../../quick/play/kind.ts';
import { fleetWithin, SIDES, scenarioOf } from '../rules/arena.ts';
import type { Arena, LeagueInput, Lineup, Terms } from '../rules/state.ts';
import { LEAGUE, SIZE } from './kind.ts';

const MOST_SCENARIOS = 12;

export interface LeagueRequest extends Hosting, Omit<Terms, 'arena'> {
  name: string;
  game: Arena['game'];
  /** As typed, with commas between. */
  scenarios?: string;
  edition?: Edition;
  mode: OrderMode;
  veterans?: boolean;
  fleet?: string;
}

export function isForTwo(scenario: Scenario): boolean {
  const [blue, red, third] = playersOf(scenario);
  return red !== undefined && !third && blue?.team !== red.team;
}

async function scenariosOf(caller: Caller, { scenarios: typed = '', edition }: LeagueRequest): Promise<Scenario[]> {
  const names = typed.split(/[,;]/).flatMap((name) => name.trim() || []);
  if (names.length > MOST_SCENARIOS)
    throw new Refused('too-many', `A league takes up to ${MOST_SCENARIOS} scenarios, and plays them in turn.`);
  const found: Scenario[] = [];
  for (const scenario of names.length > 0 ? names : [undefined]) {
    const { place } = await scenarioFor(caller, {
      scenario,
      edition: found[0] ? editionOf(found[0]) : edition,
      thread: false,
    });
    if (!isForTwo(place))
      throw new Refused('not-a-match', `${place.name} is not one player against another. Choose a scenario that is.`);
    found.push(place);
  }
  return found;
}

async function arenaFor(caller: Caller, request: LeagueRequest): Promise<Arena> {
  const { game, mode, veterans } = request;
  if (game === 'hex') {
    const scenarios = await scenariosOf(caller, request);
    const { refits } = await contentFor(caller, editionOf(scenarioOf({ scenarios }, 1)));
    return { game, scenarios, mode, refits: veterans ? refits : null };
  }
  if (veterans || request.scenarios)
    throw new Refused('hex-only', 'Scenarios and veterans are for hex leagues. Leave them out, or choose hex.');
  const { settings, points } = quickTerms(await editionFor(caller, request));
  return { game, settings: QUICK.lobby.settings.encode(settings), points };
}

/** Costliest first. */
export function budgetsOf({ scenarios }: { scenarios: Scenario[] }): number[] {
  const budgets = scenarios.flatMap((scenario) => SIDES.map((side) => pointsFor(scenario, side)));
  return [...new Set(budgets)].sort((a, b) => b - a);
}

/** The fleet named and, for each seat that it is too costly for, a ready one: of the same navy, if that has any. */
async function lineupFor(caller: Caller, arena: Arena, wanted?: string): Promise<{ lineup: Lineup; names: string[] }> {
  if (arena.game === 'quick') {
    const { name, force } = await brought(caller, editionIn(arena), wanted);
    return { lineup: { force, fleets: [] }, names: [name] };
  }
  const choices = await fleetChoices(caller, editionOf(scenarioOf(arena, 1)));
  const [most = 0, ...smaller] = budgetsOf(arena);
  const own = playersFleet(choices, { points: most, of: 'this league' }, wanted);
  const fleets = [own];
  for (const points of smaller) {
    if (fleetWithin(fleets, points) >= 0) continue;
    const kin = choices.ready.filter((fleet) => fleet.navy.id === own.navy.id && fleetCost(fleet) <= points);
    fleets.push(playersFleet({ ...choices, usable: kin.length > 0 ? kin : choices.ready }, { points }));
  }
  return { lineup: { fleets }, names: fleets.map(({ name }) => name) };
}

export const termsOf = ({ settings }: Pick<GameRow, 'settings'>): Terms => LEAGUE.lobby.settings.decode(settings);

/** The fleets that the caller could enter. */
export async function fleetsFor(caller: Caller, id: number): Promise<(Fleet | NamedForce)[]> {
  const { arena } = termsOf(await readGame(caller, id, LEAGUE.id));
  if (arena.game === 'quick') return usableForces(caller, editionIn(arena));
  const { usable } = await fleetChoices(caller, editionOf(scenarioOf(arena, 1)));
  const [most = 0] = budgetsOf(arena);
  return usable.filter((fleet) => fleetCost(fleet) <= most);
}

/** Opens a league with the caller in it, unless it is for others, and gives the fleets that they bring. */
export async function openLeague(caller: Caller, request: LeagueRequest): Promise<{ id: number; names: string[] }> {
  const { format, rounds, roundMinutes, refitMinutes, overrun, gm, forOthers } = request;
  if (rounds !== null && format !== 'swiss')
    throw new Refused('swiss-only', `A ${format}'s rounds follow from its players. Leave the rounds option out.`);
  if (overrun === 'gm' && gm === null)
    throw new Refused('gm', 'A league with no GM cannot leave matches to one. Leave one of those options out.');
  const arena = await arenaFor(caller, request);
  const { lineup, names } = await lineupFor(caller, arena, request.fleet);
  const settings = { format, arena, rounds, roundMinutes, refitMinutes, overrun };
  const { id } = await openGame(caller, LEAGUE, { ...request, settings, seats: 1, bring: () => lineup });
  return { id, names: forOthers ? [] : names };
}

/** Enters the caller or, before the start, changes their fleet. Someone who comes back brings no new one. */
export async function joinLeague(
  caller: Caller,
  id: number,
  fleet?: string,
): Promise<{ names: string[]; isLate: boolean }> {
  const game = await readGame(caller, id, LEAGUE.id);
  const { lineup, names } = await lineupFor(caller, termsOf(game).arena, fleet);
  const isLate = game.status !== 'lobby';
  if (isLate) await enterLate(caller, LEAGUE, SIZE, id, lineup);
  else await joinGame(caller, LEAGUE, id, { bring: () => lineup });
  return { names: isLate && hasStake(game, caller.userId) ? [] : names, isLate };
}

/** It is for whoever opened it to close the entries, or a GM. Once the opener has left it, any player may. */
export async function startLeague(caller: Caller, id: number): Promise<void> {
  const game = await readGame(caller, id, LEAGUE.id);
  requireStatus(game, 'lobby');
  const { creatorId } = game;
  const isOthers =
    creatorId !== null && creatorId !== caller.userId && (hasStake(game, creatorId) || (game.forOthers && game.hasGm));
  if (isOthers && !runsGame(caller, await isServerGm(caller.service.db, caller), game))
    throw new Refused('not-opener', `Only whoever opened game ${id}, or its GM, can start it.`);
  await startGame(caller, LEAGUE, id);
}

/** It works even while the captain has the seat, or the league is paused. */
export function dropOut(caller: Caller, id: number): Promise<void> {
  return playGame(caller, id, (play) => {
    const { game } = play;
    if (game.kind !== LEAGUE.id) throw new Refused('no-game', `Game ${id} is not a league.`);
    const seat = requireSeat(game, caller.userId);
    requireOwner(play.seat(seat), 'leave the league');
    play.submit(SIZE.forfeit(seat));
  });
}

type Refitting = Omit<Extract<LeagueInput, { type: 'refit' }>, 'seat'>;

/** `experience` is what the ship was seen to have, so that a second tap buys nothing. */
export function buyRefit(caller: Caller, ref: GameRef, order: Refitting, experience: number): Promise<void> {
  return playSeat(caller, LEAGUE, ref, (play, seat, { players }) => {
    const career = players.find((player) => player.seat === seat)?.careers[order.fleet]?.[order.ship];
    if (career && career.experience !== experience)
      throw new Refused(
        'changed',
        'That ship has changed since this panel was drawn. /league refit shows it as it is.',
      );
    play.submit({ ...order, seat });
  });
}

export function declareReady(caller: Caller, ref: GameRef): Promise<void> {
  return playSeat(caller, LEAGUE, ref, (play, seat) => void play.submit({ type: 'ready', seat }));
}
