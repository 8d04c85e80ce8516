import { LRUCache } from 'lru-cache';
import type { Envelope } from '../../lib/format.ts';
import { remembered } from '../../lib/remembered.ts';
import { formatsOf, type Stored } from '../log/formats.ts';
import type { Transaction } from './database.ts';
import { type Revisions, withoutParts, withParts } from './revisions.ts';

type Rules<State> = Stored<State, unknown, unknown>;

/** Keyed by the stored text itself, so nothing that any process does can make one stale. */
const cache = new LRUCache<string, { rules: unknown; state: unknown }>({
  // About 200 battles of two dozen ships.
  maxSize: 2_000_000,
  sizeCalculation: (_, text) => text.length,
});

/** The text of a state. If it has a revision, that is added to `made`, and must be saved with it. */
export function encodeState<State>(rules: Rules<State>, state: State, made: Revisions): string {
  const format = formatsOf(rules).state;
  return rules.seldom ? withoutParts(format.number, state, rules.seldom(state), made) : format.encode(state);
}

/** A stored state, whole and in today's format, but not yet checked against the schema. */
export async function wholeState<State>(db: Transaction, rules: Rules<State>, text: string | null): Promise<unknown> {
  const stored: (Envelope & { revision?: string }) | null = JSON.parse(text ?? 'null');
  if (stored?.revision) stored.value = await withParts(db, stored.value, stored.revision);
  return formatsOf(rules).state.upgrade(stored);
}

/** Decodes a state that is seldom read again. */
export async function decodeState<State>(db: Transaction, rules: Rules<State>, text: string | null): Promise<State> {
  return rules.schemas.state.parse(await wholeState(db, rules, text));
}

/** Decodes a game's state, which a player reads again at every keystroke. It is shared, so it must never be changed. */
export async function readState<State>(db: Transaction, rules: Rules<State>, text: string | null): Promise<State> {
  const known = cache.get(text ?? '');
  if (known?.rules === rules) return known.state as State;
  const state = await decodeState(db, rules, text);
  cache.set(text ?? '', { rules, state });
  return state;
}

const viewsOf = remembered((_: object): unknown[] => []);

/** One seat's view of a game's state. It is shared too, so whatever is worked out from it can be kept by it. */
export async function readView<State, View>(
  db: Transaction,
  rules: Rules<State> & { view(state: State, seat: number): View },
  text: string | null,
  seat: number,
): Promise<View> {
  const state = await readState(db, rules, text);
  const known = viewsOf(state as object);
  known[seat] ??= rules.view(state, seat);
  return known[seat] as View;
}
