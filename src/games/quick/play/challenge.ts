import type { Clock } from '../../../engine/clock/clock.ts';
import { fleetNamed } from '../../../engine/fleets.ts';
import { type GameInfo, readGame, requireStatus, seatOf } from '../../../engine/game.ts';
import { inLobby, joinGame, leaveLobby, openGame } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { BUDGET, checkCommander } from '../rules/limits.ts';
import { type NamedForce, readyForces, usableForce, usableForces } from './forces.ts';
import { QUICK } from './kind.ts';

export const CHALLENGER = 0;
export const CHALLENGED = 1;

/** What a player brings. With no fleet named, the first that they can use and that is not half-built. */
export interface Entrance {
  fleet?: string;
  defaults: boolean;
}

export interface Challenge extends Entrance {
  /** A user or, if left out, the computer. */
  opponent?: string;
  /** The computer's fleet. */
  against?: string;
  name?: string;
  clock: Clock;
  gm?: string | null;
  thread: boolean;
}

/** What a new quick battle is opened with, and the most that a fleet may cost in it. */
export function quickTerms(_caller: Caller): { settings: object; points: number } {
  return { settings: {}, points: BUDGET };
}

export async function brought(caller: Caller, name?: string): Promise<NamedForce> {
  if (name !== undefined) return usableForce(caller, name);
  // The builder saves every tap, so the newest fleet may be one bare hull.
  const usable = await usableForces(caller);
  const likeliest = usable.find(({ cost }) => cost > BUDGET / 2) ?? usable[0];
  if (likeliest) return likeliest;
  throw new Refused(
    'illegal-fleet',
    'None of your fleets can fight, and they have the names of the ready ones. /quick fleet says why.',
  );
}

/** The ready fleets that the computer may bring: the one named or, failing that, any but its opponent's. */
function computersForces(opposed: NamedForce, name?: string): NamedForce[] {
  // A well-spread commander nearly always beats the default one, so the computer copies any that a player may have.
  const { commander } = opposed.force;
  const ready = readyForces(checkCommander(commander) ? undefined : commander);
  if (name !== undefined) return [fleetNamed(ready, name, '/quick fleet')];
  const others = ready.filter((each) => each.name !== opposed.name);
  return others.length > 0 ? others : ready;
}

/** Against the computer, it starts at once. */
export async function challenge(caller: Caller, wanted: Challenge): Promise<{ id: number; fleet: string }> {
  const { userId } = caller;
  const { opponent, against, defaults } = wanted;
  if (opponent === userId)
    throw new Refused('opponent', 'You cannot challenge yourself. Name someone else, or nobody for the computer.');
  if (opponent !== undefined && against !== undefined)
    throw new Refused(
      'opponent',
      "The against option is for the computer's fleet. A player picks their own, so leave it out.",
    );
  const mine = await brought(caller, wanted.fleet);
  const theirs = computersForces(mine, against);
  const { id } = await openGame(caller, QUICK, {
    ...wanted,
    name: wanted.name?.trim() || 'Quick battle',
    settings: quickTerms(caller).settings,
    seats: 2,
    bring: () => ({ force: mine.force, defaults }),
    invited: opponent,
    captains: {
      count: opponent === undefined ? 1 : 0,
      captain: 'veteran',
      bring: ({ game }) => ({ force: (theirs[game.id % theirs.length] as NamedForce).force, defaults: true }),
    },
  });
  return { id, fleet: mine.name };
}

export function requireChallenged(game: Pick<GameInfo, 'seats'>, userId: string): void {
  const seat = seatOf(game, userId);
  if (seat === CHALLENGED) return;
  const advice = seat === null ? 'Make your own with /quick challenge.' : 'You can withdraw it with /quick concede.';
  throw new Refused('not-challenged', `Only the player who was challenged can answer. ${advice}`);
}

/** Starts the battle, and gives the name of the fleet that was brought. */
export async function accept(caller: Caller, id: number, { fleet, defaults }: Entrance): Promise<string> {
  const { name, force } = await brought(caller, fleet);
  const game = await readGame(caller, id, QUICK.id);
  requireStatus(game, 'lobby');
  requireChallenged(game, caller.userId);
  await joinGame(caller, QUICK, id, { bring: () => ({ force, defaults }) });
  return name;
}

export function decline(caller: Caller, id: number): Promise<void> {
  return inLobby(caller, { id, kind: QUICK.id }, (tx, game) => {
    requireChallenged(game, caller.userId);
    return leaveLobby(tx, game, CHALLENGED, caller.service.now());
  });
}
