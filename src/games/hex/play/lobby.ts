import { z } from 'zod';
import { type Clock, NO_DEADLINE } from '../../../engine/clock/clock.ts';
import { type GameRow, readGame, requireSeat, requireStatus, seatOf } from '../../../engine/game.ts';
import { requireRoom } from '../../../engine/limits.ts';
import { begin, freeSeats, type Holder, inLobby, openLobby, takeSeat } from '../../../engine/lobby.ts';
import { announce } from '../../../engine/outbox/news.ts';
import { Refused } from '../../../engine/refused.ts';
import { type Caller, once, type Service } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { storedSettings } from '../../../engine/store/games/rows.ts';
import { setupOf } from '../../../engine/store/people/setup.ts';
import { contentFor } from '../../../engine/uploads/uploads.ts';
import { Format } from '../../../lib/format.ts';
import { byId, byName, called, notOneOf } from '../../../lib/names.ts';
import type { Strength } from '../../../lib/seats.ts';
import type { Content } from '../content/stock.ts';
import { type Scenario, scenarioSchema } from '../rules/scenario.ts';
import { newBattle } from '../rules/setup.ts';
import { type Fleet, fleetSchema } from '../rules/ships/fleet.ts';
import { fleetCost } from '../rules/ships/fleet-limits.ts';
import { ORDER_MODES, type OrderMode } from '../rules/state.ts';
import { type FleetChoices, fleetChoices, usableFleets } from './fleets.ts';
import { BATTLE } from './kind.ts';
import { captainsFleet, fleetInBrief, playersFleet } from './lineup.ts';

const settingsSchema = z.object({ scenario: scenarioSchema, mode: z.enum(ORDER_MODES), fog: z.boolean() });
export const BATTLE_SETTINGS_FORMAT = new Format("battle's settings", settingsSchema);
const LINEUP_FORMAT = new Format("battle's lineup", fleetSchema);
export type BattleSettings = z.infer<typeof settingsSchema>;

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

async function seatFleet(
  tx: Transaction,
  service: Service,
  game: GameRow,
  seat: number,
  holder: Holder,
  fleet: Fleet,
): Promise<GameRow> {
  const seated = await takeSeat(tx, game, seat, holder, LINEUP_FORMAT.encode(fleet));
  const bringing = fleetInBrief(fleet);
  await announce(tx, game.id, service.now(), { type: 'joined', seat, bringing, free: freeSeats(seated).length });
  return seated;
}

async function beginBattle(tx: Transaction, service: Service, game: GameRow): Promise<void> {
  const fleets = game.seats.map(({ lineup }) => LINEUP_FORMAT.decode(lineup));
  const battle = newBattle({
    ...BATTLE_SETTINGS_FORMAT.decode(game.settings),
    numbers: service.content.numbers,
    fleets,
  });
  await begin(tx, service, BATTLE, game, battle);
}

/** Opens a battle with the caller in its first seat. */
export async function openBattle(caller: Caller, request: BattleRequest): Promise<{ id: number; fleet: Fleet }> {
  const { service, userId } = caller;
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
  return once(caller, async (tx) => {
    let game = await openLobby(tx, caller, {
      kind: BATTLE.id,
      name: request.name?.trim() || scenario.name,
      settings: BATTLE_SETTINGS_FORMAT.encode(settings),
      clock: request.clock ?? NO_DEADLINE,
      gm: request.gm,
      seats: scenario.seats.length,
      thread: request.thread,
    });
    game = await seatFleet(tx, service, game, 0, { userId }, fleet);
    if (computer) {
      for (const seat of freeSeats(game)) game = await seatCaptain(tx, service, game, seat, choices, computer);
      await beginBattle(tx, service, game);
    }
    return { id: game.id, fleet };
  });
}

function seatCaptain(
  tx: Transaction,
  service: Service,
  game: GameRow,
  seat: number,
  choices: FleetChoices,
  computer: { strength: Strength; fleet?: string },
): Promise<GameRow> {
  const { scenario } = BATTLE_SETTINGS_FORMAT.decode(game.settings);
  const present = game.seats.flatMap(({ lineup }) => (lineup ? LINEUP_FORMAT.decode(lineup) : []));
  const fleet = computer.fleet
    ? playersFleet(choices, scenario, computer.fleet)
    : captainsFleet(choices, scenario, present, game.id);
  return seatFleet(tx, service, game, seat, { captain: computer.strength }, fleet);
}

/** Takes a seat or, for someone who has one, changes their fleet. With `computer`, a player seats the captain instead. */
export async function joinBattle(
  caller: Caller,
  id: number,
  { computer, ...request }: { fleet?: string; seat?: number; computer?: Strength },
): Promise<{ seat: number; fleet: Fleet; full: boolean }> {
  const { service, userId } = caller;
  const choices = await fleetChoices(caller);
  return inLobby(caller, { id, kind: BATTLE.id }, async (tx, game) => {
    if (computer) requireSeat(game, userId);
    const free = freeSeats(game);
    const held = computer ? null : seatOf(game, userId);
    const seat = request.seat ?? held ?? free[0];
    if (seat === undefined)
      throw new Refused('full', `Every seat in game ${id} is taken. Open another with /battle new.`);
    if (held !== null && seat !== held) {
      throw new Refused('seated', 'You already have another seat. To change it, leave with /battle concede first.');
    }
    if (seat !== held && !free.includes(seat)) {
      throw new Refused('seat-taken', 'That side is not free. Leave the side option out to take one that is.');
    }
    if (!computer && held === null) await requireRoom(tx, caller, 'join');
    const { scenario } = BATTLE_SETTINGS_FORMAT.decode(game.settings);
    const seated = computer
      ? await seatCaptain(tx, service, game, seat, choices, { strength: computer, fleet: request.fleet })
      : await seatFleet(tx, service, game, seat, { userId }, playersFleet(choices, scenario, request.fleet));
    return {
      seat,
      fleet: LINEUP_FORMAT.decode(seated.seats[seat]?.lineup ?? null),
      full: freeSeats(seated).length === 0,
    };
  });
}

export function startBattle(caller: Caller, id: number): Promise<void> {
  const { service } = caller;
  return inLobby(caller, { id, kind: BATTLE.id }, async (tx, game) => {
    requireSeat(game, caller.userId);
    const free = freeSeats(game).length;
    if (free > 0) {
      const players = free === 1 ? 'one more player' : `${free} more players`;
      throw new Refused('not-full', `Game ${id} needs ${players}, who can take a seat with /battle join.`);
    }
    await beginBattle(tx, service, game);
  });
}
