import type { Run } from '../../lib/dice/witnessed.ts';
import type { RuleSet } from '../../lib/rule-set.ts';
import { type Act, withoutRolledBack } from '../../lib/rulings/act.ts';
import type { Transaction } from '../store/database.ts';
import { loggedEvents, mapLog } from '../store/games/log.ts';
import { decodeState } from '../store/states.ts';
import { ACT_FORMAT, DICE_FORMAT, formatsOf, type Stored } from './formats.ts';

/** An entry of a game's log, read. It holds secrets. */
export interface LogEntry<State, Input, Event> {
  number: number;
  step: number;
  rulesVersion: number;
  input: Input | null;
  events: Event[];
  dice: Run[];
  act: Act | null;
  snapshot: State | null;
}

export function readLog<State, Input, Event, View>(
  db: Transaction,
  rules: RuleSet<State, Input, Event, View>,
  gameId: number,
): Promise<LogEntry<State, Input, Event>[]> {
  const formats = formatsOf(rules);
  return mapLog(db, gameId, async ({ number, step, rulesVersion, ...row }) => ({
    number,
    step,
    rulesVersion,
    input: row.input === null ? null : formats.input.decode(row.input),
    events: formats.events.decode(row.events),
    dice: row.dice === null ? [] : DICE_FORMAT.decode(row.dice),
    act: row.act === null ? null : ACT_FORMAT.decode(row.act),
    snapshot: row.snapshot === null ? null : await decodeState(db, rules, row.snapshot),
  }));
}

/** The events of each entry that no rollback has undone, the latest first. Each is decoded only when it is reached. */
export async function* eventsBackwards<Event>(
  db: Transaction,
  rules: Stored<unknown, unknown, Event>,
  gameId: number,
): AsyncGenerator<Event[]> {
  const rows = await loggedEvents(db, gameId);
  const log = rows.map((row) => ({ ...row, act: row.act === null ? null : ACT_FORMAT.decode(row.act) }));
  for (const { events } of withoutRolledBack(log).reverse()) yield formatsOf(rules).events.decode(events);
}

/** A step as it opened, and the events and acts that led there from the one before. */
export interface Frame<State, Event> {
  step: number;
  state: State;
  events: Event[];
  acts: Act[];
}

/** The game as it stands, step by step, without what has been rolled back. */
export function framesOf<State, Event>(
  log: readonly Pick<LogEntry<State, unknown, Event>, 'step' | 'snapshot' | 'act' | 'events'>[],
): Frame<State, Event>[] {
  const frames: Frame<State, Event>[] = [];
  let events: Event[] = [];
  let acts: Act[] = [];
  let open = 0;
  for (const { step, snapshot, act, events: more } of withoutRolledBack(log)) {
    events.push(...more);
    if (act) acts.push(act);
    if (step === open || snapshot === null) continue;
    if (act?.deed.type !== 'rollback') frames.push({ step, state: snapshot, events, acts });
    events = [];
    acts = [];
    open = step;
  }
  return frames;
}
