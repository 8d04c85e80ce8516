import { folded, notOneOf } from '../../lib/names.ts';
import { say } from '../../lib/phrase.ts';
import type { Named } from '../../lib/rulings/ruling.ts';
import { type AnyKind, kindOf, readGame, requireStatus } from '../game.ts';
import { Refused } from '../refused.ts';
import type { Caller } from '../service.ts';
import { isOnlooker } from '../store/people/onlookers.ts';
import { readState } from '../store/states.ts';
import { requireRight } from './acts.ts';
import type { Decree } from './decree.ts';
import { type Waypoint, waypoints } from './rollback.ts';

// What a GM can pick from.

/** Suggestions have fog until the GM has been marked as knowing the game's secrets. */
export async function offers(
  caller: Caller,
  id: number,
  list: (umpire: AnyKind['umpire'], view: unknown) => Named[],
): Promise<Named[]> {
  const { db } = caller.service;
  const game = await readGame(caller, id);
  const seat = await requireRight(db, caller, game, 'gm');
  requireStatus(game, 'playing');
  const { rules, umpire } = kindOf(caller.service, game);
  const holds = seat !== null && game.seats[seat]?.userId === caller.userId;
  const viewer = holds ? seat : seat === null && (await isOnlooker(db, id, caller.userId)) ? 'all' : 'public';
  return list(umpire, rules.view(await readState(db, rules, game.state), viewer));
}

/** The steps that a game can go back to, newest first. */
export async function stepsBack(caller: Caller, id: number, by: Decree['by']): Promise<Waypoint[]> {
  return (await allSteps(caller, id, by)).filter(({ barred }) => barred === null);
}

async function allSteps(caller: Caller, id: number, by: Decree['by']): Promise<Waypoint[]> {
  const game = await readGame(caller, id);
  await requireRight(caller.service.db, caller, game, by);
  requireStatus(game, 'playing');
  return (await waypoints(caller.service.db, kindOf(caller.service, game), id)).toReversed();
}

/** The latest step of that name. Punctuation does not matter. */
export async function stepNamed(caller: Caller, id: number, by: Decree['by'], typed: string): Promise<Waypoint> {
  const bare = (name: string): string => folded(name).replace(/[^\p{L}\p{N}]/gu, '');
  const points = await allSteps(caller, id, by);
  const point = points.find(({ name }) => bare(say(name)) === bare(typed));
  if (point) return point;
  const names = points.map(({ name }) => say(name));
  throw new Refused('no-step', notOneOf(typed, `a step of game ${id}`, names));
}
