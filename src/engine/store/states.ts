import type { z } from 'zod';
import { decode } from './stored.ts';

/** About 200 battles of two dozen ships. */
const MOST_CHARACTERS = 8_000_000;

/** Oldest first. Keyed by the stored text itself, so nothing that any process does can make one stale. */
const parsed = new Map<string, { text: string; schema: unknown; state: unknown }>();
let characters = 0;

function forget(text: string): void {
  if (parsed.delete(text)) characters -= text.length;
}

/** Decodes a game's state, which a player reads again at every keystroke. It is shared, so it must never be changed. */
export function decodeState<State>(schema: z.ZodType<State>, stored: string | null): State {
  const kept = parsed.get(stored ?? 'null');
  // Keeping each new copy of the text would fill the old heap with them.
  const text = kept?.text ?? stored ?? 'null';
  const state = kept?.schema === schema ? (kept.state as State) : decode(schema, text);
  forget(text);
  parsed.set(text, { text, schema, state });
  characters += text.length;
  for (const oldest of parsed.keys()) {
    if (characters <= MOST_CHARACTERS) break;
    forget(oldest);
  }
  return state;
}
