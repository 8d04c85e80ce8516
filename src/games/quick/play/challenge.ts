import { ratedAs } from '../../../engine/club/placings.ts';
import { fleetNamed } from '../../../engine/fleets.ts';
import { type GameInfo, infoOf, isInvited, isOpenSeat, readGame, requireStatus, seatOf } from '../../../engine/game.ts';
import { type Guests, type Hosting, joinGame, openGame, requireInvited } from '../../../engine/lobby.ts';
import { Refused } from '../../../engine/refused.ts';
import type { Caller } from '../../../engine/service.ts';
import { type Edition, editionOf } from '../../../lib/edition.ts';
import type { Commander, Force } from '../rules/fleet.ts';
import { checkCommander } from '../rules/limits.ts';
import { marked, SCALES } from '../rules/scale.ts';
import { editionFor, type NamedForce, readyForces, usableForce, usableForces } from './forces.ts';
import { QUICK, type QuickSettings } from './kind.ts';

export const CHALLENGER = 0;
export const USUAL_NAME = 'Quick battle';

/** What a player brings. With no fleet named, the first that they can use and that is not half-built. */
export interface Entrance {
  fleet?: string;
  defaults: boolean;
}

/** With no `opponent` it is against the computer or, if it is for others, open to anyone. */
export interface Challenge extends Entrance, Hosting {
  edition?: Edition;
  rated?: boolean;
  /** The computer's fleet. */
  against?: string;
  name?: string;
}

/** What a new quick battle is opened with, and the most that a fleet may cost in it. */
export function quickTerms(edition: Edition): { settings: QuickSettings; points: number } {
  return { settings: marked(edition), points: SCALES[edition].budget };
}

/** The edition of a game with these stored settings. */
export const editionIn = ({ settings }: { settings: string }): Edition =>
  editionOf(QUICK.lobby.settings.decode(settings));

export async function brought(caller: Caller, edition: Edition, name?: string): Promise<NamedForce> {
  if (name !== undefined) return usableForce(caller, name, edition);
  // The builder saves every tap, so the newest fleet may be one bare hull.
  const usable = await usableForces(caller, edition);
  const likeliest = usable.find(({ cost }) => cost > SCALES[edition].budget / 2) ?? usable[0];
  if (likeliest) return likeliest;
  throw new Refused(
    'illegal-fleet',
    'None of your fleets can fight, and they have the names of the ready ones. /quick fleet says why.',
  );
}

/** In the first edition a good spread nearly always beats the default, so the computer copies any that a player may have. */
export function copiedFrom(opposed: Force): Commander | undefined {
  return editionOf(opposed) === 1 && !checkCommander(opposed.commander, 1) ? opposed.commander : undefined;
}

/** The ready fleets that the computer may bring: the one named or, failing that, any but its opponent's. */
function computersForces(opposed: NamedForce, name?: string): NamedForce[] {
  const ready = readyForces(editionOf(opposed.force), copiedFrom(opposed.force));
  if (name !== undefined) return [fleetNamed(ready, name, '/quick fleet')];
  const others = ready.filter((each) => each.name !== opposed.name);
  return others.length > 0 ? others : ready;
}

export const isAgainstComputer = ({ opponent, forOthers }: Guests): boolean => opponent === undefined && !forOthers;

/** Against the computer, it starts at once. A GM who opens it for others brings no fleet. */
export async function challenge(
  caller: Caller,
  wanted: Challenge,
): Promise<{ id: number; fleet: string | null; edition: Edition }> {
  const { against, defaults } = wanted;
  const computer = isAgainstComputer(wanted);
  if (!computer && against !== undefined)
    throw new Refused(
      'opponent',
      "The against option is for the computer's fleet. A player picks their own, so leave it out.",
    );
  const edition = await editionFor(caller, wanted);
  const mine = await brought(caller, edition, wanted.fleet);
  const theirs = computersForces(mine, against);
  const { id, lineup } = await openGame(caller, QUICK, {
    ...wanted,
    name: wanted.name?.trim() || USUAL_NAME,
    settings: quickTerms(edition).settings,
    rated: ratedAs(wanted.rated, !computer),
    seats: 2,
    bring: () => ({ force: mine.force, defaults }),
    captains: {
      count: computer ? 1 : 0,
      captain: 'veteran',
      bring: ({ game }) => ({ force: (theirs[game.id % theirs.length] as NamedForce).force, defaults: true }),
    },
  });
  return { id, fleet: lineup && mine.name, edition };
}

export function hasSeatFor(game: GameInfo, userId: string): boolean {
  return isInvited(game, userId) || (seatOf(game, userId) === null && game.seats.some(isOpenSeat));
}

/** Gives the challenge's edition. */
export async function requireChallenged(caller: Caller, id: number): Promise<Edition> {
  const row = await readGame(caller, id, QUICK.id);
  const game = infoOf(caller.service, row);
  requireStatus(game, 'lobby');
  if (!hasSeatFor(game, caller.userId)) requireInvited(game, caller.userId);
  return editionIn(row);
}

/** The battle starts once it is full. */
export async function accept(
  caller: Caller,
  id: number,
  { fleet, defaults }: Entrance,
): Promise<{ seat: number; fleet: string; full: boolean }> {
  const { name, force } = await brought(caller, await requireChallenged(caller, id), fleet);
  const { seat, full } = await joinGame(caller, QUICK, id, { bring: () => ({ force, defaults }) });
  return { seat, fleet: name, full };
}
