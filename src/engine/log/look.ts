import { known } from '../../lib/rule-set.ts';
import { type GameInfo, type GameKind, infoOf, readGame, requireStatus, seatOf } from '../game.ts';
import type { Scene } from '../records/page.ts';
import { Refused } from '../refused.ts';
import type { Caller, Service } from '../service.ts';
import { entriesBetween, lastSnapshot, openingEvents } from '../store/games/log.ts';
import { readState } from '../store/states.ts';
import { ACT_FORMAT, formatsOf } from './formats.ts';

/** A game as one user may see it. */
export interface Look<View> {
  game: GameInfo;
  seat: number | null;
  view: View;
}

export async function look<State, Input, Event, View>(
  caller: Caller,
  { id: kind, rules }: GameKind<State, Input, Event, View>,
  id: number,
): Promise<Look<View>> {
  const game = await readGame(caller, id, kind);
  requireStatus(game, 'playing', 'over');
  if (game.state === null) throw new Refused('over', `Game ${id} was closed before it started.`);
  const seat = seatOf(game, caller.userId);
  return {
    game: infoOf(caller.service, game),
    seat,
    view: rules.view(await readState(caller.service.db, rules, game.state), seat ?? 'public'),
  };
}

/** A stretch of the log, as the public saw it then. */
interface Passage<Event, View> {
  /** The step that was open at its end, and the view when that step opened. */
  step: number;
  view: View;
  /** The events that opened that step, or null if it was open before the passage. */
  resolved: Event[] | null;
  /** The same events, split at each state that the log kept on the way. */
  scenes: (Scene<View, Event> & { step: number })[];
  /** Whether it was a rollback that opened that step, within the passage. */
  restored: boolean;
  /** The events since. */
  since: Event[];
}

export async function passage<State, Input, Event, View>(
  { db }: Service,
  { rules }: GameKind<State, Input, Event, View>,
  gameId: number,
  { from, to }: { from: number; to: number },
): Promise<Passage<Event, View>> {
  const entries = await entriesBetween(db, gameId, from, to);
  const opening = entries.findLast(({ snapshot }) => snapshot !== null) ?? (await lastSnapshot(db, gameId, to));
  const eventsOf = (some: typeof entries): Event[] =>
    some.flatMap(({ events }) => known(rules, formatsOf(rules).events.decode(events), 'public'));
  const viewAt = async ({ snapshot }: typeof opening): Promise<View> =>
    rules.view(await readState(db, rules, snapshot), 'public');
  const scenes: Passage<Event, View>['scenes'] = [];
  let start = 0;
  for (const [nth, entry] of entries.entries()) {
    if (entry.snapshot === null) continue;
    scenes.push({ step: entry.step, view: await viewAt(entry), events: eventsOf(entries.slice(start, nth + 1)) });
    start = nth + 1;
  }
  return {
    step: opening.step,
    view: scenes.at(-1)?.view ?? (await viewAt(opening)),
    resolved: scenes.length > 0 ? scenes.flatMap(({ events }) => events) : null,
    scenes,
    restored: opening.number >= from && opening.act !== null && ACT_FORMAT.decode(opening.act).deed.type === 'rollback',
    since: eventsOf(entries.filter(({ number }) => number > opening.number)),
  };
}

/** The public events that opened a step. */
export async function eventsBefore<State, Input, Event, View>(
  { db }: Service,
  { rules }: GameKind<State, Input, Event, View>,
  { id: gameId, step }: GameInfo,
): Promise<Event[]> {
  const events = await openingEvents(db, gameId, step);
  return known(rules, formatsOf(rules).events.decode(events), 'public');
}
