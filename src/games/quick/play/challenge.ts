import { z } from 'zod';
import type { Clock } from '../../../engine/clock/clock.ts';
import { type GameInfo, type GameRow, seatOf } from '../../../engine/game.ts';
import { requireRoom } from '../../../engine/limits.ts';
import { begin, type Holder, inLobby, leaveLobby, openLobby, takeSeat } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import { type Caller, once, type Service } from '../../../engine/service.ts';
import type { Transaction } from '../../../engine/store/database.ts';
import { updateSeat } from '../../../engine/store/games/rows.ts';
import { lobbiesSeating } from '../../../engine/store/games/search.ts';
import { Format } from '../../../lib/format.ts';
import { fleetNamed } from '../../hex/play/fleets.ts';
import { forceSchema } from '../rules/fleet.ts';
import { BUDGET, checkCommander } from '../rules/limits.ts';
import { newQuickBattle } from '../rules/rules.ts';
import { type NamedForce, readyForces, usableForce, usableForces } from './forces.ts';
import { QUICK } from './kind.ts';

export const CHALLENGER = 0;
export const CHALLENGED = 1;

const lineupSchema = z.object({ force: forceSchema, defaults: z.boolean() });
const LINEUP_FORMAT = new Format("quick battle's lineup", lineupSchema);
export const QUICK_SETTINGS_FORMAT = new Format("quick battle's settings", z.object({}));
type Lineup = z.infer<typeof lineupSchema>;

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

async function brought(caller: Caller, name?: string): Promise<NamedForce> {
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
function computersForces(service: Service, opposed: NamedForce, name?: string): NamedForce[] {
  // A well-spread commander nearly always beats the default one, so the computer copies any that a player may have.
  const { commander } = opposed.force;
  const ready = readyForces(service, checkCommander(commander) ? undefined : commander);
  if (name !== undefined) return [fleetNamed(ready, name, '/quick fleet')];
  const others = ready.filter((each) => each.name !== opposed.name);
  return others.length > 0 ? others : ready;
}

/** Seats the second side, and starts. */
async function engage(tx: Transaction, service: Service, game: GameRow, holder: Holder, red: Lineup): Promise<void> {
  const blue = LINEUP_FORMAT.decode(game.seats[CHALLENGER]?.lineup ?? null);
  const seated = await takeSeat(tx, game, CHALLENGED, holder, LINEUP_FORMAT.encode(red));
  await begin(tx, service, QUICK, seated, newQuickBattle([blue.force, red.force], [blue.defaults, red.defaults]));
}

async function refuseRepeat(tx: Transaction, { serverId, userId }: Caller, opponent: string): Promise<void> {
  const seats = [
    { seat: CHALLENGER, userId },
    { seat: CHALLENGED, userId: opponent },
  ];
  const [open] = await lobbiesSeating(tx, { serverId, kind: QUICK.id }, seats);
  if (open)
    throw new Refused(
      'challenged',
      `They have yet to answer your challenge in game ${open}. You can withdraw it with /quick concede.`,
    );
}

/** Against the computer, it starts at once. */
export async function challenge(caller: Caller, wanted: Challenge): Promise<{ id: number; fleet: string }> {
  const { service, userId } = caller;
  const { opponent, against, defaults, clock, gm, thread } = wanted;
  if (opponent === userId)
    throw new Refused('opponent', 'You cannot challenge yourself. Name someone else, or nobody for the computer.');
  if (opponent !== undefined && against !== undefined)
    throw new Refused(
      'opponent',
      "The against option is for the computer's fleet. A player picks their own, so leave it out.",
    );
  const mine = await brought(caller, wanted.fleet);
  const theirs = computersForces(service, mine, against);
  return once(caller, async (tx) => {
    if (opponent !== undefined) await refuseRepeat(tx, caller, opponent);
    const name = wanted.name?.trim() || 'Quick battle';
    const opened = await openLobby(tx, caller, {
      kind: QUICK.id,
      name,
      settings: QUICK_SETTINGS_FORMAT.encode({}),
      clock,
      gm,
      seats: 2,
      thread,
    });
    const game = await takeSeat(
      tx,
      opened,
      CHALLENGER,
      { userId },
      LINEUP_FORMAT.encode({ force: mine.force, defaults }),
    );
    if (opponent === undefined) {
      const { force } = theirs[game.id % theirs.length] as NamedForce;
      await engage(tx, service, game, { captain: 'veteran' }, { force, defaults: true });
    } else await updateSeat(tx, game.id, CHALLENGED, { userId: opponent });
    return { id: game.id, fleet: mine.name };
  });
}

export function requireChallenged(game: Pick<GameInfo, 'seats'>, userId: string): void {
  const seat = seatOf(game, userId);
  if (seat === CHALLENGED) return;
  const advice = seat === null ? 'Make your own with /quick challenge.' : 'You can withdraw it with /quick concede.';
  throw new Refused('not-challenged', `Only the player who was challenged can answer. ${advice}`);
}

/** Starts the battle, and gives the name of the fleet that was brought. */
export async function accept(caller: Caller, id: number, { fleet, defaults }: Entrance): Promise<string> {
  const { service, userId } = caller;
  const { name, force } = await brought(caller, fleet);
  return inLobby(caller, { id, kind: QUICK.id }, async (tx, game) => {
    requireChallenged(game, userId);
    await requireRoom(tx, caller, 'join');
    await engage(tx, service, game, { userId }, { force, defaults });
    return name;
  });
}

export function decline(caller: Caller, id: number): Promise<void> {
  return inLobby(caller, { id, kind: QUICK.id }, (tx, game) => {
    requireChallenged(game, caller.userId);
    return leaveLobby(tx, game, CHALLENGED, caller.service.now());
  });
}
