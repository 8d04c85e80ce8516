import { say, type Words } from '../../lib/phrase.ts';
import { type Act, withoutRolledBack } from '../../lib/rulings/act.ts';
import type { AnyKind } from '../game.ts';
import { readLog } from '../log/history.ts';
import { Refused } from '../refused.ts';
import type { Transaction } from '../store/database.ts';
import type { LockedGame } from '../turn/locked-game.ts';

/** A step that stands, and what would be undone by going back to its opening. */
export interface Waypoint {
  step: number;
  name: Words;
  entry: number;
  /** The steps that have been resolved since, and the acts that changed the game. */
  steps: string[];
  acts: Act[];
  /** Why the game's kind will not go back this far. */
  barred: string | null;
}

/** Oldest first. The last is the open step. */
export async function waypoints(db: Transaction, kind: AnyKind, gameId: number): Promise<Waypoint[]> {
  const points: Waypoint[] = [];
  const rulings: Act[] = [];
  for (const { number, step, snapshot, act, events } of withoutRolledBack(await readLog(db, kind.rules, gameId))) {
    const last = points.at(-1);
    const opens = step !== last?.step && snapshot !== null;
    // A rollback's own entry opens its step again, with the dice that were chosen for it.
    if (act?.deed.type === 'rollback' && last) {
      Object.assign(last, { step, entry: number });
      continue;
    }
    const barred = events.map((event) => kind.barsRollback?.(event)).find(Boolean) ?? null;
    if (barred) for (const point of points) point.barred ??= barred;
    if (act?.deed.type === 'ruling') rulings.push(act);
    if (!opens) continue;
    const [place, ruled] = [points.length, rulings.length];
    points.push({
      step,
      name: kind.rules.stepPhrase(snapshot),
      entry: number,
      barred: null,
      // Listed only when asked for: a list for each of 5,000 steps would hold millions of names.
      get steps() {
        return points.slice(place, -1).map(({ name }) => say(name));
      },
      get acts() {
        return rulings.slice(ruled);
      },
    });
  }
  return points;
}

export async function waypoint({ tx, kind, game }: LockedGame, step: number): Promise<Waypoint> {
  const point = (await waypoints(tx, kind, game.id)).find((each) => each.step === step);
  if (!point) throw new Refused('no-step', `Game ${game.id} has no such step. Pick one of those that are suggested.`);
  if (point.barred) throw new Refused('barred', `Game ${game.id} cannot go back that far. ${point.barred}`);
  return point;
}
