import type { Clock } from '../../../engine/clock/clock.ts';
import { type GameRow, requireSeat, seatOf } from '../../../engine/game.ts';
import { isServerGm, runsGame } from '../../../engine/gm/rights.ts';
import { requireRoom } from '../../../engine/limits.ts';
import { begin, freeSeats, inLobby, openLobby, takeSeat } from '../../../engine/lobby.ts';
import { announce } from '../../../engine/outbox/news.ts';
import { Refused } from '../../../engine/refused.ts';
import { type Caller, once, type Service } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { contentFor } from '../../../engine/uploads/uploads.ts';
import { Format } from '../../../lib/format.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import { counted } from '../../../lib/wording.ts';
import type { Content } from '../../hex/content/stock.ts';
import { type FleetChoices, fleetChoices, usableFleets } from '../../hex/play/fleets.ts';
import { captainsFleet, fleetInBrief, playersFleet } from '../../hex/play/lineup.ts';
import { type Fleet, fleetSchema } from '../../hex/rules/ships/fleet.ts';
import { fleetCost } from '../../hex/rules/ships/fleet-limits.ts';
import { commanderOf } from '../../quick/play/forces.ts';
import { DEFAULT_COMMANDER } from '../../quick/rules/fleet.ts';
import { charterFor, expedition, STARTING_POINTS, USUAL_TURNS } from '../content/charter.ts';
import { CAPTAINS_DOCTRINE, newWar, PLAYERS_DOCTRINE } from '../rules/setup.ts';
import { realmSchema } from '../rules/state.ts';
import type { StarSystem } from '../rules/system.ts';
import { CAMPAIGN } from './kind.ts';
import { SETTINGS_FORMAT, settingsOf, type WarSettings } from './settings.ts';

const BUDGET = { points: STARTING_POINTS, of: 'a campaign' };
const lineupSchema = fleetSchema.extend(realmSchema.pick({ navy: true, commander: true, doctrine: true }).shape);
const LINEUP_FORMAT = new Format("campaign's lineup", lineupSchema);

export interface WarRequest
  extends Pick<WarSettings, 'battleMode' | 'battleMinutes'>,
    Partial<Pick<WarSettings, 'turns' | 'battles' | 'review'>> {
  name?: string;
  system?: string;
  players?: number;
  /** How many of the seats are the captain's. */
  computers?: number;
  fleet?: string;
  clock: Clock;
  gm?: string | null;
  thread: boolean;
}

/** Someone in a lobby, with what they may bring. */
interface Recruiter {
  caller: Caller;
  content: Content;
  choices: FleetChoices;
}

export interface Seating {
  id: number;
  seat: number;
  fleet: Fleet;
  full: boolean;
}

async function recruiter(caller: Caller): Promise<Recruiter> {
  return { caller, content: await contentFor(caller), choices: await fleetChoices(caller) };
}

function systemNamed({ systems }: Content, name?: string): StarSystem {
  const system = name === undefined ? systems[0] : called(name, systems, byId, byName);
  if (system) return system;
  const ids = systems.map(({ id }) => id);
  throw new Refused('no-system', notOneOf(name ?? '', 'a star system', ids));
}

export async function startingFleets(caller: Caller): Promise<Fleet[]> {
  return (await usableFleets(caller)).filter((fleet) => fleetCost(fleet) <= STARTING_POINTS);
}

async function enlist(
  tx: Transaction,
  { caller, content, choices }: Recruiter,
  game: GameRow,
  seat: number,
  wanted: { fleet?: string; computer?: boolean },
): Promise<{ game: GameRow; fleet: Fleet }> {
  const { service, serverId, userId } = caller;
  const { computer } = wanted;
  const present = game.seats.flatMap(({ lineup }) => (lineup ? LINEUP_FORMAT.decode(lineup) : []));
  // Like the captain, a player with no fleet of their own gets a navy that nobody has yet.
  const hasNone = present.length > 0 && choices.usable.every((each) => choices.ready.includes(each));
  const fleet =
    (computer || hasNone) && wanted.fleet === undefined
      ? captainsFleet(choices, BUDGET, present, game.id)
      : playersFleet(choices, BUDGET, wanted.fleet);
  const seated = await takeSeat(
    tx,
    game,
    seat,
    computer ? { captain: 'veteran' } : { userId },
    LINEUP_FORMAT.encode({
      ...fleet,
      ...expedition(content, fleet),
      commander: computer ? DEFAULT_COMMANDER : await commanderOf(tx, serverId, userId),
      doctrine: computer ? CAPTAINS_DOCTRINE : PLAYERS_DOCTRINE,
    }),
  );
  const free = freeSeats(seated).length;
  await announce(tx, game.id, service.now(), { type: 'joined', seat, bringing: fleetInBrief(fleet), free });
  return { game: seated, fleet };
}

function beginWar(tx: Transaction, service: Service, game: GameRow): Promise<void> {
  const { system, turns, battles, review } = settingsOf(game);
  const entrants = game.seats.map(({ lineup }) => LINEUP_FORMAT.decode(lineup));
  const war = newWar({ ...charterFor(service.content, system), turns, battles, review }, entrants);
  return begin(tx, service, CAMPAIGN, game, war);
}

/** Opens a campaign with the caller in its first seat. If the captain has all the others, it starts at once. */
export async function openWar(caller: Caller, request: WarRequest): Promise<Seating> {
  const {
    computers = 0,
    turns = USUAL_TURNS,
    battles = 'players',
    review = false,
    battleMode,
    battleMinutes,
  } = request;
  const opener = await recruiter(caller);
  const system = systemNamed(opener.content, request.system);
  const homes = system.homes.length;
  const seats = request.players ?? (computers > 0 ? computers + 1 : homes);
  if (seats > homes) throw new Refused('players', `${system.name} has homes for ${homes} players. Ask for no more.`);
  if (computers >= seats)
    throw new Refused('players', `You take one of the ${seats} seats, so the computer can have ${seats - 1} at most.`);
  if (review && request.gm === null)
    throw new Refused('gm', 'A campaign with no GM has nobody to review its turns. Leave one of those options out.');
  return once(caller, async (tx) => {
    const lobby = await openLobby(tx, caller, {
      ...request,
      kind: CAMPAIGN.id,
      name: request.name?.trim() || system.name,
      settings: SETTINGS_FORMAT.encode({ system, turns, battles, review, battleMode, battleMinutes }),
      seats,
    });
    let { game, fleet } = await enlist(tx, opener, lobby, 0, { fleet: request.fleet });
    for (let seat = seats - computers; seat < seats; seat++)
      ({ game } = await enlist(tx, opener, game, seat, { computer: true }));
    const full = freeSeats(game).length === 0;
    if (full) await beginWar(tx, caller.service, game);
    return { id: game.id, seat: 0, fleet, full };
  });
}

/** Takes a seat or, for someone who has one, changes their fleet. With `computer`, a player seats the captain instead. */
export async function joinWar(
  caller: Caller,
  id: number,
  wanted: { fleet?: string; computer?: boolean },
): Promise<Seating> {
  const joiner = await recruiter(caller);
  return inLobby(caller, { id, kind: CAMPAIGN.id }, async (tx, lobby) => {
    if (wanted.computer) requireSeat(lobby, caller.userId);
    const held = wanted.computer ? null : seatOf(lobby, caller.userId);
    const seat = held ?? freeSeats(lobby)[0];
    if (seat === undefined)
      throw new Refused('full', `Every seat in game ${id} is taken. Open another with /campaign new.`);
    if (!wanted.computer && held === null) await requireRoom(tx, caller, 'join');
    const { game, fleet } = await enlist(tx, joiner, lobby, seat, wanted);
    return { id, seat, fleet, full: freeSeats(game).length === 0 };
  });
}

export function startWar(caller: Caller, id: number): Promise<void> {
  return inLobby(caller, { id, kind: CAMPAIGN.id }, async (tx, game) => {
    if (!runsGame(caller, await isServerGm(tx, caller), game)) requireSeat(game, caller.userId);
    const free = freeSeats(game).length;
    if (free === 0) return beginWar(tx, caller.service, game);
    throw new Refused(
      'not-full',
      `Game ${id} has ${counted(free, 'open seat')}. A player takes one with /campaign join, or you can give it to the captain with /campaign join computer: True.`,
    );
  });
}
